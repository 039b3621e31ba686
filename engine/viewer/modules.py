"""Studies a model of an OpenBOR module."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property, partial
from itertools import groupby

from engine._core.openbor import codes
from engine._core.openbor.album import Cutout
from engine._core.openbor.simulation import ModuleSimulation
from engine._core.tables import NO_INDEX
from engine.content.compiler import Row
from engine.content.definitions import PIXEL
from engine.formats.openbor.drawmethod import INHERIT, PLAIN
from engine.formats.openbor.models import Animation, Frame, ModelDefinition
from engine.formats.openbor.models.definition import Strike
from engine.formats.openbor.models.protection import offense_row
from engine.formats.openbor.models.sequences import KEYS, usual_sequences
from engine.formats.openbor.models.slots import family_and_number
from engine.formats.openbor.pictures import PictureFile
from engine.formats.openbor.view import Image
from engine.module_game import ModuleGame
from engine.viewer.artwork import Artwork, Drawing
from engine.viewer.rehearsal import Rehearsal
from engine.viewer.subject import AERIAL, Blow, Cel, Clip, Hit, Launch, Source, Spot, Subject, Throw, hit_of

HELD_TICKS = 60
"""For which a frame that stays for ever is shown."""
IMMUNE_TICKS = 40
"""After a hit, unless its attack says otherwise."""
SETTLING_TICKS = 2
"""By which an entity's return to standing may trail the end of its animation."""
LONGEST_REHEARSAL = 4000
JUMP_ATTACKS = ("jumpattack", "jumpforward", "jumpspecial", "runjumpattack")
_KEY_NAMES = {key: name.upper() for name, key in reversed(KEYS.items())}


def _scaled(scaling: Row, amount: int) -> int:
    """As the core's scale(), which makes up for the rounding of a factor such as 0.7."""
    product = amount * scaling["factor"]
    whole = (abs(product) + min(abs(amount), 1024)) // PIXEL * ((product > 0) - (product < 0))
    return int(max(scaling["limits"]["low"], min(whole + scaling["adjust"], scaling["limits"]["high"])))


def _attacks(model: ModelDefinition, frame: Frame) -> Iterator[tuple[Blow, Strike]]:
    """An item's box is an attack box too, but hurts nobody."""
    for box, strike in frame.attacks:
        if strike.type != codes.HURT_ITEM:
            damage = _scaled(offense_row(strike.type, model.offenses), strike.damage)
            yield Blow(box, damage, strike.knockdown > 0), strike


def _source(frame: Frame) -> Source | None:
    if frame.picture is None:
        return None
    asset = frame.picture.asset
    return Source(asset.path if asset else "missing", frame.offset_x, frame.offset_y)


def _remark(name: str, animation: Animation) -> str:
    is_fall = family_and_number(animation.slot)[0] in (codes.ANI_FALL, codes.ANI_BACKFALL)
    if is_fall and any(frame.attacks for frame in animation.frames):
        return "hits only when thrown or blasted"
    return AERIAL if name.startswith(JUMP_ATTACKS) else ""


def _ticks_to_rest(spots: Sequence[Spot]) -> int:
    return spots.index(spots[-1]) + 1 if spots else 0


def _moves(animation: Animation) -> bool:
    """A dive needs height, so it cannot be rehearsed."""
    steps = (frame.stance for frame in animation.frames)
    return not animation.clip["weightless"] and (
        any(cue in animation.cues for cue in ("jump", "flip"))
        or any(step.step_x or step.step_up or step.altitude > 0 for step in steps)
    )


