"""The fields of every JSON file in a pack. Names here are the files' camelCase keys, in snake_case."""

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator
from pydantic.alias_generators import to_camel

FORMAT_VERSION = 1
ITEM_TYPE = 3

Pixels = Annotated[int, Field(ge=-32767, le=32767)]
Length = Annotated[int, Field(ge=0, le=32000)]
Ticks = Annotated[int, Field(ge=0, le=65535)]
Count = Annotated[int, Field(ge=0, le=65535)]
Units = Annotated[float, Field(ge=-2_000_000, le=2_000_000)]
"""Thousandths of a raw 16.16 value: 65.536 to the pixel."""
Ratio = Annotated[float, Field(ge=-100, le=100)]
Name = Annotated[str, StringConstraints(min_length=1, max_length=200)]
Colour = Annotated[str, StringConstraints(pattern=r"^#[0-9a-fA-F]{6}$")]
SoundId = Name | Count


class Record(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, extra="allow", allow_inf_nan=False, defer_build=True)

    unsupported: ClassVar[frozenset[str]] = frozenset()
    """Keys of the Classic format that the engine does not act on."""
    ignored: ClassVar[frozenset[str]] = frozenset({"$schema", "comment"})

    @model_validator(mode="before")
    @classmethod
    def _null_means_absent(cls, data: Any) -> Any:
        if isinstance(data, dict) and None in data.values():
            return {key: value for key, value in data.items() if value is not None}
        return data


class Config(Record):
    has_improvements: bool = False
    name: Name | None = None
    format_version: Annotated[int, Field(ge=1)] = FORMAT_VERSION


class Point(Record):
    x: Annotated[float, Field(ge=-32767, le=32767)] = 0
    y: Annotated[float, Field(ge=-32767, le=32767)] = 0


class SpriteSettings(Record):
    unsupported = frozenset({"iconScale", "largeIconScale"})

    scale: Annotated[float, Field(gt=0, le=16)] | None = None
    pivots: list[Point | None] = Field(default_factory=list)
    palettes: Annotated[list[dict[Colour, Colour]], Field(max_length=32)] | None = None


class WeaponOverlay(Record):
    position: Point = Field(default_factory=Point)
    direction: Annotated[int, Field(ge=0, le=7)] = 6
    show_behind: bool = False


class ImageFrame(Record):
    image_id: Count
    duration: Ticks
    pivot: Point | None = None
    weapon: WeaponOverlay | None = None


class Pictures(Record):
    name: str = ""
    frames: Annotated[list[ImageFrame], Field(max_length=1024)] = Field(default_factory=list)


class Animations(Record):
    animations: Annotated[list[Pictures | None], Field(max_length=1024)]


class LegacyFlags(Record):
    legacy_hit_rules: bool = False
    legacy_height_rules: bool = False


class LegacyBox(Record):
    x: Pixels = 0
    y: Pixels = 0
    width: Pixels = 0
    height: Pixels = 0


class Bounds(LegacyFlags):
    enabled: bool = True
    x_min: Pixels = 0
    x_max: Pixels = 0
    height_min: Pixels = 0
    height_max: Pixels = 0
    depth_min: Pixels = -8
    depth_max: Pixels = 8

    @model_validator(mode="after")
    def _edges_are_in_order(self) -> Self:
        for axis in ("x", "height", "depth"):
            low, high = getattr(self, f"{axis}_min"), getattr(self, f"{axis}_max")
            if self.enabled and low > high:
                raise ValueError(f"has {axis}Min {low} above {axis}Max {high}; swap them")
        return self


class BodyBox(LegacyFlags):
    frame: Ticks = 0
    duration: Ticks = 65535
    combat_bounds: Bounds | None = None
    hit_box: LegacyBox | None = None
    bounding_box: LegacyBox | None = None


class Hitbox(BodyBox):
    electric: bool = False
    damage: Count = 0
    knock_down: bool = False
    sound_id: SoundId | None = None
    hit_pause: Annotated[int, Field(ge=0, le=120)] | None = None


class ScriptReference(Record):
    pack_name: Name | None = None
    script_name: Name


class TimedEvent(Record):
    frame: Ticks = 0


class VectorEvent(TimedEvent):
    x: Units = 0
    y: Units = 0
    z: Units = 0


