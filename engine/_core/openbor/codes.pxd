# The numbers that module content is compiled to. Names follow the words of the module files.

# Animation slots. A family's first member has the family's slot; see numbered() for the others.
cpdef enum:
    ANI_IDLE = 1            # scripts take an animation of 0 for none
    ANI_WALK
    ANI_BACKWALK
    ANI_UP
    ANI_DOWN
    ANI_ATTACK
    ANI_FREESPECIAL
    ANI_FOLLOW
    ANI_PAIN                # from here on, numbered by attack type
    ANI_BACKPAIN
    ANI_FALL
    ANI_BACKFALL
    ANI_DEATH
    ANI_BACKDEATH
    ANI_RISE
    ANI_BACKRISE
    ANI_RISEATTACK
    ANI_BACKRISEATTACK
    ANI_BLOCKPAIN
    ANI_BACKBLOCKPAIN
    FAMILY_COUNT
    FIRST_NUMBERED = 128

cpdef enum:
    ANI_WAITING = 21
    ANI_SELECT
    ANI_SELECTIN
    ANI_SELECTOUT
    ANI_SPAWN
    ANI_RESPAWN
    ANI_SLEEP
    ANI_FAINT
    ANI_EDGE
    ANI_BACKEDGE
    ANI_TURN
    ANI_RUN
    ANI_BACKRUN
    ANI_DODGE
    ANI_SLIDE
    ANI_RUNSLIDE
    ANI_DUCK
    ANI_DUCKING
    ANI_DUCKRISE
    ANI_DUCKATTACK
    ANI_JUMP
    ANI_JUMPDELAY
    ANI_JUMPLAND
    ANI_FORWARDJUMP
    ANI_RUNJUMP
    ANI_WALKOFF
    ANI_LAND
    ANI_JUMPATTACK
    ANI_JUMPATTACK2
    ANI_JUMPATTACK3
    ANI_JUMPFORWARD
    ANI_RUNJUMPATTACK
    ANI_JUMPSPECIAL
    ANI_JUMPCANT
    ANI_CANT
    ANI_RUNATTACK
    ANI_UPPER
    ANI_THROWATTACK
    ANI_CHARGEATTACK
    ANI_ATTACKUP
    ANI_ATTACKDOWN
    ANI_ATTACKFORWARD
    ANI_ATTACKBACKWARD
    ANI_ATTACKBOTH
    ANI_SPECIAL
    ANI_SPECIAL2
    ANI_CHARGE
    ANI_GET
    ANI_BLOCK
    ANI_BLOCKSTART
    ANI_BLOCKRELEASE
    ANI_GUARDBREAK
    ANI_CHIPDEATH
    ANI_HITWALL
    ANI_HITPLATFORM
    ANI_HITOBSTACLE
    ANI_GRAB
    ANI_BACKGRAB
    ANI_THROW
    ANI_VAULT
    ANI_VAULT2
    ANI_GRABATTACK
    ANI_GRABATTACK2
    ANI_GRABBACKWARD
    ANI_GRABBACKWARD2
    ANI_GRABFORWARD
    ANI_GRABFORWARD2
    ANI_GRABDOWN
    ANI_GRABDOWN2
    ANI_GRABUP
    ANI_GRABUP2
    ANI_GRABTURN
    ANI_GRABWALK
    ANI_GRABWALKUP
    ANI_GRABWALKDOWN
    ANI_GRABBACKWALK
    ANI_GRABBED
    ANI_GRABBEDTURN
    ANI_GRABBEDWALK
    ANI_GRABBEDWALKUP
    ANI_GRABBEDWALKDOWN
    ANI_GRABBEDBACKWALK
    ANI_VICTORY
    ANI_LOSE

# Attack types.
cpdef enum:
    HURT_NORMAL
    HURT_BLAST
    HURT_BURN
    HURT_FREEZE
    HURT_SHOCK
    HURT_STEAL
    HURT_LAND
    HURT_BOSS_DEATH         # from here to HURT_TIMEOVER, invincibility is no help
    HURT_ITEM
    HURT_LIFESPAN
    HURT_LOSE
    HURT_PIT
    HURT_SUB_ENTITY_PARENT_KILL
    HURT_SUB_ENTITY_UNSUMMON
    HURT_TIMEOVER
    HURT_NORMAL2            # normal3 is the next, and so on

