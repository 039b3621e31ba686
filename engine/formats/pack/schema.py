"""The fields of every JSON file in a pack. Names here are the files' camelCase keys, in snake_case.

The text under each field is what an editor shows for it; that of a number ends with its unit in brackets.
`engine.authoring.schemas` reads it from this source, so that loading a game never pays for it.
"""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, StringConstraints, model_validator

from engine.content.text import composed
from engine.formats.pack.record import Record

FORMAT_VERSION = 1
ITEM_TYPE = 3
MAX_SWAPS = 4096
"""In one palette."""

_AS_TYPED = str.maketrans({"\\": "/", "\b": "/b", "\f": "/f", "\n": "/n", "\r": "/r", "\t": "/t"})
"""JSON reads the backslash of "art\\top.png" as an escape, and no file's name has such a character."""

Pixels = Annotated[int, Field(ge=-32767, le=32767)]
Length = Annotated[int, Field(ge=0, le=32000)]
Ticks = Annotated[int, Field(ge=0, le=65535)]
Count = Annotated[int, Field(ge=0, le=65535)]
Units = Annotated[float, Field(ge=-2_000_000, le=2_000_000)]
"""Thousandths of a raw 16.16 value: 65.536 to the pixel."""
Ratio = Annotated[float, Field(ge=-100, le=100)]
Name = Annotated[str, StringConstraints(min_length=1, max_length=200), AfterValidator(composed)]
NameOrNothing = Annotated[str, StringConstraints(max_length=200), AfterValidator(composed)]
Colour = Annotated[str, StringConstraints(pattern=r"^#[0-9a-fA-F]{6}$")]
Palette = Annotated[dict[Colour, Colour], Field(max_length=MAX_SWAPS)]
FilePath = Annotated[Name, AfterValidator(lambda path: path.translate(_AS_TYPED))]
SoundId = FilePath | Count


class Config(Record):
    """A pack's config.json. Every field is optional."""

    has_improvements: bool = False
    """Whether the improved rules are in force, rather than the original ones."""
    name: Name | None = None
    """The pack's name, by which other packs refer to it. The default is its folder's."""
    format_version: Annotated[int, Field(ge=1)] = FORMAT_VERSION
    """The version of the pack format that its files are written in. [number]"""


class Point(Record):
    x: Annotated[float, Field(ge=-32767, le=32767)] = 0
    """Horizontal; the field that holds it says which way. [pixels]"""
    y: Annotated[float, Field(ge=-32767, le=32767)] = 0
    """Vertical, or depth; the field that holds it says which way. [pixels]"""


class SpriteSettings(Record):
    """An entity's spriteSettings.json. What it lacks comes from the reference."""

    unsupported = frozenset({"iconScale", "largeIconScale"})

    scale: Annotated[float, Field(gt=0, le=16)] | None = None
    """Resizes the pictures only: boxes and movement stay as they are. [factor]"""
    pivots: list[Point | None] = Field(default_factory=list)
    """Where the feet are in 0.png, 1.png and so on, in pixels from the BOTTOM-left corner."""
    palettes: Annotated[list[Palette], Field(max_length=32)] | None = None
    """Palettes 1, 2 and so on. Each swaps exact colours: {"#843cac": "#288078"}."""


class WeaponOverlay(Record):
    position: Point = Field(default_factory=Point)
    """Where the hand is, in pixels from the feet. NEGATIVE x is forward and NEGATIVE y is up."""
    direction: Annotated[int, Field(ge=0, le=7)] = 6
    """Which way it points: 0 up, 2 back, 4 down, 6 forward. [eighths of a turn]"""
    show_behind: bool = False
    """Whether the weapon is drawn behind its holder."""


class ImageFrame(Record):
    image_id: Count
    """The picture: 0 is 0.png. One of the reference's is replaced, so number new ones from 900. [number]"""
    duration: Ticks
    """How long it shows. [ticks]"""
    pivot: Point | None = None
    """Where the feet are, in pixels from the BOTTOM-left corner. It wins over `pivots`."""
    weapon: WeaponOverlay | None = None
    """Shows a held weapon in this frame."""


class Pictures(Record):
    name: str = ""
    """A label for people."""
    frames: Annotated[list[ImageFrame], Field(max_length=1024)] = Field(default_factory=list)
    """The pictures, in order."""


