# Read-only content, shared by every world of a game. Rows refer to each other by index; NONE is absent.

from libc.stdint cimport int32_t, uint32_t

from engine._core.fixed cimport fixed
from engine._core.openbor.content cimport ModuleTables

cdef enum:
    NONE = -1

cdef enum Role:
    ROLE_PLAYER
    ROLE_COMMONER
    ROLE_ENEMY
    ROLE_ITEM
    ROLE_EFFECT

cdef enum EffectKind:
    EFFECT_SET_IMPULSE      # x forward, height up, depth nearer; `value` has an AXIS bit for each one written
    EFFECT_ADD_IMPULSE
    EFFECT_SHIFT            # x forward, depth nearer
    EFFECT_PUSH_DEPTH       # adds `depth` to this tick's displacement
    EFFECT_HEALTH           # adds `value`
    EFFECT_FOLLOW_ON_HIT    # from now on a hit plays slot `value`
    EFFECT_SOUND
    EFFECT_SHAKE            # `value` ticks
    EFFECT_LAUNCH_ITEM      # `value` is a Launch
    EFFECT_SUMMON_ENEMY
    EFFECT_FLIP             # from here on, modules only
    EFFECT_WEAPON           # changes to weapon number `value`; stands idle unless `x` is set
    EFFECT_QUAKE            # `value` pixels
    EFFECT_UNSUMMON
    EFFECT_SPAWN            # model `value`, placed from its parent
    EFFECT_SPAWN_ON_SCREEN
    EFFECT_SPAWN_IN_LEVEL
    EFFECT_SUMMON           # the same, unless the last one still lives
    EFFECT_SUMMON_ON_SCREEN
    EFFECT_SUMMON_IN_LEVEL
    EFFECT_JUMP             # at that velocity, raising dust of model `value`
    EFFECT_THROW            # these three launch the Shot `value`: a knife or stars, a knife, a bomb
    EFFECT_SHOOT
    EFFECT_TOSS
    EFFECT_KIND_COUNT

cdef enum:
    AXIS_X = 1
    AXIS_HEIGHT = 2
    AXIS_DEPTH = 4

# The sounds that native rules play.
cdef enum Cue:
    CUE_SWING
    CUE_JUMP
    CUE_LAND
    CUE_THUD
    CUE_ENEMY_DEFEAT
    CUE_PLAYER_DEFEAT
    CUE_GO
    CUE_GRAB
    CUE_THROW
    CUE_PICK_UP
    CUE_WEAPON_DROP
    CUE_HIT_HEAVY
    CUE_COUNT

cdef enum ItemKind:
    ITEM_PLAIN              # scenery, a hazard or a projectile
    ITEM_GOODIE
    ITEM_WEAPON
    ITEM_CONTAINER

cdef enum Side:
    SIDE_ANY
    SIDE_FRONT
    SIDE_BACK

cdef enum:
    AI_COLUMNS = 28         # of an aiData row, the ones that mean something
    UNARMED = 0             # Move.weapon

cdef enum Trigger:
    TRIGGER_AT_ONCE
    TRIGGER_PLAYER_X
    TRIGGER_CLOCK_OR_CROWD
    TRIGGER_DELAY

# Pixels from the feet of an entity that faces right. Edges are inclusive.
cdef struct Box:
    int32_t x_min
    int32_t x_max
    int32_t height_min
    int32_t height_max
    int32_t depth_min
    int32_t depth_max
    bint legacy             # two such boxes meet by their rows on the screen, under the original rules

cdef struct Attack:
    Box box
    int32_t strike          # boxes of one animation that share a strike hit a victim once between them
    int32_t damage
    bint knocks_down
    int32_t pause           # ticks for which both parties freeze
    int32_t sound
    int32_t spark           # model
    bint sparks_at_tip
    bint electric
    int32_t impact          # in a module, its Impact

# An entity that an animation brings into the world. Offsets and speeds point forward and up.
cdef struct Launch:
    int32_t model
    int32_t slot
    fixed x
    fixed height
    fixed depth
    fixed speed_x
    fixed speed_up
    fixed speed_depth
    int32_t lifetime
    bint falls
    bint pierces
    int32_t health_code

# Where a throw holds its victim from `tick` on.
cdef struct ThrowKey:
    int32_t tick
    fixed ahead             # of the anchor, the way that the victim faces
    fixed height
    int32_t slot            # NONE to go by the thrower and the side
    int32_t victim_tick

cdef struct Throw:
    int32_t first_key
    int32_t key_count       # at least 1; the last is the release
    bint on_victim_clock
    Side side
    fixed speed_back
    fixed speed_up
    int32_t damage
    int32_t improved_damage

# An attack that native AI may choose.
cdef struct Move:
    int32_t slot
    int32_t min_range
    int32_t max_range
    int32_t weight
    int32_t rest
    bint anti_air
    bint reversal
    Side grab               # SIDE_ANY for a move that is no grab
    int32_t weapon          # the ItemTraits.weapon that it needs, UNARMED, or NONE for either

cdef struct AiRow:
    int32_t columns[AI_COLUMNS]

cdef struct FighterTraits:
    bint carries            # jumps with its victim rather than vault over it
    bint cancels_special
    int32_t back_throw_slot
    int32_t weapon_throw_tick
    int32_t improved_knife_slot
    int32_t body_damage     # done by a body that it throws, under the original rules