# Entity types.
cpdef enum:
    TYPE_NONE = 1 << 0
    TYPE_PLAYER = 1 << 1
    TYPE_ENEMY = 1 << 2
    TYPE_NPC = 1 << 3
    TYPE_ITEM = 1 << 4
    TYPE_OBSTACLE = 1 << 5
    TYPE_TRAP = 1 << 6
    TYPE_PROJECTILE = 1 << 7
    TYPE_PSHOT = 1 << 8
    TYPE_STEAMER = 1 << 9
    TYPE_TEXT = 1 << 10
    TYPE_ENDLEVEL = 1 << 11
    TYPE_PANEL = 1 << 12
    KIND_COUNT = 13
    ALL_TYPES = (1 << 13) - 1

cpdef enum:
    SUBTYPE_NONE
    SUBTYPE_BIKER
    SUBTYPE_NOTGRAB
    SUBTYPE_ARROW
    SUBTYPE_TOUCH
    SUBTYPE_WEAPON
    SUBTYPE_NOSKIP
    SUBTYPE_FLYDIE
    SUBTYPE_BOTH
    SUBTYPE_PROJECT
    SUBTYPE_FOLLOW
    SUBTYPE_CHASE

# Faction groups: the letters a to z are bits 0 to 25.
cpdef enum:
    GROUP_LETTERS = (1 << 26) - 1
    GROUP_NEUTRAL = 1 << 26
    GROUP_NO_COPY = 1 << 27
    GROUP_PLAYER_VERSES = 1 << 28
    GROUP_TYPE_EXCLUSIVE = 1 << 29      # only the types count
    GROUP_TYPE_INCLUSIVE = 1 << 30      # the types count as well

cpdef enum:
    MOVE_NO_ADJUST_BASE = 1 << 0
    MOVE_NO_FLIP = 1 << 1
    MOVE_NO_HIT_HEAD = 1 << 2
    MOVE_NO_MOVE = 1 << 3
    MOVE_PROJECTILE_BASE_DIE = 1 << 4
    MOVE_PROJECTILE_WALL_BOUNCE = 1 << 5
    MOVE_SUBJECT_TO_BASEMAP = 1 << 6
    MOVE_SUBJECT_TO_GRAVITY = 1 << 7
    MOVE_SUBJECT_TO_HOLE = 1 << 8
    MOVE_SUBJECT_TO_MAX_Z = 1 << 9
    MOVE_SUBJECT_TO_MIN_Z = 1 << 10
    MOVE_SUBJECT_TO_OBSTACLE = 1 << 11
    MOVE_SUBJECT_TO_PLATFORM = 1 << 12
    MOVE_SUBJECT_TO_SCREEN = 1 << 13
    MOVE_SUBJECT_TO_WALL = 1 << 14
    CONSTRAINTS_WRITTEN = 1 << 15       # by the model, and not just the defaults of its type

# The walk-off flags are the first seven jump flags, shifted.
cpdef enum:
    AIR_JUMP_TURN = 1 << 0
    AIR_JUMP_X_ADJUST = 1 << 1
    AIR_JUMP_X_MOVE = 1 << 2
    AIR_JUMP_X_STOP = 1 << 3
    AIR_JUMP_Z_ADJUST = 1 << 4
    AIR_JUMP_Z_MOVE = 1 << 5
    AIR_JUMP_Z_STOP = 1 << 6
    AIR_WALKOFF_TURN = 1 << 7
    AIR_WALKOFF_X_ADJUST = 1 << 8
    AIR_WALKOFF_X_MOVE = 1 << 9
    AIR_WALKOFF_X_STOP = 1 << 10
    AIR_WALKOFF_Z_ADJUST = 1 << 11
    AIR_WALKOFF_Z_MOVE = 1 << 12
    AIR_WALKOFF_Z_STOP = 1 << 13
    AIR_JUMP_DISABLE = 1 << 14
    AIR_JUMP_Y_STOP = 1 << 15
    AIR_JUMP_Z_INITIAL = 1 << 16
    WALKOFF_SHIFT = 7