class Animations(Record):
    """An entity's animations.json: its pictures and their timing."""

    animations: Annotated[list[Pictures | None], Field(max_length=1024)]
    """By slot: 0 standing, 1 walking, 2 jumping and so on. A null slot comes from the reference."""


class LegacyFlags(Record):
    legacy_hit_rules: bool = False
    """Gives the bounds the contact rules of a legacy `hitBox`. Leave it out of new content."""
    legacy_height_rules: bool = False
    """Gives the bounds the height rules of a legacy body box. Leave it out of new content."""


class LegacyBox(Record):
    x: Pixels = 0
    """Forward from the feet. [pixels]"""
    y: Pixels = 0
    """Up from the feet, whichever its sign. [pixels]"""
    width: Pixels = 0
    """A `hitBox` runs this far from x; a body box extends this far to each side. [pixels]"""
    height: Pixels = 0
    """Upward, whichever its sign. A `hitBox` at x = y = 0 is only a line at this height. [pixels]"""


class Bounds(LegacyFlags):
    enabled: bool = True
    """False switches it off, which in a body box makes the entity untouchable."""
    x_min: Pixels = 0
    """The rear edge, forward from the feet. [pixels]"""
    x_max: Pixels = 0
    """The front edge, forward from the feet. [pixels]"""
    height_min: Pixels = 0
    """The lower edge, up from the feet. [pixels]"""
    height_max: Pixels = 0
    """The upper edge, up from the feet. [pixels]"""
    depth_min: Pixels = -8
    """The far edge, from the entity's line. [pixels]"""
    depth_max: Pixels = 8
    """The near edge, from the entity's line. [pixels]"""

    @model_validator(mode="after")
    def _edges_are_in_order(self) -> Self:
        for axis in ("x", "height", "depth"):
            low, high = getattr(self, f"{axis}_min"), getattr(self, f"{axis}_max")
            if self.enabled and low > high:
                raise ValueError(f"has {axis}Min {low} above {axis}Max {high}; swap them")
        return self


class BodyBox(LegacyFlags):
    frame: Ticks = 0
    """When it begins, from the start of the animation. It is not a picture's number. [ticks]"""
    duration: Ticks = 65535
    """How long it lasts; the default is to the end. [ticks]"""
    combat_bounds: Bounds | None = None
    """Its edges, in pixels from the feet, as if facing right."""
    hit_box: LegacyBox | None = None
    """The legacy shape of a hitbox. New content uses `combatBounds`."""
    bounding_box: LegacyBox | None = None
    """The legacy shape of a body box. New content uses `combatBounds`."""


class Hitbox(BodyBox):
    electric: bool = False
    """Whether it electrocutes its victim."""
    damage: Count = 0
    """What a hit takes. A player has 104, and Axel's jab takes 6. [hit points]"""
    knock_down: bool = False
    """Whether a hit floors its victim."""
    sound_id: SoundId | None = None
    """Played on a hit: a name in Sounds. The number 47 means SE47. [name]"""
    hit_pause: Annotated[int, Field(ge=0, le=120)] | None = None
    """How long a hit freezes both sides, if not for the usual time. [ticks]"""


class ScriptReference(Record):
    pack_name: Name | None = None
    """The pack that has the script; the default is this one."""
    script_name: FilePath
    """"boxer" means Scripts/boxer.lua."""


class TimedEvent(Record):
    frame: Ticks = 0
    """When it happens, from the start of the animation. It is not a picture's number. [ticks]"""


class VectorEvent(TimedEvent):
    x: Units = 0
    """Forward. [units a tick]"""
    y: Units = 0
    """Up. [units a tick]"""
    z: Units = 0
    """In depth: AWAY in a VelocityEvent, NEARER in an AccelerationEvent. [units a tick]"""


class VelocityEvent(VectorEvent):
    type: Literal["VelocityEvent"]
    """Sets the impulses. With all at 0 it stops the entity."""
    use_axis_flags: bool = False
    """Sets only the axes that have `useX`, `useY` or `useZ`."""
    use_x: bool = False
    """With `useAxisFlags`, whether x is set."""
    use_y: bool = False
    """With `useAxisFlags`, whether y is set."""
    use_z: bool = False
    """With `useAxisFlags`, whether z is set."""