cdef struct ItemTraits:
    ItemKind kind
    int32_t health          # what a goodie gives
    int32_t score
    int32_t lives
    int32_t weapon          # which weapon, from 1
    int32_t attack_slot     # the holder's
    int32_t flight_slot
    fixed throw_speed
    int32_t explosion       # model
    int32_t sound           # of being taken or broken

# Something that happens on entering a frame.
cdef struct Effect:
    EffectKind kind
    fixed x
    fixed height
    fixed depth
    int32_t value

# Parallel arrays by frame index. A frame is a span in which picture and boxes do not change, so a
# pack's picture is cut into several frames where a box or an event starts part-way through it.
cdef struct Frames:
    int32_t* start          # tick within the animation
    int32_t* duration
    int32_t* number         # which of the author's frames this is part of
    int32_t* image          # counted from the model's first sprite; in a module, from the first of all
    int32_t* offset_x       # the picture's bottom-left corner from the feet, y down; in a module, top-left
    int32_t* offset_y
    int32_t* first_attack   # boxes are listed in order of priority
    int32_t* attack_count
    int32_t* first_body
    int32_t* body_count
    int32_t* first_effect
    int32_t* effect_count
    int32_t* weapon_ahead   # pixels from the feet to a held weapon's grip
    int32_t* weapon_height
    int32_t* weapon_slot    # NONE hides it
    int32_t* weapon_behind
    int32_t* stance         # in a module, its Stance

cdef struct Hook:
    int32_t script
    int32_t bit             # which bit of Entity.failed_scripts switches it off

cdef struct Animation:
    int32_t first_frame
    int32_t duration        # at least 1
    int32_t strike_count
    bint missing            # a null slot: one blank frame with no body
    bint has_events
    Hook hook
    int32_t throw
    int32_t weapon_throw_tick
    int32_t behaviour       # object mode that the animation runs in

cdef struct Model:
    uint32_t name_hash      # stands for the model in checksums, as its index shifts when content is added
    Role role
    int32_t first_animation
    int32_t slot_count      # at least 1
    int32_t first_sprite    # `image_count` sprites for each palette
    int32_t image_count
    int32_t shadow          # half width in pixels; 0 for none
    fixed walk_speed
    fixed jump_impulse
    int32_t jump_delay
    int32_t combo_repetitions
    int32_t quake           # ticks of screen shake when it hits the floor
    int32_t thrown_quake
    Hook ai
    bint is_public          # scripts reach it by its name
    fixed run_speed
    int32_t grab_offset[3]  # pixels to its victim, by Side
    int32_t held_offset[3]  # overrides its holder's where not 0
    int32_t grab_repetitions
    int32_t charge_delay
    bint uses_weapons
    int32_t first_move
    int32_t move_count
    int32_t first_ai_row
    int32_t ai_row_count    # at least 1
    FighterTraits fighter
    ItemTraits item

cdef struct Spawn:
    int32_t model
    int32_t x
    int32_t depth
    int32_t health_code
    int32_t aggressiveness
    Trigger trigger
    int32_t argument
    int32_t minimum_difficulty
    int32_t minimum_players
    int32_t palette
    int32_t score
    bint boss
    int32_t introduction
    int32_t weapon          # model

cdef struct Placement:
    int32_t model
    int32_t x
    int32_t depth
    int32_t status
    int32_t mode
    int32_t slot
    int32_t contents        # model
    bint for_two_players

# A rectangle of the floor in pixels, edges included.
cdef struct Area:
    int32_t x_min
    int32_t x_max
    int32_t depth_min
    int32_t depth_max

cdef struct Wave:
    int32_t at              # begins when the screen's right edge reaches this x
    bint locks
    int32_t first_spawn
    int32_t spawn_count

cdef struct Layer:
    int32_t sprite
    int32_t x
    int32_t y
    fixed parallax          # pixels moved for each pixel of scrolling
    fixed drift             # pixels a tick
    bint repeats
    bint foreground

cdef struct Level:
    int32_t length
    int32_t far_depth
    int32_t near_depth
    int32_t start_x
    int32_t start_depth
    int32_t clock           # counts on the HUD clock; 0 for no clock
    bint is_arena           # never ends, scrolls both ways and keeps nobody on screen
    int32_t first_wave
    int32_t wave_count
    int32_t first_layer
    int32_t layer_count
    int32_t first_placement
    int32_t placement_count
    int32_t first_pit
    int32_t pit_count

cdef struct Tables:
    Frames frames
    Attack* attacks
    Box* bodies
    Effect* effects
    Animation* animations
    Model* models
    Spawn* spawns
    Wave* waves
    Layer* layers
    Level* levels
    Launch* launches
    ThrowKey* throw_keys
    Throw* throws
    Move* moves
    AiRow* ai_rows
    Placement* placements
    Area* pits
    char** names            # by model, UTF-8
    int32_t* script_entries         # by script: a bit for each ENTRY_ function that it has
    char** sound_names      # of the first `sound_name_count` sounds
    int32_t sound_name_count
    int32_t body_spark      # the model that a thrown body strikes
    int32_t cues[<int>CUE_COUNT]
    int32_t model_count
    int32_t level_count
    const ModuleTables* module      # NULL in a pack


cdef class ContentTables:
    cdef Tables tables
    cdef list _blocks

    cdef void* _allocate(self, size_t size) except NULL
    cdef char** _strings(self, list texts) except NULL
