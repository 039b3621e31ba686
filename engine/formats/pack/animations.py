"""Merges a slot's pictures with its logic, and cuts it into frames wherever either changes."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Generic, NamedTuple, TypeVar

from engine.content.definitions import Animation, Attack, Effect, Frame, Grip, Pose
from engine.content.files import Asset
from engine.content.images import Picture
from engine.formats.pack import schema
from engine.formats.pack.boxes import attack_box, body_box, global_body, is_legacy_line
from engine.formats.pack.documents import Cursor
from engine.formats.pack.events import effects_of
from engine.formats.pack.limits import entity_allowance
from engine.formats.pack.lineage import Lineage
from engine.formats.pack.links import Links
from engine.formats.pack.packs import Pack
from engine.formats.pack.slots import Slot, frames_of, slots_of
from engine.formats.pack.throws import throw_of

MAX_BOXES = 64
BIG_HIT_DAMAGE = 8
HIT_PAUSE, KNOCKDOWN_PAUSE = 3, 6

Held = TypeVar("Held")


class Span(NamedTuple, Generic[Held]):
    start: int
    end: int
    held: Held


class Repertoire(NamedTuple):
    animations: tuple[Animation | None, ...]
    pictures: tuple[Picture, ...]
    parts: int


Shown = tuple[int, Pose | None, Grip | None]


def _grip(overlay: schema.WeaponOverlay | None) -> Grip | None:
    if overlay is None:
        return None
    return Grip(
        -round(overlay.position.x), -round(overlay.position.y), overlay.direction, overlay.show_behind
    )


class _Lookup(NamedTuple):
    """What the event or hitbox at `cursor` may name."""

    links: Links
    lineage: Lineage
    pack: Pack
    cursor: Cursor

    def sound(self, sound_id: schema.SoundId) -> Asset | None:
        packs = [folder.pack for folder in self.lineage]
        name = f"SE{sound_id}" if isinstance(sound_id, int) else sound_id
        sound = self.links.sound(name, *packs)
        if fault := self.links.sound_fault(name, self.pack):
            (self.cursor / "soundId").warning(fault)
            return sound
        if sound is None and name.isascii() and name.isdecimal():  # a number in quotes
            return self.sound(int(name)) if int(name) else None
        if sound is None:
            advice = self.links.sound_advice(name)
            (self.cursor / "soundId").warning(f"there is no Sounds/{name}.wav; {advice}")
        return sound

    def entity(self, reference: schema.EntityReference, *roles: str) -> str | None:
        return self.links.entity(reference, self.pack, self.cursor, roles)


class AnimationReader:
    """Builds the animations of one entity."""

    def __init__(self, links: Links, lineage: Lineage) -> None:
        self._links = links
        self._lineage = lineage
        self._sparks = {False: links.key("SmallHit"), True: links.key("BigHit")}
        self._thuds = {False: links.sound("hit_light"), True: links.sound("hit_heavy")}
        self._body = global_body(lineage)
        self._scale = next((each.scale for each in lineage.sprite_settings if each.scale), 1.0)
        self._poses: dict[int, Pose | None] = {}
        self._parts = entity_allowance()

    def _spend(self, parts: int) -> None:
        self._parts.spend(parts, self._lineage[0].logic.cursor.lines.file)

    def read_all(self) -> Repertoire:
        slots = slots_of(self._lineage)
        self._spend(len(slots) + sum(len(each.logic.data.slot_overrides) for each in self._lineage))
        if not slots or slots[0] is None:
            (self._lineage.owner_of("animations_logic").logic.cursor / "animationsLogic" / 0).error(
                f"'{self._lineage[0].name}' has no standing animation; fill slot 0, or inherit one through "
                "'referencePackName' and 'referenceEntityName'"
            )
        animations = tuple(self._read(slot, source) if source else None for slot, source in enumerate(slots))
        pictures = tuple(pose.picture for pose in self._poses.values() if pose)
        return Repertoire(animations, pictures, self._parts.spent)

    def _spread(self, spans: Sequence[Span[Held]], starts: list[int]) -> list[tuple[Held, ...]]:
        """What is active in each of the frames that begin at `starts`."""
        active: list[tuple[Held, ...]] = [()] * len(starts)
        for start, end, held in spans:
            frames = range(bisect_left(starts, start), bisect_left(starts, end))
            self._spend(len(frames) or 1)
            for frame in frames:
                active[frame] += (held,)
        return active

    def _read(self, slot: int, source: Slot) -> Animation:
        logic, cursor = source.logic, source.cursor
        pictures = self._pictures(slot)
        if not pictures and (standing := self._pictures(0, most=1)):
            cursor.warning(
                f"slot {slot} has no frames and shows the standing pose; add them to animations.json"
            )
            pictures = [standing[0]._replace(end=1)]
        duration = logic.duration or (pictures[-1].end if pictures else 1)
        attacks = self._attacks(logic, duration, *source.origin("hitboxes")) if logic.hitboxes else []
        bodies = [
            Span(box.frame, box.frame + box.duration, body_box(box))
            for index, box in enumerate(logic.body_boxes)
            if self._is_usable(box, duration, source.origin("body_boxes")[1] / index)
        ]
        effects: dict[int, list[Effect]] = defaultdict(list)
        for name, events in (("events", logic.events), ("native_events", logic.native_events)):
            if events:
                self._add_effects(effects, events, duration, *source.origin(name))

        cuts = {
            0,
            duration,
            *effects,
            *(tick for span in (*pictures, *attacks, *bodies) for tick in span[:2]),
        }
        frames = []
        last_shown = (pictures[-1].held if pictures else (0, None, None),)
        ticks = sorted(tick for tick in cuts if tick <= duration)
        starts = ticks[:-1]
        shapeless = len(logic.hitboxes) - len(attacks) + len(logic.body_boxes) - len(bodies)
        self._spend(len(starts) + shapeless + len(logic.throw_logic.offsets if logic.throw_logic else ()))
        active = self._spread(pictures, starts), self._spread(attacks, starts), self._spread(bodies, starts)
        for start, end, shown, striking, exposed in zip(starts, ticks[1:], *active, strict=True):
            frame = Frame(
                end - start,
                # The last picture is held if the logic outlasts the pictures.
                *(shown or last_shown)[0],
                striking,
                tuple(filter(None, exposed or [self._body])),
                tuple(effects.get(start, ())),
            )
            if max(len(frame.attacks), len(frame.bodies)) > MAX_BOXES:
                cursor.error(f"slot {slot} has over {MAX_BOXES} boxes of one kind at once; merge some")
            frames.append(frame)
        script = self._links.script(logic.script, *source.origin("script"))
        throw = throw_of(logic.throw_logic, source.origin("throw_logic")[1])
        release = logic.weapon_throw_frame or None
        behaviour = logic.reference_behaviour
        return Animation(tuple(frames), bool(logic.events), script, behaviour, throw, release, logic.name)

    def _pictures(self, slot: int, most: int | None = None) -> list[Span[Shown]]:
        found = frames_of(self._lineage, slot)
        if found is None:
            return []
        frames, cursor = found[0][:most], found[1]
        ticks = pairwise(accumulate((frame.duration for frame in frames), initial=0))
        return [
            Span(start, max(end, 1), (number, self._pose(frame, cursor, number), _grip(frame.weapon)))
            for number, (frame, (start, end)) in enumerate(zip(frames, ticks, strict=True))
        ]

    def _pose(self, frame: schema.ImageFrame, frames: Cursor, number: int) -> Pose | None:
        if frame.image_id not in self._poses:
            self._poses[frame.image_id] = self._read_pose(frame.image_id, frames / number / "imageId")
        pose = self._poses[frame.image_id]
        return self._pivoted(pose.picture, frame.pivot) if pose and frame.pivot else pose

    def _pivoted(self, picture: Picture, pivot: schema.Point | None) -> Pose:
        x, y = (round(pivot.x * self._scale), round(pivot.y * self._scale)) if pivot else (0, 0)
        return Pose(picture, -x, y)

    def _read_pose(self, image_id: int, cursor: Cursor) -> Pose | None:
        asset = self._lineage.find(f"{image_id}.png")
        if asset is None:
            cursor.error(
                f"there is no Entities/{self._lineage[0].name}/{image_id}.png; add it or correct 'imageId'"
            )
            return None
        picture = self._links.picture(asset, cursor, self._scale)
        if picture is None:
            return None
        pivots = (
            each.pivots[image_id] for each in self._lineage.sprite_settings if image_id < len(each.pivots)
        )
        return self._pivoted(picture, next(filter(None, pivots), None))

    @staticmethod
    def _is_usable(box: schema.BodyBox, duration: int, cursor: Cursor) -> bool:
        has_shape = bool(box.combat_bounds or box.hit_box or box.bounding_box)
        if not has_shape:
            cursor.warning("this box has no 'combatBounds' and is left out; add them")
        elif box.frame >= duration or not box.duration:
            cursor.warning(
                f"this box is never active in an animation of {duration} ticks, with 'frame' "
                f"{box.frame}{' and a duration of 0' * (not box.duration)}; "
                "'frame' and 'duration' count ticks, from 0"
            )
        return has_shape

    def _attacks(
        self, logic: schema.AnimationLogic, duration: int, pack: Pack, cursor: Cursor
    ) -> list[Span[Attack]]:
        starts = sorted({hitbox.frame for hitbox in logic.hitboxes})
        attacks = []
        for index, hitbox in enumerate(logic.hitboxes):
            box = attack_box(hitbox, self._body)
            if not self._is_usable(hitbox, duration, cursor / index) or box is None:
                continue
            is_big = hitbox.damage >= BIG_HIT_DAMAGE
            sound = self._lookup(pack, cursor / index).sound(hitbox.sound_id) if hitbox.sound_id else None
            pause = KNOCKDOWN_PAUSE if hitbox.knock_down else HIT_PAUSE
            attack = Attack(
                box,
                strike=starts.index(hitbox.frame),
                damage=hitbox.damage,
                knocks_down=hitbox.knock_down,
                pause=pause if hitbox.hit_pause is None else hitbox.hit_pause,
                sound=sound or self._thuds[is_big],
                spark=self._sparks[is_big],
                sparks_at_tip=is_legacy_line(hitbox),
                electric=hitbox.electric,
            )
            attacks.append(Span(hitbox.frame, hitbox.frame + hitbox.duration, attack))
        return attacks

    def _add_effects(
        self,
        effects: dict[int, list[Effect]],
        events: Sequence[schema.TimedEvent],
        duration: int,
        pack: Pack,
        cursor: Cursor,
    ) -> None:
        for index, event in enumerate(events):
            if event.frame >= duration:
                (cursor / index).warning(
                    f"this event never fires in {duration} ticks of animation, with 'frame' {event.frame}; "
                    "'frame' counts ticks, from 0"
                )
            timed = list(effects_of(event, self._lookup(pack, cursor / index)))
            self._spend(len(timed) or 1)
            for tick, effect in timed:
                effects[tick].append(effect)

    def _lookup(self, pack: Pack, cursor: Cursor) -> _Lookup:
        return _Lookup(self._links, self._lineage, pack, cursor)