# Four sets of directions, each in the order of the buttons' bits.
cpdef enum:
    RUN_X_LEFT_ENABLED = 1 << 0
    RUN_X_RIGHT_ENABLED = 1 << 1
    RUN_Z_UP_ENABLED = 1 << 2
    RUN_Z_DOWN_ENABLED = 1 << 3
    RUN_X_LEFT_INITIAL = 1 << 4
    RUN_X_RIGHT_INITIAL = 1 << 5
    RUN_Z_UP_INITIAL = 1 << 6
    RUN_Z_DOWN_INITIAL = 1 << 7
    RUN_X_LEFT_DASH_COMMAND = 1 << 8
    RUN_X_RIGHT_DASH_COMMAND = 1 << 9
    RUN_Z_UP_DASH_COMMAND = 1 << 10
    RUN_Z_DOWN_DASH_COMMAND = 1 << 11
    RUN_X_LEFT_DASH_FIXED = 1 << 12
    RUN_X_RIGHT_DASH_FIXED = 1 << 13
    RUN_Z_UP_DASH_FIXED = 1 << 14
    RUN_Z_DOWN_DASH_FIXED = 1 << 15
    RUN_LAND = 1 << 16

cpdef enum:
    AIMOVE_CHASEX = 1 << 0
    AIMOVE_CHASEZ = 1 << 1
    AIMOVE_AVOIDX = 1 << 2
    AIMOVE_AVOIDZ = 1 << 3
    AIMOVE_WANDER = 1 << 4
    AIMOVE_BIKER = 1 << 5
    AIMOVE_ARROW = 1 << 6
    AIMOVE_STAR = 1 << 7
    AIMOVE_BOMB = 1 << 8
    AIMOVE_NOMOVE = 1 << 9
    AIMOVE_IGNOREHOLES = 1 << 10
    AIMOVE_NOTARGETIDLE = 1 << 11

cpdef enum:
    AIATTACK_NORMAL
    AIATTACK_ALWAYS
    AIATTACK_NOATTACK

cpdef enum:
    PAIN_BACK_PAIN = 1 << 0
    PAIN_FALL_DISABLE = 1 << 1
    PAIN_FALL_DISABLE_AIR = 1 << 2
    PAIN_PAIN_DISABLE = 1 << 3

cpdef enum:
    BLOCK_ACTIVE = 1 << 0
    BLOCK_BACK = 1 << 1
    BLOCK_DISABLED = 1 << 2
    BLOCK_HOLD_IMPACT = 1 << 3
    BLOCK_HOLD_INFINITE = 1 << 4

# What a blocked hit's damage comes out of.
cpdef enum:
    CHIP_HP
    CHIP_MP_FIRST
    CHIP_MP_ONLY
    CHIP_BOTH

# Each flag for a death in the air is its flag for the ground, shifted.
cpdef enum:
    DEATH_BLINK_DEATH_GROUND = 1 << 0
    DEATH_BLINK_FALL_GROUND = 1 << 1
    DEATH_BLINK_REMOVE_GROUND = 1 << 2
    DEATH_DEATH_GROUND = 1 << 3
    DEATH_FALL_LAND_GROUND = 1 << 4
    DEATH_FALL_LIE_GROUND = 1 << 5
    DEATH_REMOVE_CORPSE_GROUND = 1 << 6
    DEATH_REMOVE_VANISH_GROUND = 1 << 7
    DEATH_BLINK_DEATH_AIR = 1 << 8
    DEATH_BLINK_FALL_AIR = 1 << 9
    DEATH_BLINK_REMOVE_AIR = 1 << 10
    DEATH_DEATH_AIR = 1 << 11
    DEATH_FALL_LAND_AIR = 1 << 12
    DEATH_FALL_LIE_AIR = 1 << 13
    DEATH_REMOVE_CORPSE_AIR = 1 << 14
    DEATH_REMOVE_VANISH_AIR = 1 << 15
    DEATH_SOURCE_MODEL = 1 << 16
    MIDAIR_SHIFT = 8