class AccelerationEvent(VectorEvent):
    type: Literal["AccelerationEvent"]
    """Adds to the impulses on each tick."""
    duration: Annotated[int, Field(ge=1, le=1024)] = 1
    """How long it goes on adding. [ticks]"""


class PositionOffsetEvent(TimedEvent, Point):
    type: Literal["PositionOffsetEvent"]
    """Moves by x, forward, and z, nearer. y is added to the depth velocity, not to the height."""
    z: Annotated[float, Field(ge=-32767, le=32767)] = 0
    """Nearer the camera. [pixels]"""


class HealthEvent(TimedEvent):
    type: Literal["HealthEvent"]
    """Changes the entity's own health."""
    health: Annotated[int, Field(ge=-65535, le=65535)]
    """What is added; negative for a cost. [hit points]"""


class JumpToAnimationOnHit(TimedEvent):
    type: Literal["JumpToAnimationOnHit"]
    """From then on, landing a hit plays another slot."""
    animation_id: Count
    """What a hit plays. [slot]"""


class SoundEvent(TimedEvent):
    type: Literal["SoundEvent"]
    """Plays a sound."""
    sound_id: SoundId
    """A name in Sounds. The number 47 means SE47. [name]"""


class ShakeEvent(TimedEvent):
    type: Literal["ShakeEvent"]
    """Shakes the screen."""
    duration: Annotated[int, Field(ge=1, le=600)] = 12
    """How long it shakes. [ticks]"""


class Vector(Record):
    x: Units = 0
    """Forward. [units]"""
    y: Units = 0
    """Up. [units]"""
    z: Units = 0
    """Nearer the camera. [units]"""


class EntityReference(Record):
    pack_name: Name | None = None
    """The pack that has the entity; the default is the game, and then Classic."""
    entity_name: Name
    """The name of its folder in Entities."""


class SpawnEvent(TimedEvent, EntityReference):
    animation_id: Count = 0
    """What it starts in: the slot for an item, but TWICE the slot for an enemy. [slot]"""
    position_offset: Vector = Field(default_factory=Vector)
    """Where it appears, in units from the feet."""


class SpawnItemEvent(SpawnEvent):
    type: Literal["SpawnItemEvent"]
    """Launches an item, whose hitboxes hit the launcher's foes."""
    velocity: Vector = Field(default_factory=Vector)
    """In units a tick: 250 is about 3.8 px."""
    lifetime: Ticks = 0
    """How long it lasts; 0 means 60. [ticks]"""
    gravity: bool = False
    """Whether it falls."""
    piercing: bool = False
    """Whether it goes on after its first hit."""


class SpawnEnemyEvent(SpawnEvent):
    type: Literal["SpawnEnemyEvent"]
    """Brings an enemy."""
    health: Annotated[int, Field(ge=0, le=255)] = 0
    """As in a level: n up to 11 is (n + 1) x 8 hit points, and each 16 adds a bar of 96. [code]"""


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
    """From when it applies. The last offset releases the victim. [ticks]"""
    offset: Point = Field(default_factory=Point)
    """In pixels from the grab offset. NEGATIVE x is the way that the victim faces, and NEGATIVE y is up."""
    opponent_animation: Count | None = None
    """The victim's animation, usually 18 to 23. At 0 it stands through the throw. [slot]"""
    opponent_frame: Ticks = 0
    """Where in that animation the victim is frozen, unless it is the clock. [ticks]"""


class ReleaseVelocity(Record):
    x: Annotated[float, Field(ge=-1000, le=1000)] = 0
    """Toward the victim's back. [pixels a tick]"""
    y: Annotated[float, Field(ge=-(2**30), le=2**30)] = 0
    """NEGATIVE is up: -180224 is 2.75 px upward. [1/65536 pixel a tick]"""


class ThrowLogic(Record):
    offsets: Annotated[list[ThrowOffset], Field(max_length=1024)] = Field(default_factory=list)
    """Where the victim is, in order of time."""
    opponent_faces_same_direction: bool | None = None
    """True for a throw from behind; the default is the side held."""
    release_velocity: ReleaseVelocity = Field(default_factory=ReleaseVelocity)
    """How the victim flies when let go."""
    release_damage: Count = 0
    """Taken on landing. [hit points]"""
    release_damage_improved: Count | None = None
    """The same, under the improved rules. [hit points]"""
    use_legacy_hardcoded_mechanics: bool | None = None
    """True makes the victim's animation the clock. The default is true only if no offset names a slot."""


