# What a module adds to an entity, a player and a stage. Fields that end in `_time` are ticks of the
# world's clock. A field that affects play must also be listed in digest.pyx.

from libc.stdint cimport int32_t, int64_t

from engine._core.fixed cimport fixed
from engine._core.openbor.codes cimport KIND_COUNT
from engine._core.openbor.content cimport Arrival, Course, Drain, Loot, Traits, Vector
from engine._core.shapes cimport Quad

# What it is in the middle of. Each think first carries this on.
cdef enum:
    ACTION_NONE
    ACTION_PERFORM          # plays an animation out, then stands
    ACTION_DROP_IN
    ACTION_WALK_OFF
    ACTION_TURN
    ACTION_CROUCH           # before a jump
    ACTION_JUMP
    ACTION_DUCK
    ACTION_WIND_UP
    ACTION_AWAIT_JUMPER
    ACTION_ATTACK
    ACTION_BLOCK
    ACTION_HOLD
    ACTION_HOLD_ATTACK
    ACTION_AWAIT_THROW
    ACTION_HELD
    ACTION_PAIN
    ACTION_FALL
    ACTION_LIE
    ACTION_RISE
    ACTION_VANISH
    ACTION_EXPLODE
    ACTION_COUNT

# What takes its decisions.
cdef enum:
    MIND_NONE
    MIND_PLAYER
    MIND_AI
    MIND_TRAP
    MIND_STEAMER
    MIND_STEAM
    MIND_TEXT
    MIND_PASSER_BY
    MIND_STRAY_ANIMAL
    MIND_CRASHING_BIKE
    MIND_DEBRIS
    MIND_FLYING_DEBRIS
    MIND_COUNT

# How it takes damage.
cdef enum:
    BUILD_NONE
    BUILD_FIGHTER
    BUILD_MISSILE
    BUILD_BIKER
    BUILD_OBSTACLE

cdef enum:
    ATTACK_NONE
    ATTACK_PREPARED
    ATTACK_ACTIVE

cdef enum:
    IDLE_NOT
    IDLE_READY
    IDLE_STANDING           # has settled into an idle animation

cdef enum:
    DUCK_NONE
    DUCK_SINKING
    DUCK_DOWN
    DUCK_RISING

cdef enum:
    STUN_NONE
    STUN_HIT
    STUN_BLOCK

cdef enum:
    BLAST_HITS = 1          # its falling body hits its allies
    BLAST_MAY_LAND = 2

cdef enum:
    DEAD = 1
    DEAD_IN_AIR = 2
    CORPSE = 4

cdef enum:
    INVINCIBLE_INTANGIBLE = 1
    INVINCIBLE_HP_MINIMUM = 2
    INVINCIBLE_HP_NULL = 4
    INVINCIBLE_HP_RESET = 8

cdef enum:
    FUSE_ARMED = 1
    FUSE_HIT = 2            # it has hit something
    FUSE_STRUCK = 4

cdef enum:
    LEAVES_AFTER_ANIMATION = 1
    LEAVES_ON_HIT = 2

# Scripts give these as bare numbers, so they are OpenBOR's.
cdef enum:
    BIND_ANIMATION = 1 << 0             # these two are the target's
    BIND_FRAME = 1 << 1
    BIND_NEEDS_ANIMATION = 1 << 2       # it leaves if it lacks that
    BIND_NEEDS_FRAME = 1 << 3
    BIND_OWN_ANIMATION = 1 << 4         # these two are the Bind's
    BIND_OWN_FRAME = 1 << 5
    BIND_LEVEL_X = 1 << 6               # the offset is a place in the level
    BIND_X = 1 << 7
    BIND_LEVEL_HEIGHT = 1 << 8
    BIND_HEIGHT = 1 << 9
    BIND_LEVEL_DEPTH = 1 << 10
    BIND_DEPTH = 1 << 11
    BIND_BARS_LANDING = 1 << 12
    BIND_BARS_DROP_FRAME = 1 << 13
    BIND_BARS_LAND_FRAME = 1 << 14
    BIND_BARS_AI_SPECIAL = 1 << 15
    BIND_BARS_PLAYER_SPECIAL = 1 << 16
    BIND_ALL = (1 << 17) - 1

