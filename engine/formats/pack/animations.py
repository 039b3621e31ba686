"""Merges a slot's pictures with its logic, and cuts it into frames wherever either changes."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import accumulate, pairwise
from typing import Generic, NamedTuple, TypeVar

from engine.content.definitions import Animation, Attack, Box, Effect, Frame, Pose
from engine.content.files import Asset
from engine.formats.pack import schema
from engine.formats.pack.documents import Cursor
from engine.formats.pack.events import effects_of
from engine.formats.pack.lineage import Lineage
from engine.formats.pack.packs import Shelf

MAX_BOXES = 64
BIG_HIT_DAMAGE = 8
HIT_PAUSE, KNOCKDOWN_PAUSE = 3, 6

Held = TypeVar("Held")


class Span(NamedTuple, Generic[Held]):
    start: int
    end: int
    held: Held


def _during(tick: int, spans: Sequence[Span[Held]]) -> list[Held]:
    return [span.held for span in spans if span.start <= tick < span.end]


def box_of(bounds: schema.Bounds | None) -> Box | None:
    if bounds is None or not bounds.enabled:
        return None
    return Box(*(getattr(bounds, edge) for edge in Box._fields))


class AnimationReader:
    """Builds the animations of one entity. `sparks` has the model keys of `SmallHit` and `BigHit`."""

    def __init__(self, shelf: Shelf, lineage: Lineage, sparks: dict[str, str]) -> None:
        self._shelf = shelf
        self._lineage = lineage
        self._sparks = sparks
        self._logic = lineage.logic
        self._owner = lineage.owner_of("animations_logic")
        self._scale = next((each.scale for each in lineage.sprite_settings if each.scale), 1.0)
        self._poses: dict[int, Pose | None] = {}

    def read_all(self) -> tuple[Animation | None, ...]:
        slots = self._logic.animations_logic
        if slots is None:
            drawn = [folder.animations.data.animations for folder in self._lineage if folder.animations]
            count = max(map(len, drawn), default=0)
            slots = [schema.AnimationLogic() if self._pictures(slot) else None for slot in range(count)]
        if not slots or slots[0] is None:
            (self._owner.logic.cursor / "animationsLogic" / 0).error(
                f"'{self._lineage[0].name}' has no standing animation; fill slot 0, or inherit one through "
                "'referencePackName' and 'referenceEntityName'"
            )
        cursor = self._owner.logic.cursor / "animationsLogic"
        return tuple(
            self._read(slot, logic, cursor / slot) if logic else None for slot, logic in enumerate(slots)
        )

    def _read(self, slot: int, logic: schema.AnimationLogic, cursor: Cursor) -> Animation:
        pictures = self._pictures(slot)
        if not pictures and (standing := self._pictures(0)):
            cursor.warning(
                f"slot {slot} has no frames and shows the standing pose; add them to animations.json"
            )
            pictures = [standing[0]._replace(end=1)]
        duration = logic.duration or (pictures[-1].end if pictures else 1)
        attacks = self._attacks(logic, duration, cursor / "hitboxes")
        bodies = [
            Span(box.frame, box.frame + box.duration, box_of(box.combat_bounds))
            for index, box in enumerate(logic.body_boxes)
            if self._is_usable(box, duration, cursor / "bodyBoxes" / index)
        ]
        effects = self._effects(logic, duration, cursor / "events")

        cuts = {
            0,
            duration,
            *effects,
            *(tick for span in (*pictures, *attacks, *bodies) for tick in span[:2]),
        }
        frames = []
        for start, end in pairwise(sorted(tick for tick in cuts if tick <= duration)):
            # The last picture is held if the logic outlasts the pictures.
            shown = _during(start, pictures) or [span.held for span in pictures[-1:]] or [(0, None)]
            body = _during(start, bodies) or [box_of(self._logic.global_combat_bounds)]
            frame = Frame(
                end - start,
                *shown[0],
                attacks=tuple(_during(start, attacks)),
                bodies=tuple(filter(None, body)),
                effects=tuple(effects.get(start, ())),
            )
            if max(len(frame.attacks), len(frame.bodies)) > MAX_BOXES:
                cursor.error(f"slot {slot} has over {MAX_BOXES} boxes of one kind at once; merge some")
            frames.append(frame)
        script = self._shelf.script(logic.script, self._owner.pack, cursor / "script")
        return Animation(tuple(frames), bool(logic.events), script, logic.reference_behaviour)

    def _pictures(self, slot: int) -> list[Span[tuple[int, Pose | None]]]:
        """From the nearest animations.json that fills the slot."""
        for folder in self._lineage:
            slots = folder.animations.data.animations if folder.animations else []
            if folder.animations and slot < len(slots) and (entry := slots[slot]) and entry.frames:
                cursor = folder.animations.cursor / "animations" / slot / "frames"
                ticks = pairwise(accumulate((frame.duration for frame in entry.frames), initial=0))
                return [
                    Span(start, max(end, 1), (number, self._pose(frame.image_id, cursor / number)))
                    for number, (frame, (start, end)) in enumerate(zip(entry.frames, ticks, strict=True))
                ]
        return []

    def _pose(self, image_id: int, cursor: Cursor) -> Pose | None:
        if image_id not in self._poses:
            self._poses[image_id] = self._read_pose(image_id, cursor / "imageId")
        return self._poses[image_id]

    def _read_pose(self, image_id: int, cursor: Cursor) -> Pose | None:
        asset = self._lineage.find(f"{image_id}.png")
        if asset is None:
            cursor.error(
                f"there is no Entities/{self._lineage[0].name}/{image_id}.png; add it or correct 'imageId'"
            )
            return None
        picture = self._shelf.picture(asset, cursor, self._scale)
        if picture is None:
            return None
        pivots = (
            each.pivots[image_id] for each in self._lineage.sprite_settings if image_id < len(each.pivots)
        )
        pivot = next(filter(None, pivots), None)
        x, y = (round(pivot.x * self._scale), round(pivot.y * self._scale)) if pivot else (0, 0)
        return Pose(picture, -x, y - picture.height)

    @staticmethod
    def _is_usable(box: schema.BodyBox, duration: int, cursor: Cursor) -> bool:
        if box.combat_bounds is None:
            cursor.warning("this box has no 'combatBounds' and is left out; add them")
        elif box.frame >= duration or not box.duration:
            cursor.warning(
                f"this box is never active in an animation of {duration} ticks; "
                "'frame' and 'duration' count ticks, from 0"
            )
        return box.combat_bounds is not None

    def _attacks(self, logic: schema.AnimationLogic, duration: int, cursor: Cursor) -> list[Span[Attack]]:
        starts = sorted({hitbox.frame for hitbox in logic.hitboxes})
        attacks = []
        for index, hitbox in enumerate(logic.hitboxes):
            box = box_of(hitbox.combat_bounds)
            if not self._is_usable(hitbox, duration, cursor / index) or box is None:
                continue
            is_big = hitbox.damage >= BIG_HIT_DAMAGE
            sound = self._sound(cursor / index, hitbox.sound_id) if hitbox.sound_id else None
            pause = KNOCKDOWN_PAUSE if hitbox.knock_down else HIT_PAUSE
            attack = Attack(
                box,
                strike=starts.index(hitbox.frame),
                damage=hitbox.damage,
                knocks_down=hitbox.knock_down,
                pause=pause if hitbox.hit_pause is None else hitbox.hit_pause,
                sound=sound or self._shelf.find_sound("hit_heavy" if is_big else "hit_light"),
                spark=self._sparks["BigHit" if is_big else "SmallHit"],
            )
            attacks.append(Span(hitbox.frame, hitbox.frame + hitbox.duration, attack))
        return attacks

    def _effects(
        self, logic: schema.AnimationLogic, duration: int, cursor: Cursor
    ) -> dict[int, list[Effect]]:
        effects = defaultdict(list)
        for index, event in enumerate(logic.events):
            if event.frame >= duration:
                (cursor / index).warning(
                    f"this event never fires in {duration} ticks of animation; 'frame' counts ticks, from 0"
                )
            for tick, effect in effects_of(event, partial(self._sound, cursor / index)):
                effects[tick].append(effect)
        return effects

    def _sound(self, cursor: Cursor, sound_id: schema.SoundId) -> Asset | None:
        name = f"SE{sound_id}" if isinstance(sound_id, int) else sound_id
        sound = self._shelf.find_sound(name, *(folder.pack for folder in self._lineage))
        if sound is None:
            (cursor / "soundId").warning(f"there is no Sounds/{name}.wav; add it or correct 'soundId'")
        return sound