# When a weapon is dropped.
cpdef enum:
    LOSS_DAMAGE = 1 << 0
    LOSS_DEATH = 1 << 1
    LOSS_FALL = 1 << 2
    LOSS_GRABBED = 1 << 3
    LOSS_GRABBING = 1 << 4
    LOSS_LAND_DAMAGE = 1 << 5
    LOSS_PAIN = 1 << 6
    LOSS_STAGE = 1 << 7                 # kept until the level ends

cpdef enum:
    SHADOW_BASE_PLATFORM = 1 << 0
    SHADOW_BASE_STATIC = 1 << 1
    SHADOW_DISABLED = 1 << 2
    SHADOW_REPLICA_AIR = 1 << 3
    SHADOW_REPLICA_GROUND = 1 << 4
    SHADOW_STATIC_AIR = 1 << 5
    SHADOW_STATIC_GROUND = 1 << 6

# Which way a hit or a launch turns an entity, as seen from the other party.
cpdef enum:
    TURN_NONE
    TURN_SAME
    TURN_OPPOSITE
    TURN_LEFT
    TURN_RIGHT
    TURN_TOWARD
    TURN_AWAY

cpdef enum:
    FACING_FREE
    FACING_RIGHT
    FACING_LEFT
    FACING_LEVEL

# What must be true of a hit for a follow-up or a counter to start.
cpdef enum:
    WHEN_BLOCKED = 1 << 0
    WHEN_UNBLOCKED = 1 << 1
    WHEN_BLOCKABLE = 1 << 2
    WHEN_SURVIVED = 1 << 3
    WHEN_HOSTILE = 1 << 4               # the one who was hit is hostile to the attacker
    WHEN_FOE = 1 << 5                   # the attacker is hostile to the one who was hit
    WHEN_GRABBABLE = 1 << 6
    WHEN_FRONTAL = 1 << 7
    WHEN_NOT_FREEZING = 1 << 8

cpdef enum:
    COST_MP_THEN_HP
    COST_MP_ONLY
    COST_HP_ONLY

cpdef enum:
    GROUND_SPARED
    GROUND_ALSO
    GROUND_ONLY

# Recursive damage.
cpdef enum:
    DRAIN_HP = 1 << 0
    DRAIN_MP = 1 << 1
    DRAIN_NON_LETHAL = 1 << 2

# Colour sets that a model names. An attack asks for one as -1 - its number.
cpdef enum:
    TINT_FREEZE
    TINT_BURN
    TINT_KO
    TINT_SHOCK
    TINT_COUNT

# Keys of a command move, beyond the bits of `Button`.
cpdef enum:
    KEY_FORWARD = 1 << 11
    KEY_BACKWARD = 1 << 12
    LONGEST_COMMAND = 24
    LONGEST_CHAIN = 12

# The button that gives the special move.
cpdef enum:
    SPECIAL_ON_SPECIAL
    SPECIAL_ON_ATTACK_AND_JUMP
    SPECIAL_ON_ATTACK2
    SPECIAL_ON_ATTACK3
    SPECIAL_ON_ATTACK4

# The sounds with fixed names.
cpdef enum:
    SOUND_GO
    SOUND_BLOCK
    SOUND_FALL
    SOUND_GET
    SOUND_MONEY
    SOUND_JUMP
    SOUND_INDIRECT
    SOUND_PUNCH
    SOUND_1UP
    SOUND_TIMEOVER
    SOUND_BIKE
    SOUND_COUNT

# Where a level scrolls. Up and down scroll by themselves.
cpdef enum:
    SCROLL_RIGHT
    SCROLL_LEFT
    SCROLL_OUT
    SCROLL_IN
    SCROLL_UP
    SCROLL_DOWN

cpdef enum:
    GOAL_ENEMIES
    GOAL_BONUS              # items and obstacles too; the clock ends it well
    GOAL_SHOWCASE           # only an `endlevel` model or the clock ends it