class VelocityEvent(VectorEvent):
    type: Literal["VelocityEvent"]
    use_axis_flags: bool = False
    use_x: bool = False
    use_y: bool = False
    use_z: bool = False


class AccelerationEvent(VectorEvent):
    type: Literal["AccelerationEvent"]
    duration: Annotated[int, Field(ge=1, le=1024)] = 1


class PositionOffsetEvent(TimedEvent, Point):
    type: Literal["PositionOffsetEvent"]
    z: Annotated[float, Field(ge=-32767, le=32767)] = 0


class HealthEvent(TimedEvent):
    type: Literal["HealthEvent"]
    health: Annotated[int, Field(ge=-65535, le=65535)]


class JumpToAnimationOnHit(TimedEvent):
    type: Literal["JumpToAnimationOnHit"]
    animation_id: Count


class SoundEvent(TimedEvent):
    type: Literal["SoundEvent"]
    sound_id: SoundId


class ShakeEvent(TimedEvent):
    type: Literal["ShakeEvent"]
    duration: Annotated[int, Field(ge=1, le=600)] = 12


class Vector(Record):
    x: Units = 0
    y: Units = 0
    z: Units = 0


class EntityReference(Record):
    pack_name: Name | None = None
    entity_name: Name


class SpawnEvent(TimedEvent, EntityReference):
    animation_id: Count = 0
    position_offset: Vector = Field(default_factory=Vector)


class SpawnItemEvent(SpawnEvent):
    type: Literal["SpawnItemEvent"]
    velocity: Vector = Field(default_factory=Vector)
    lifetime: Ticks = 0
    gravity: bool = False
    piercing: bool = False


class SpawnEnemyEvent(SpawnEvent):
    type: Literal["SpawnEnemyEvent"]
    health: Annotated[int, Field(ge=0, le=255)] = 0


Event = Annotated[
    VelocityEvent
    | AccelerationEvent
    | PositionOffsetEvent
    | HealthEvent
    | JumpToAnimationOnHit
    | SoundEvent
    | ShakeEvent
    | SpawnItemEvent
    | SpawnEnemyEvent,
    Field(discriminator="type"),
]


class ThrowOffset(Record):
    frame: Ticks = 0
    offset: Point = Field(default_factory=Point)
    opponent_animation: Count | None = None
    opponent_frame: Ticks = 0


class ReleaseVelocity(Record):
    x: Annotated[float, Field(ge=-1000, le=1000)] = 0
    """Pixels a tick."""
    y: Annotated[float, Field(ge=-(2**30), le=2**30)] = 0
    """Raw."""


class ThrowLogic(Record):
    offsets: Annotated[list[ThrowOffset], Field(max_length=1024)] = Field(default_factory=list)
    opponent_faces_same_direction: bool | None = None
    release_velocity: ReleaseVelocity = Field(default_factory=ReleaseVelocity)
    release_damage: Count = 0
    release_damage_improved: Count | None = None
    use_legacy_hardcoded_mechanics: bool | None = None


class AiMove(Record):
    slot: Count
    min_range: Length = 0
    max_range: Length | None = None
    weight: Annotated[int, Field(ge=0, le=1000)] = 1
    rest: Ticks = 0
    anti_air: bool = False
    reversal: bool = False
    grab: Literal["front", "back"] | None = None
    unarmed: bool = False
    weapon: Literal["Knife", "Pipe", "Sword", "Kunai", "Grenade"] | None = None


class AnimationLogic(Record):
    name: str = ""
    duration: Ticks = 0
    hitboxes: Annotated[list[Hitbox], Field(max_length=256)] = Field(default_factory=list)
    body_boxes: Annotated[list[BodyBox], Field(max_length=256)] = Field(default_factory=list)
    events: Annotated[list[Event], Field(max_length=256)] = Field(default_factory=list)
    native_events: Annotated[list[Event], Field(max_length=256)] = Field(default_factory=list)
    throw_logic: ThrowLogic | None = None
    weapon_throw_frame: Ticks = 0
    script: ScriptReference | None = None
    reference_behaviour: Literal["standing", "performing", "jumping", "falling"] | None = None


class SlotOverride(AnimationLogic):
    slot: Annotated[int, Field(ge=0, lt=1024)]
    frames: Annotated[list[ImageFrame], Field(max_length=1024)] = Field(default_factory=list)