# What brought it into the world.
cdef enum:
    SPAWN_UNDEFINED
    SPAWN_BIKER
    SPAWN_CMD_SPAWN
    SPAWN_CMD_SUMMON
    SPAWN_DUST_DROP
    SPAWN_DUST_FALL
    SPAWN_DUST_JUMP
    SPAWN_DUST_LAND
    SPAWN_FLASH
    SPAWN_ITEM
    SPAWN_LEVEL
    SPAWN_PLAYER_MAIN
    SPAWN_PLAYER_SELECT
    SPAWN_PROJECTILE_BOMB
    SPAWN_PROJECTILE_NORMAL
    SPAWN_PROJECTILE_STAR
    SPAWN_STEAM
    SPAWN_WEAPON

# How a projectile set out, and who chose its model.
cdef enum:
    PRIME_BASE_FLOOR = 1 << 0
    PRIME_BASE_Y = 1 << 1
    PRIME_MOVING = 1 << 2
    PRIME_STATIONARY = 1 << 3
    PRIME_GLOBAL_KNIFE = 1 << 4
    PRIME_GLOBAL_SHOT = 1 << 5
    PRIME_GLOBAL_STAR = 1 << 6
    PRIME_MODEL_BOMB = 1 << 7
    PRIME_MODEL_KNIFE = 1 << 8
    PRIME_MODEL_PSHOTNO = 1 << 9
    PRIME_MODEL_STAR = 1 << 10
    PRIME_PROJ_BOMB = 1 << 11
    PRIME_PROJ_FLASH = 1 << 12
    PRIME_PROJ_KNIFE = 1 << 13
    PRIME_PROJ_STAR = 1 << 14
    PRIME_WEAPON = 1 << 15

cdef enum:
    LANDS_BY_ITSELF = -1    # as Entity.landing_damage
    LANDS_BY_COMMAND = -2
    HOLD_MOVES = 5          # attack, backward, forward, down and up
    MAX_DRAINS = 4
    MAX_WAYPOINTS = 8
    NAME_SIZE = 52          # bytes, with the closing zero
    MAX_AMENDMENTS = 16
    KEY_HISTORY = 32        # a power of two, above LONGEST_COMMAND
    NEVER = -1

# A value that a script has given to one field in a run of a table's rows. See amendments.pxd.
cdef struct Amendment:
    int32_t field
    int32_t first
    int32_t last
    int32_t value

cdef struct Amendments:
    int32_t count
    Amendment runs[MAX_AMENDMENTS]

cdef struct ActiveDrain:
    Drain drain
    int32_t type
    int32_t end_time
    int32_t next_time
    int64_t source

cdef struct Bind:
    int64_t target
    int32_t matches         # BIND_ flags
    Vector offset
    int32_t turn
    int32_t sort_offset
    int32_t slot
    int32_t frame
    int32_t tag             # for scripts alone

cdef struct Waypoint:
    fixed x
    fixed depth

