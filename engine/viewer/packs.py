"""Studies an entity of a pack."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property, partial
from itertools import groupby

from engine._core.classic.simulation import PackSimulation
from engine._core.openbor.album import Cutout
from engine._core.tables import NO_INDEX
from engine.content import definitions
from engine.content.definitions import PIXEL, Animation, Frame, Model, Pose
from engine.content.files import UnreadableError
from engine.formats.openbor.pictures import PLACEHOLDER
from engine.game import DEFAULT_WIDTH, DIFFICULTIES
from engine.pack_game import ARENA, PackGame
from engine.viewer.artwork import Artwork, Drawing
from engine.viewer.rehearsal import Rehearsal
from engine.viewer.slot_names import slot_name
from engine.viewer.subject import AERIAL, Blow, Cel, Clip, Hit, Launch, Source, Spot, Subject, Throw, hit_of

WALK_SLOT, RUN_SLOT, WEAPON_THROW_SLOT = 1, 40, 44
JUMP_ATTACK_SLOTS = (26, 27, 28)
THROWN_WEAPON_DAMAGE = 8
MOVING_EFFECTS = ("set_impulse", "add_impulse", "shift")
LONGEST_REHEARSAL, MOST_REHEARSED = 3600, 20_000
"""Ticks for which movement is followed: in one animation, and in all of an entity's."""


def _recoloured(rgba: bytes, swaps: dict[int, int]) -> bytes:
    import numpy as np

    old, new = np.array(sorted(swaps.items()), np.uint32).T
    pixels = np.frombuffer(rgba, ">u4")
    colours = pixels >> 8
    nearest = np.searchsorted(old, colours).clip(max=len(old) - 1)
    return (
        np.where(old[nearest] == colours, new[nearest] << 8 | pixels & 0xFF, pixels).astype(">u4").tobytes()
    )


def _draw(model: Model, pose: Pose, palette: int) -> Drawing:
    try:
        rgba, width, height = pose.picture.decode()
    except UnreadableError:
        rgba, width, height = PLACEHOLDER.to_rgba()
    if 0 < palette <= len(model.palettes) and (swaps := model.palettes[palette - 1]):
        rgba = _recoloured(rgba, swaps)
    return Drawing(Cutout(width, height, rgba, None, False, None), (-pose.offset_x, height - pose.offset_y))


def _source(pose: Pose) -> Source:
    asset, scale = pose.picture.asset, pose.picture.scale
    return Source(asset.path, round(-pose.offset_x / scale), round(pose.offset_y / scale))


def _timed(animation: Animation) -> Iterator[tuple[int, Frame]]:
    tick = 0
    for frame in animation.frames:
        yield tick, frame
        tick += frame.duration


def _blow(attack: definitions.Attack) -> Blow:
    return Blow(attack.box, attack.damage, attack.knocks_down)


def _during(path: Sequence[Spot], start: int, ticks: int) -> tuple[Spot, ...]:
    return tuple(path[start : start + ticks] or path[-1:])


def _hits(animation: Animation, path: Sequence[Spot]) -> Iterator[Hit]:
    for strike in sorted({attack.strike for attack in animation.attacks}):
        parts = [
            (tick, frame.duration, _blow(attack))
            for tick, frame in _timed(animation)
            for attack in frame.attacks
            if attack.strike == strike
        ]
        placed = [(blow, spot) for tick, ticks, blow in parts for spot in _during(path, tick, ticks)]
        yield hit_of(parts[0][0], parts[-1][0] + parts[-1][1] - parts[0][0], placed)