class Logic(Record):
    """A field that is absent comes from the reference, and failing that takes the default here."""

    unsupported = frozenset({"referenceType"})

    reference_pack_name: str = ""
    reference_entity_name: str = ""
    display_name: Name | None = None
    is_playable: bool = False
    entity_type: Annotated[int, Field(ge=0, le=4)] | None = None
    walk_speed: Count = 256
    jump_force: Annotated[Units, Field(ge=0)] = 311
    jump_delay_frames: Ticks = 4
    combo_repetitions: Count = 2
    knocked_down_quake_effect: Annotated[float, Field(ge=0, le=8)] = 0
    thrown_quake_effect: Annotated[float, Field(ge=0, le=8)] = 0
    run_speed: Count = 0
    front_grab_offset: Pixels = 32
    back_grab_offset: Pixels = 16
    held_front_grab_offset: Pixels = 0
    held_back_grab_offset: Pixels = 0
    grab_combo_repetitions: Count = 2
    charge_delay: Ticks = 50
    can_use_weapons: bool = False
    ai_data: Annotated[list[list[Count]], Field(max_length=256)] = Field(default_factory=list)
    ai_moves: Annotated[list[AiMove], Field(max_length=64)] | None = None
    global_body_box: LegacyBox | None = None
    global_combat_bounds: Bounds | None = None
    animations_logic: Annotated[list[AnimationLogic | None], Field(min_length=1, max_length=1024)] | None = (
        None
    )
    slot_overrides: Annotated[list[SlotOverride], Field(max_length=1024)] = Field(default_factory=list)
    ai_script: ScriptReference | None = None


class LevelLayer(Record):
    image: Name
    x: Pixels = 0
    y: Pixels = 0
    parallax: Ratio = 1
    drift: Ratio = 0
    repeat: bool = False
    foreground: bool = False


class EnemySpawn(EntityReference):
    unsupported = frozenset({"initialState", "bikerWeaponFlag", "ninjaHookHeight"})

    introduction_type: Annotated[int, Field(ge=0, le=8)] = 0
    pos_x: Pixels
    pos_y: Pixels = 0
    health: Annotated[int, Field(ge=0, le=255)] = 0
    enemy_agressiveness: Annotated[int, Field(ge=0, le=255)] = 0
    trigger_type: Annotated[int, Field(ge=0, le=3)] = 0
    trigger_argument: Count = 0
    minimum_difficulty: Annotated[int, Field(ge=0, le=5)] = 0
    minimum_players: Annotated[int, Field(ge=0, le=4)] = 0
    use_boss_slot: bool = False
    use_alternative_palette: bool = False
    palette: Count = 0
    death_score: Annotated[int, Field(ge=0, le=1_000_000)] = 200


class LevelWave(Record):
    at: Length = 0
    lock: bool = True
    enemies: Annotated[list[EnemySpawn], Field(max_length=4096)] = Field(default_factory=list)


class LevelItem(EntityReference):
    ignored = Record.ignored | {"collisionBox_3_4_5"}

    pos_x: Pixels
    pos_y: Pixels
    status: Annotated[int | None, Field(ge=0, le=255, alias="status_2")] = None
    mode: Annotated[Literal[2, 4, 8, 10], Field(alias="mode_7")] = 2
    animation: Annotated[Count, Field(alias="animation_6")] = 0
    contained_item_pack_name: str = ""
    contained_item_entity_name: str = ""
    for_two_players: Annotated[bool, Field(alias="insideForTwoPlayersOnly_10_b7")] = False


class Pit(Record):
    x_min: Length
    x_max: Length
    depth_min: Pixels
    depth_max: Pixels


class Level(Record):
    display_name: Name | None = None
    length: Annotated[int, Field(ge=320, le=32000)]
    far_wall: Annotated[int, Field(ge=0, le=216)] = 156
    start_x: Annotated[int, Field(ge=16, le=260)] = 60
    start_y: Annotated[int, Field(ge=0, le=216)] = 184
    clock: Annotated[int, Field(ge=0, le=99)] = 99
    music: Name | None = None
    boss_music: Name | None = None
    items: Annotated[list[LevelItem], Field(max_length=1024)] = Field(default_factory=list)
    pits: Annotated[list[Pit], Field(max_length=64)] = Field(default_factory=list)
    layers: Annotated[list[LevelLayer], Field(max_length=64)] = Field(default_factory=list)
    waves: Annotated[list[LevelWave], Field(max_length=1024)] = Field(default_factory=list)