# What a level's event does with its `values`.
cpdef enum:
    STEP_SPAWN              # an Arrival
    STEP_WAIT
    STEP_GROUP              # least, most
    STEP_MUSIC              # track
    STEP_MUSIC_FADE         # 16.16
    STEP_JOIN               # 1 to allow, 0 to forbid
    STEP_SCROLL_X           # least, most
    STEP_SCROLL_Z           # least, most
    STEP_BLOCKADE
    STEP_LIGHTING           # a number that the view knows
    STEP_COUNT

# The events that a model's scripts are hooked to.
cpdef enum:
    HOOK_ANIMATION
    HOOK_UPDATE
    HOOK_THINK
    HOOK_KEY
    HOOK_ONDRAW
    HOOK_ONSPAWN
    HOOK_ONKILL
    HOOK_ONMODELCOPY
    HOOK_ONDOATTACK
    HOOK_DIDHIT
    HOOK_DIDBLOCK
    HOOK_TAKEDAMAGE
    HOOK_ONPAIN
    HOOK_ONFALL
    HOOK_ONDEATH
    HOOK_ONBLOCKS           # this and HOOK_ONMOVEX are each followed by their twin for depth
    HOOK_ONBLOCKZ
    HOOK_ONBLOCKW
    HOOK_ONBLOCKP
    HOOK_ONBLOCKO
    HOOK_ONBLOCKA
    HOOK_INHOLE
    HOOK_ONMOVEX
    HOOK_ONMOVEZ
    HOOK_ONMOVEA
    MODEL_HOOKS

# Those of a level's and the module's. Each that ends in 1 is followed by those of the other players.
cpdef enum:
    MOMENT_LOADING
    MOMENT_LEVEL
    MOMENT_ENDLEVEL
    MOMENT_UPDATE
    MOMENT_UPDATED
    MOMENT_INPUTALL
    MOMENT_KEYALL
    MOMENT_TIMETICK
    MOMENT_KEY1 = 8
    MOMENT_SCORE1 = 12
    MOMENT_JOIN1 = 16
    MOMENT_RESPAWN1 = 20
    MOMENT_DIE1 = 24
    MOMENTS = 28

cpdef enum:
    PLANE_X
    PLANE_Y
    PLANE_Z

# What getlocalvar() may give, by the event.
cpdef enum:
    LOCAL_ANIMNUM
    LOCAL_FRAME
    LOCAL_ANIMHANDLE
    LOCAL_ATTACKER
    LOCAL_DAMAGETAKER
    LOCAL_OTHER
    LOCAL_DAMAGE
    LOCAL_DROP
    LOCAL_ATTACKTYPE
    LOCAL_NOBLOCK
    LOCAL_GUARDCOST
    LOCAL_JUGGLECOST
    LOCAL_PAUSEADD
    LOCAL_TAG
    LOCAL_BLOCKED
    LOCAL_WHICH
    LOCAL_ATTACK_ID
    LOCAL_RESET
    LOCAL_HEIGHT
    LOCAL_DEPTH
    LOCAL_TYPE
    LOCAL_INDEX
    LOCAL_PLANE
    LOCAL_PLATFORM
    LOCAL_OBSTACLE
    LOCAL_PLAYER
    LOCAL_SCORE
    LOCAL_TIME
    LOCAL_GOTIME
    LOCAL_VALUE
    LOCAL_MAX
    LOCAL_SPAWNX
    LOCAL_SPAWNZ
    LOCAL_SPAWNA
    LOCAL_SPAWNAT
    LOCAL_ISCOPY
    LOCAL_LOCALCLEAR
    LOCAL_COUNT


cdef inline int numbered(int family, int number) noexcept nogil:
    """`number` counts from 0, or is an attack type."""
    return FIRST_NUMBERED + (number - 1) * FAMILY_COUNT + family if number else family


cdef inline int family_of(int slot) noexcept nogil:
    """A slot outside every family is its own."""
    return (slot - FIRST_NUMBERED) % FAMILY_COUNT if slot >= FIRST_NUMBERED else slot