class AiMove(Record):
    slot: Count
    """The attack's animation. [slot]"""
    min_range: Length = 0
    """It is not used from nearer than this. [pixels]"""
    max_range: Length | None = None
    """Nor from farther than this; the default is the reach of its hitboxes. [pixels]"""
    weight: Annotated[int, Field(ge=0, le=1000)] = 1
    """How often it is drawn, against the other moves. [weight]"""
    rest: Ticks = 0
    """An extra wait before the next attack. [ticks]"""
    anti_air: bool = False
    """Whether it is preferred against a jump."""
    reversal: bool = False
    """Whether it may break out of a stagger."""
    grab: Literal["front", "back"] | None = None
    """Holds the target from this side for 20 ticks first."""
    unarmed: bool = False
    """Whether it needs empty hands."""
    weapon: Literal["Knife", "Pipe", "Sword", "Kunai", "Grenade"] | None = None
    """It is used only with this weapon."""


class AnimationLogic(Record):
    name: str = ""
    """A label for people."""
    duration: Ticks = 0
    """The default is the sum of its frames; if it is longer, the last picture is held. [ticks]"""
    hitboxes: Annotated[list[Hitbox], Field(max_length=256)] = Field(default_factory=list)
    """Where and when it hits."""
    body_boxes: Annotated[list[BodyBox], Field(max_length=256)] = Field(default_factory=list)
    """Where and when it can be hit. While any is active it replaces the global body."""
    events: Annotated[list[Event], Field(max_length=256)] = Field(default_factory=list)
    """These SKIP the native controller: the animation plays out, unless a hit interrupts it."""
    native_events: Annotated[list[Event], Field(max_length=256)] = Field(default_factory=list)
    """Events beside which the native controller goes on, such as a sound in a jump."""
    throw_logic: ThrowLogic | None = None
    """Makes it a throw of whoever is held."""
    weapon_throw_frame: Ticks = 0
    """When a held weapon is let go. [ticks]"""
    script: ScriptReference | None = None
    """Like `aiScript`, but run only during this animation."""
    reference_behaviour: Literal["standing", "performing", "jumping", "falling"] | None = None
    """The native behaviour to run during it, even if it has events."""


class SlotOverride(AnimationLogic):
    slot: Annotated[int, Field(ge=0, lt=1024)]
    """Which animation is changed or added: 0 standing, 1 walking, 29 punch and so on. [slot]"""
    frames: Annotated[list[ImageFrame], Field(max_length=1024)] = Field(default_factory=list)
    """Its pictures, as in animations.json."""