class _Reader:
    def __init__(self, game: ModuleGame, name: str) -> None:
        self._game = game
        self._number = game.compiled.model_numbers[name.lower()]
        self.model = game.compiled.models[self._number]
        self._palette = cache(self.model.colours.palette)

    @cached_property
    def _rehearsal(self) -> Rehearsal:
        compiled, video = self._game.compiled, self._game.module.video
        simulation = ModuleSimulation(compiled.tables, compiled.view, len(compiled.levels) - 1, 0, False)
        depth = (video.z_min + video.z_max) // 2 * PIXEL
        return Rehearsal(simulation, lambda x: simulation.spawn(self._number, x, depth, NO_INDEX, NO_INDEX))

    def clip(self, name: str, animation: Animation) -> Clip:
        cels = tuple(self._cels(name, animation))
        follow_ups = (
            key for key, each in self.model.animations.items() if each.slot == animation.clip["follow"]
        )
        return Clip(
            name,
            self._command(animation),
            cels,
            hits=tuple(self._hits(animation, cels)),
            launches=tuple(sorted(self._launches(name, animation, cels), key=lambda launch: launch.tick)),
            throw=self._throw(cels) if name == "throw" else None,
            loop=range(animation.loop_first, animation.loop_end or len(cels)) if animation.loops else None,
            follow_up=next(follow_ups, None),
            is_scripted=bool(animation.script_lines),
            remark=_remark(name, animation),
        )

    def _command(self, animation: Animation) -> str:
        """The buttons that play it, such as `D F A`."""
        for sequence in sorted(
            self.model.sequences + usual_sequences(self.model), key=lambda each: each.cancels
        ):
            if sequence.slot == animation.slot:
                chords = ([name for key, name in _KEY_NAMES.items() if key & step] for step in sequence.steps)
                return " ".join("+".join(chord) for chord in chords)
        return ""

    def _draw(self, picture: PictureFile, frame: Frame, colour_set: int, palette: int) -> Drawing:
        width, height, pixels, own, opaque, mask = Image(picture, frame.mask).decode()
        colours = own and (self._palette(palette if colour_set < 0 else colour_set) or own)
        return Drawing(Cutout(width, height, pixels, colours, opaque, mask), (frame.offset_x, frame.offset_y))

    def _artwork(self, frame: Frame) -> Artwork | None:
        if frame.picture is None:
            return None
        method = frame.stance.drawmethod if frame.stance.drawmethod.enabled else PLAIN
        if method.blend == INHERIT:
            method = method._replace(blend=self.model.traits["alpha"])
        return Artwork(cache(partial(self._draw, frame.picture, frame, method.colour_set)), method)

    def _delay(self, number: int, frame: Frame) -> int | None:
        """None if the frame stays for ever, as any but the first does with no delay at all."""
        traits, ticks = self.model.traits, frame.ticks
        if ticks >= 0 and traits["delay_range"]["low"] <= ticks <= traits["delay_range"]["high"]:
            ticks = max(_scaled(traits["delay"], ticks), 0)
        return ticks if ticks > 0 or ticks == number == 0 else None

    def _rehearse(self, name: str, animation: Animation) -> dict[int, list[Spot]]:
        """By frame, in order, up to where it ends or loops."""
        played: dict[int, list[Spot]] = {}
        if _moves(animation):
            for number, spot in self._rehearsal.play(name, LONGEST_REHEARSAL):
                if number < max(played, default=0):
                    break
                played.setdefault(number, []).append(spot)
        return played

    def _cels(self, name: str, animation: Animation) -> Iterator[Cel]:
        """In a leap, `dropframe`, `landframe` and the landing itself decide how long frames last."""
        played = self._rehearse(name, animation)
        last, is_cut_off = max(played, default=-1), sum(map(len, played.values())) == LONGEST_REHEARSAL
        skips = "land" in animation.cues or "drop" in animation.cues
        start, spots = 0, [Spot()]
        for number, frame in enumerate(animation.frames):
            ticks, seen = self._delay(number, frame), played.get(number, [])
            awaits_landing = ticks is not None and len(seen) > ticks + SETTLING_TICKS and not is_cut_off
            if (skips and number < last) or awaits_landing:
                ticks = len(seen)
            shown = max(HELD_TICKS, _ticks_to_rest(seen)) if ticks is None else ticks
            spots = seen[:shown] or spots[-1:]
            cel = Cel(
                number,
                start,
                shown,
                self._artwork(frame),
                tuple(box for box, _ in frame.bodies),
                tuple(blow for blow, _ in _attacks(self.model, frame)),
                source=_source(frame),
                is_held=ticks is None,
                spots=tuple(spots),
            )
            yield cel
            start = cel.end

    def _hits(self, animation: Animation, cels: Sequence[Cel]) -> Iterator[Hit]:
        """Frames with attack boxes that follow one another are one hit, which leaves its victim immune."""
        spot, open_from = Spot(), 0
        for is_active, group in groupby((cel for cel in cels if cel.ticks), lambda cel: bool(cel.blows)):
            run, placed, times = list(group), [], 0
            for cel in run:
                # Boxes strike before the tick's movement.
                places = (spot._replace(facing=cel.spots[0].facing), *cel.spots[: cel.ticks - 1])
                placed += [(blow, each._replace(x=each.x // 1)) for blow in cel.blows for each in places]
                spot = cel.spots[-1]
                strike = next((each for _, each in _attacks(self.model, animation.frames[cel.number])), None)
                if strike and open_from < cel.end and (strike.ignores_memory or not times):
                    first = max(open_from, cel.start)
                    period = max((strike.immunity or IMMUNE_TICKS) + 1 - max(strike.pause, 0), 1)
                    count = len(range(first, cel.end, period)) if strike.ignores_memory else 1
                    times, open_from = times + count, first + count * period
            if is_active:
                yield hit_of(run[0].start, run[-1].end - run[0].start, placed)._replace(times=times)

    def _missiles(self, name: str, animation: Animation, action: str) -> list[str | None]:
        """The models that a cue would launch, in the order of preference."""
        shot, traits = animation.shot, self.model.traits
        if action in ("spawn", "summon"):
            return [animation.child]
        if action == "toss":
            return [shot.get("bomb"), traits["bomb"]]
        named = [shot.get("knife"), shot.get("flash")]
        knives = [*named, traits["knife"], traits["standing_shot"], "knife", "shot"]
        stars = [shot.get("star"), traits["star"], "star"]
        if action == "shoot":
            return knives
        return stars + knives if not any(named) and (stars[0] or name.startswith("jump")) else knives + stars

    def _launches(self, name: str, animation: Animation, cels: Sequence[Cel]) -> Iterator[Launch]:
        compiled = self._game.compiled
        for action in ("spawn", "summon", "throw", "shoot", "toss"):
            if (cue := animation.cues.get(action)) is None:
                continue
            names = filter(None, self._missiles(name, animation, action))
            numbers = (compiled.model_numbers.get(each.lower()) for each in names)
            model = next((compiled.models[number] for number in numbers if number is not None), None)
            tick = cels[cue.frame].start
            if model is None:
                yield Launch(tick, animation.child or "its weapon's projectile")
                continue
            is_fighter = action in ("spawn", "summon") and "walk" in model.animations
            frames = (frame for each in model.animations.values() for frame in each.frames)
            blow = next((blow for frame in frames for blow, _ in _attacks(model, frame)), None)
            yield Launch(tick, model.name, *(blow[1:] if blow and not is_fighter else ()))

    def _throw(self, cels: Sequence[Cel]) -> Throw:
        frame = max(self.model.traits["throw_frame"], 0)
        release = cels[frame].start if frame < len(cels) else cels[-1].end
        return Throw(release, max(self.model.traits["throw_damage"], 0))


def study_module_entity(game: ModuleGame, name: str) -> Subject:
    reader = _Reader(game, name)
    model = reader.model
    clips = tuple(reader.clip(name, each) for name, each in model.animations.items())
    warnings = tuple(each for each in game.diagnostics if each.file == model.place.file)
    return Subject(model.name, model.name, game.name, game.tick_rate, len(model.colours), clips, warnings)