# Entity handles are int64_t here, since state.pxd includes this file.
cdef struct Actor:
    # Read in most ticks, down to the first fields of `traits`.
    int32_t hooks           # a bit for each HOOK_ that it has a working script for
    int32_t own_model       # what it is without a weapon
    int32_t lender          # the model whose animations fill the gaps in its own, or -1
    int32_t action
    int32_t mind
    int32_t birth_time
    int32_t think_time
    int32_t move_time
    int32_t toss_time
    int32_t frame_time      # when the frame ends, or NEVER
    int32_t stall_time
    int32_t sleep_time
    int32_t tint_time
    int32_t playing         # 1 forward, -1 backward, 0 finished
    bint overruled          # its script has stopped the chain in this tick

    fixed floor             # the height that it stands or lands on
    fixed floor_offset      # what `movea` has added
    bint meets_terrain
    fixed speed_scale
    bint is_blocked         # something was in the way of its last step
    int64_t platform        # that it rides
    fixed carried_x         # how far it moved in this tick, for those who ride it
    fixed carried_depth
    int32_t obstructed      # counts up while its way is blocked
    int32_t waypoint_count

    int32_t idle
    int32_t attacking
    bint holds_fire         # a script has switched off this animation's attack boxes
    int32_t stun
    int32_t ducking
    int32_t running         # the Button of the direction that began the run, or 0
    int32_t death
    bint downed             # from a knockdown until it rises
    bint falling
    int32_t blast
    bint hit_from_behind
    bint jumping
    bint blocking
    bint charging
    bint holding
    bint frozen
    int32_t invincible
    int32_t seal

    int32_t mp
    int32_t mp_time
    int32_t shown_health    # these two glide toward the real ones
    int32_t shown_mp
    int32_t escape_count
    int32_t drain_count
    int32_t forced_idle     # these two are alternates from 1, or 0 to choose by range
    int32_t forced_walk
    int32_t jump_slot
    int32_t pause_time
    int64_t parent
    Bind bind
    Traits traits

    # Seldom read.
    int32_t build
    int32_t previous_slot
    int32_t hits_landed     # by this animation
    int64_t ceiling         # the platform that has stopped its rise
    bint bumped_wall
    int32_t unhurt_facing   # the way that a hit from behind would have turned it
    bint hold_walking
    bint ungrabbable
    bint born_ungrabbable
    bint blinks
    bint shows_arrow
    int32_t invincible_time
    int32_t freeze_time
    int32_t turn_time
    Vector jump

    int32_t chain_steps[HOLD_MOVES]     # the first is also the step of the attack chain
    int32_t chain_time
    int32_t release_time
    int32_t immune_time
    int64_t last_victim
    int64_t opponent
    bint owes_cost
    bint owes_shot

    int32_t charge_time
    bint mp_falling
    int32_t guard_points
    int32_t guard_time
    int32_t juggle_points
    fixed knockdown_count
    int32_t knockdown_time
    int32_t hurt_type       # of the last hit taken
    int32_t landing_type    # of Entity.landing_damage
    bint dies_on_landing
    int32_t rise_delay
    int32_t rise_attack_delay
    int32_t rise_attack_time
    int32_t seal_time
    Waypoint waypoints[MAX_WAYPOINTS]   # native AI walks to the last one first

    bint is_taking_leave    # its last scripts are running
    int32_t script_model    # whose event scripts it runs in place of its model's, or -1
    int32_t spawn_type
    int32_t launch          # PRIME_ flags
    int64_t summoned
    bint has_dependants     # others may name it as their owner or parent
    int32_t fuse
    int32_t leaves
    int32_t alias           # a text, or -1
    char given_name[NAME_SIZE]          # by a script; empty for its alias
    int32_t base_palette    # Entity.palette is the one that it wears now
    int32_t sort_order      # among those at one depth; higher is drawn later
    bint is_flash           # then it is drawn at `flash_layer`, in place of its depth
    int32_t flash_layer
    int32_t dying_palettes[2]
    int32_t dying_health[2]
    Loot loot
    ActiveDrain drains[MAX_DRAINS]
    Amendments amendments

cdef struct Pilot:
    int32_t palette
    int32_t joypad          # the buttons that are really down; a script may change Player.held
    int32_t disabled        # buttons that a script has switched off
    int32_t fresh           # buttons that have gone down, are still held, and no move has used
    int32_t released        # in this tick or the last
    int32_t just_released
    int32_t recently_pressed            # these two since the last picture, for the scripts that draw
    int32_t recently_released
    int32_t keys[KEY_HISTORY]           # a ring of what went down together
    int32_t key_ticks[KEY_HISTORY]
    int32_t key_count       # since the ring was last emptied
    int32_t key_grace       # ticks that a script has added to the wait for the next key
    int32_t weapon          # the weapon number that it returns to
    int32_t health          # carried from the last level; 0 for full
    int32_t mp
    int32_t best_streak
    int32_t credits_won
    int32_t credits         # left; where they are shared, only the first player's count
    bint reached_exit
    int32_t pickup          # the model of the item that the HUD names until `pickup_time`
    int32_t pickup_time