class Logic(Record):
    """An entity's logic.json. An absent field comes from the reference, or else takes its default."""

    unsupported = frozenset({"referenceType"})

    reference_pack_name: NameOrNothing = ""
    """The pack of the entity that it inherits from; the default is this one, and then Classic."""
    reference_entity_name: NameOrNothing = ""
    """The entity that it inherits from, by the name of its folder, such as Galsia or Axel."""
    display_name: Name | None = None
    """Shown in the HUD; the default is the name of its folder."""
    is_playable: bool = False
    """Whether it is offered as a fighter."""
    entity_type: Annotated[int, Field(ge=0, le=4)] | None = None
    """0 player, 1 commoner, 2 enemy (a wave waits for it to fall), 3 item, 4 effect. [code]"""
    walk_speed: Count = 256
    """256 is 1 px a tick, and Axel has 320. In depth it is half. [1/256 pixel a tick]"""
    jump_force: Annotated[Units, Field(ge=0)] = 311
    """The speed of take-off. 311 reaches about 47 px. [units a tick]"""
    jump_delay_frames: Ticks = 4
    """The crouch before a jump. [ticks]"""
    combo_repetitions: Count = 2
    """How many jabs begin the punch chain. [count]"""
    knocked_down_quake_effect: Annotated[float, Field(ge=0, le=8)] = 0
    """How long the screen shakes when it is floored. [63 ticks]"""
    thrown_quake_effect: Annotated[float, Field(ge=0, le=8)] = 0
    """How long the screen shakes when it lands from a throw. [63 ticks]"""
    run_speed: Count = 0
    """Above 0, a double tap runs, in slot 40. Skate has 832. [1/256 pixel a tick]"""
    front_grab_offset: Pixels = 32
    """How far off it holds a victim from the front. [pixels]"""
    back_grab_offset: Pixels = 16
    """How far off it holds a victim from behind. [pixels]"""
    held_front_grab_offset: Pixels = 0
    """If not 0, overrides its holder's `frontGrabOffset`. [pixels]"""
    held_back_grab_offset: Pixels = 0
    """If not 0, overrides its holder's `backGrabOffset`. [pixels]"""
    grab_combo_repetitions: Count = 2
    """How many blows in a hold come before the finisher. [count]"""
    charge_delay: Ticks = 50
    """How long attack is held for the charged move; 0 for none. [ticks]"""
    can_use_weapons: bool = False
    """Whether it can pick weapons up."""
    ai_data: Annotated[list[list[Count]], Field(max_length=256)] = Field(default_factory=list)
    """A row for each aggressiveness from 0. Columns 0 to 4 weigh approach, flank, hover, retreat and stand,
    and a row may stop there. 5 to 24 give each of those its least ticks, random extra ticks, speed and
    distance; 25 and 26 the ticks between attacks; 27 the per cent chance of a reversal."""
    ai_moves: Annotated[list[AiMove], Field(max_length=64)] | None = None
    """The attacks that native AI draws from. The default is slots 29 and 30."""
    global_body_box: LegacyBox | None = None
    """The legacy form of `globalCombatBounds`. Items ignore it."""
    global_combat_bounds: Bounds | None = None
    """The body, in pixels from the feet, wherever no body box is active."""
    animations_logic: Annotated[list[AnimationLogic | None], Field(min_length=1, max_length=1024)] | None = (
        None
    )
    """Boxes and events by slot. It replaces ALL of the reference's; `slotOverrides` changes a part."""
    slot_overrides: Annotated[list[SlotOverride], Field(max_length=1024)] = Field(default_factory=list)
    """Changes to single inherited slots. Each replaces only the fields that it gives."""
    ai_script: ScriptReference | None = None
    """The Lua file whose update() runs on every tick. It is not inherited."""


class LevelLayer(Record):
    image: FilePath
    """The path of a PNG from the pack's folder, or else from Classic's."""
    x: Pixels = 0
    """Its left edge, before any scrolling. [pixels]"""
    y: Pixels = 0
    """Its top edge, down from the top of the screen. [pixels]"""
    parallax: Ratio = 1
    """How far it moves for each pixel of scrolling: 0 stands still, 1 moves with the floor. [factor]"""
    drift: Ratio = 0
    """How fast it moves by itself, to the right. [pixels a tick]"""
    repeat: bool = False
    """Whether it is tiled along the level."""
    foreground: bool = False
    """Whether it is drawn in front of the fighters."""


class EnemySpawn(EntityReference):
    unsupported = frozenset({"initialState", "bikerWeaponFlag", "ninjaHookHeight"})

    introduction_type: Annotated[int, Field(ge=0, le=8)] = 0
    """0 plain, 1 sitting, 2 from a manhole, 3 with a knife, 4 with a pipe, 5 lying, 6 and 7 from the sky, 8
    facing right. [code]"""
    pos_x: Pixels
    """Along the level; with a `triggerArgument`, from the screen's left edge. [pixels]"""
    pos_y: Pixels = 0
    """Depth, from `farWall` to 216. With a `triggerArgument`, 0 means the leading player's. [pixels]"""
    health: Annotated[int, Field(ge=0, le=255)] = 0
    """NOT hit points: n up to 11 is (n + 1) x 8 of them, and each 16 adds a bar of 96. [code]"""
    enemy_agressiveness: Annotated[int, Field(ge=0, le=255)] = 0
    """Added to the difficulty's, to pick the row of its `aiData`. [number]"""
    trigger_type: Annotated[int, Field(ge=0, le=3)] = 0
    """0 at once. 1 when a player passes x = argument. 2 when fewer enemies stand than the argument's low
    byte, or the clock is under its high byte. 3 after argument x 2 ticks. [code]"""
    trigger_argument: Count = 0
    """What `triggerType` waits for: pixels, enemies or pairs of ticks. [number]"""
    minimum_difficulty: Annotated[int, Field(ge=0, le=5)] = 0
    """It is skipped below this: 0 very easy, 2 normal, 5 mania. [code]"""
    minimum_players: Annotated[int, Field(ge=0, le=4)] = 0
    """It is skipped with fewer players. [count]"""
    use_boss_slot: bool = False
    """Shows the boss bar, and takes the boss health factor."""
    use_alternative_palette: bool = False
    """The same as `palette` 1."""
    palette: Count = 0
    """One of its `palettes`, from 1; 0 is as drawn. [number]"""
    death_score: Annotated[int, Field(ge=0, le=1_000_000)] = 200
    """What defeating it earns. [points]"""