class _Reader:
    def __init__(self, game: PackGame, name: str) -> None:
        self._game = game
        self._number = game.compiled.model_numbers[name]
        self.model = game.compiled.models[self._number]
        self._ticks_left = MOST_REHEARSED
        self._is_fighter = self.model.role not in ("item", "effect")
        self._artwork = cache(lambda pose: Artwork(cache(partial(_draw, self.model, pose))))

    @cached_property
    def _rehearsal(self) -> Rehearsal:
        compiled, normal = self._game.compiled, DIFFICULTIES.index("normal")
        arena, depth = compiled.levels.index(ARENA), ARENA.start_depth * PIXEL
        simulation = PackSimulation(
            compiled.tables, compiled.sprites, arena, 0, DEFAULT_WIDTH, normal, False, self._game.improvements
        )
        return Rehearsal(simulation, lambda x: simulation.spawn(self._number, x, depth, NO_INDEX, NO_INDEX))

    def clip(self, slot: int, animation: Animation) -> Clip:
        effects = [(tick, effect) for tick, frame in _timed(animation) for effect in frame.effects]
        total = sum(frame.duration for frame in animation.frames)
        path = [Spot()]
        is_aerial = self.model.playable and slot in JUMP_ATTACK_SLOTS and not animation.has_events
        remarks = [AERIAL] * is_aerial
        if any(effect.kind in MOVING_EFFECTS for _, effect in effects):
            ticks = min(total - 1, LONGEST_REHEARSAL, self._ticks_left)
            path += (spot for _, spot in self._rehearsal.play(slot, ticks))
            self._ticks_left -= len(path) - 1
            if len(path) - 1 == ticks < total - 1:
                remarks.append(f"followed for {ticks} ticks only")
        cels = tuple(self._cels(animation, path))
        launches = [
            self._launch(tick, effect.value)
            for tick, effect in effects
            if isinstance(effect.value, definitions.Launch)
        ]
        follow_ups = (effect.value for _, effect in effects if effect.kind == "follow_on_hit")
        return Clip(
            slot,
            animation.name or slot_name(self.model, slot),
            cels,
            hits=tuple(_hits(animation, path)),
            launches=(*launches, *self._weapon_throw(slot, animation, total)),
            throw=self._throw(animation),
            loop=range(len(cels)) if self._loops(slot, animation) else None,
            follow_up=next((each for each in follow_ups if isinstance(each, int)), None),
            is_scripted=animation.script is not None,
            remark="; ".join(remarks),
        )

    def _loops(self, slot: int, animation: Animation) -> bool:
        """The kernel would loop any, but the controllers leave most at their end."""
        if self._is_fighter:
            return slot <= WALK_SLOT or (
                slot == RUN_SLOT and self.model.run_speed > 0 and not animation.throw
            )
        return self.model.role == "item" and not (self.model.item.kind == "container" and slot)

    def _cels(self, animation: Animation, path: Sequence[Spot]) -> Iterator[Cel]:
        """The loader also cuts frames at events, which change nothing that is shown."""
        start = 0
        for frame, run in groupby(animation.frames, lambda frame: frame._replace(duration=0, effects=())):
            ticks = sum(each.duration for each in run)
            yield Cel(
                frame.number,
                start,
                ticks,
                self._artwork(frame.pose) if frame.pose else None,
                frame.bodies,
                tuple(map(_blow, frame.attacks)),
                source=_source(frame.pose) if frame.pose else None,
                grip=(frame.grip.ahead, frame.grip.height) if frame.grip else None,
                spots=_during(path, start, ticks),
            )
            start += ticks

    def _launch(self, tick: int, launch: definitions.Launch) -> Launch:
        model = self._game.definition.models[launch.model]
        animation = model.animations[launch.slot if launch.slot < len(model.animations) else 0]
        is_weapon = model.item.kind == "weapon"
        attacks = (attack for frame in (animation.frames if animation else ()) for attack in frame.attacks)
        if model.role == "item" and (first := next(attacks, None)):
            return Launch(tick, model.name, first.damage, first.knocks_down or is_weapon)
        return Launch(tick, model.name, THROWN_WEAPON_DAMAGE if is_weapon else None, is_weapon)

    def _weapon_throw(self, slot: int, animation: Animation, total: int) -> Iterator[Launch]:
        tick = animation.weapon_throw_tick
        if tick is None and slot == WEAPON_THROW_SLOT:
            tick = min(self.model.fighter.weapon_throw_tick, total - 1)
        if tick is not None and tick < total and self._is_fighter:
            yield Launch(tick, "held weapon", THROWN_WEAPON_DAMAGE, True)

    def _throw(self, animation: Animation) -> Throw | None:
        if (throw := animation.throw) is None:
            return None
        return Throw(throw.keys[-1].tick, throw.improved_damage if self._game.improvements else throw.damage)


def study_pack_entity(game: PackGame, name: str) -> Subject:
    reader = _Reader(game, name)
    model = reader.model
    clips = tuple(reader.clip(slot, each) for slot, each in enumerate(model.animations) if each)
    folder = f"/entities/{model.name}/".lower()
    warnings = tuple(
        each for each in game.diagnostics if folder in "/" + each.file.replace("\\", "/").lower()
    )
    return Subject(
        model.name, model.display_name, game.name, game.tick_rate, 1 + len(model.palettes), clips, warnings
    )