cdef struct LastHit:
    Vector place            # in the level
    int64_t attacker
    int64_t victim
    int32_t attack          # rows of the kernel's tables; the body is -1 where an attack box was hit
    int32_t body
    bint blocked
    bint confirmed          # an `ondoattack` script may clear it

# How a script has ended the level.
cdef enum:
    ENDING_NONE
    ENDING_FINISHED
    ENDING_GAME_OVER        # with no continue
    ENDING_SHUTDOWN

cdef enum:
    MAX_RESHAPED = 64       # walls, and as many holes
    LABEL_SIZE = 52         # bytes, with the closing zero

# A level's walls or its holes, once a script has changed one of them.
cdef struct Reshaped:
    int32_t count           # 0 while the level's own hold
    Quad quads[MAX_RESHAPED]

# What a script's next spawn() brings.
cdef struct SpawnEntry:
    Arrival arrival
    int64_t parent
    int32_t type            # 0 for its model's
    char alias[LABEL_SIZE]

# The level's place in the game, and what the screens around it need to know.
cdef struct Billing:
    int32_t set
    int32_t set_count
    int32_t entry           # within the set, scenes included
    int32_t stage
    int32_t max_players
    bint shares_credits
    bint forbids_pause
    bint skips_fade

cdef struct Scene:
    Course course           # the level's, as scripts have changed it
    Reshaped walls
    Reshaped holes
    SpawnEntry spawn_entry
    Billing billing
    bint is_picturing       # the scripts that run once a picture are running
    int32_t ending
    char jump[LABEL_SIZE]   # the branch that a script has chosen, or empty
    int32_t slow_motion     # above 0, one tick is played in `slow_wait` + 1
    int32_t slow_wait
    int64_t drifted_x       # how far scripts have moved the background from its own drift, in 16.16
    int64_t drifted_y
    fixed camera_x          # Stage.camera is this in whole pixels
    fixed camera_y          # in a level that scrolls up or down, how far it has travelled
    fixed scrolled_x        # in this tick
    fixed scrolled_y
    fixed least_x
    fixed most_x
    fixed least_y
    fixed most_y
    fixed blockade
    int32_t progress        # what `at` is compared with
    int32_t next_step
    int32_t group_least
    int32_t group_most
    bint waiting
    bint closed_to_joiners
    int32_t bosses
    bint completed          # it ends once the last enemy is gone
    bint boss_beaten
    bint boss_down          # has landed, which ends the slow motion
    int32_t time_over_time  # until when the HUD says so
    int32_t branch          # a text, or -1
    Amendments amendments
    int64_t text_box        # while either of these two exists, all others stand still
    int64_t bomber
    int32_t still_ticks     # for which they have, in all
    int32_t music           # a track, or -1
    int32_t next_music      # starts when no fade is going on
    fixed music_fade        # of 100, in a sixtieth of a second
    fixed music_quiet       # how far it has faded, from 0 to 1
    int32_t quake           # pixels
    int32_t lighting
    int64_t failed_moments  # a bit for each of the level's MOMENTS, and then for each of the module's
    LastHit last_hit

# Who is of each type, and who has platforms, as lists of slots. See census.pyx.
cdef struct Census:
    bint is_stale           # a fresh count might differ, or somebody is leaving
    int32_t first[KIND_COUNT]
    int32_t last[KIND_COUNT]
    int32_t headcount[KIND_COUNT]       # corpses left out
    int32_t types_present
    int32_t enrolled        # the length of Scratch.roll
    int32_t platform_count
    int32_t nesting         # of frames entered from within one another