class LevelWave(Record):
    at: Length = 0
    """It begins when the screen's RIGHT edge gets here. [pixels]"""
    lock: bool = True
    """Whether the screen is held until it is over."""
    enemies: Annotated[list[EnemySpawn], Field(max_length=4096)] = Field(default_factory=list)
    """They come in this order, each waiting for its own trigger."""


class LevelItem(EntityReference):
    ignored = Record.ignored | {"collisionBox_3_4_5"}

    pos_x: Pixels
    """Along the level. [pixels]"""
    pos_y: Pixels
    """Depth, from `farWall` to 216. [pixels]"""
    status: Annotated[int | None, Field(ge=0, le=255, alias="status_2")] = None
    """1 can be hit or taken, 2 blocks the way, 4 is loose, 128 is decoration. The default is 3 for a
    container and 5 for a pick-up. [sum of bits]"""
    mode: Annotated[Literal[2, 4, 8, 10], Field(alias="mode_7")] = 2
    """2 idle, 4 falling, 8 on the ground, 10 blinking away. [code]"""
    animation: Annotated[Count, Field(alias="animation_6")] = 0
    """TWICE the slot that it starts in. [code]"""
    contained_item_pack_name: NameOrNothing = ""
    """The pack of what it drops; the default is the game, and then Classic."""
    contained_item_entity_name: NameOrNothing = ""
    """What a container drops, such as Apple or Pipe."""
    for_two_players: Annotated[bool, Field(alias="insideForTwoPlayersOnly_10_b7")] = False
    """Whether it drops that only for two players or more."""


class Pit(Record):
    x_min: Length
    """The left edge, along the level. [pixels]"""
    x_max: Length
    """The right edge. [pixels]"""
    depth_min: Pixels
    """The far edge. [pixels]"""
    depth_max: Pixels
    """The near edge. [pixels]"""


class Level(Record):
    """A file in Levels. They are played in order of name."""

    display_name: Name | None = None
    """Shown at the start; the default is the file's name."""
    length: Annotated[int, Field(ge=320, le=32000)]
    """From end to end. The screen is 400 or 320 wide. [pixels]"""
    far_wall: Annotated[int, Field(ge=0, le=216)] = 156
    """The least depth of the floor, down from the top of the screen. The greatest is 216. [pixels]"""
    start_x: Annotated[int, Field(ge=16, le=260)] = 60
    """Where the first player enters, from the screen's left edge. [pixels]"""
    start_y: Annotated[int, Field(ge=0, le=216)] = 184
    """The depth at which the first player enters. [pixels]"""
    clock: Annotated[int, Field(ge=0, le=99)] = 99
    """The time allowed; 0 for no clock. [two seconds]"""
    music: FilePath | None = None
    """The path of an Ogg or WAV file from the pack's folder, or else from Classic's."""
    boss_music: FilePath | None = None
    """Takes over from `music` for a boss."""
    items: Annotated[list[LevelItem], Field(max_length=1024)] = Field(default_factory=list)
    """Containers, pick-ups and hazards."""
    pits: Annotated[list[Pit], Field(max_length=64)] = Field(default_factory=list)
    """Holes in the floor."""
    layers: Annotated[list[LevelLayer], Field(max_length=64)] = Field(default_factory=list)
    """The backdrop, from back to front."""
    waves: Annotated[list[LevelWave], Field(max_length=1024)] = Field(default_factory=list)
    """The fights, in order of `at`."""
