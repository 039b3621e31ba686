# A world is one flat block without pointers: a snapshot is a copy of its used part.
# A field that affects play must also be listed in checksum.pyx.

from libc.stdint cimport int32_t, int64_t, uint32_t, uint64_t

from engine._core.boundary cimport ScriptRunner, Value
from engine._core.fixed cimport fixed
from engine._core.hints cimport likely
from engine._core.openbor.actor cimport Actor, Census, Pilot, Scene
from engine._core.openbor.codes cimport LOCAL_COUNT
from engine._core.tables cimport NONE, Animation, Attack, Level, Model, Side, Tables

cdef enum:
    MAX_ENTITIES = 8192
    MAX_SPAWNS = 4096       # in one tick
    MAX_VISITS = 4000000    # in one tick: entities and boxes that searches and scans look at
    MAX_PLAYERS = 4
    MAX_EVENTS = 256
    CUSTOM_VALUE_COUNT = 10
    STRIKE_MEMORY = 8       # how many recent strikes a victim is immune to
    GRID_COLUMNS = 128      # powers of two
    GRID_ROWS = 8
    SPOT_CELLS = 4096       # a power of two
    DECISION_COUNT = 5
    SCREEN_HEIGHT = 224

# generation * MAX_ENTITIES + slot. Zero is no entity.
ctypedef int64_t Handle

cdef enum Button:
    BUTTON_LEFT = 1
    BUTTON_RIGHT = 2
    BUTTON_UP = 4
    BUTTON_DOWN = 8
    BUTTON_ATTACK = 16
    BUTTON_JUMP = 32
    BUTTON_SPECIAL = 64
    BUTTON_ATTACK2 = 256
    BUTTON_ATTACK3 = 512
    BUTTON_ATTACK4 = 1024

cdef enum Faction:
    FACTION_HEROES
    FACTION_ENEMIES
    FACTION_ITEMS
    FACTION_NEUTRAL         # is never hit
    FACTION_COUNT

# Sets of factions.
cdef enum:
    FIGHTERS = 1 << 0 | 1 << 1
    EVERYTHING = FIGHTERS | 1 << 2

# Entity.status
cdef enum:
    STATUS_VULNERABLE = 1
    STATUS_OBSTACLE = 2
    STATUS_LOOSE = 4
    STATUS_INERT = 0x80

# What a player has asked for. Each is remembered for a few ticks, until a controller takes it.
cdef enum Request:
    REQUEST_ATTACK
    REQUEST_JUMP
    REQUEST_SPECIAL
    REQUEST_BACK_ATTACK
    REQUEST_CHARGE
    REQUEST_DASH
    REQUEST_COUNT

cdef enum Outcome:
    OUTCOME_NONE
    OUTCOME_CLEARED
    OUTCOME_GAME_OVER

# What has happened to an entity in the current tick.
cdef enum Mark:
    MARK_NEWBORN = 1        # waits for the next tick, whichever slot it took
    MARK_CONTACT = 2        # Scratch.contacts holds a hit for it
    MARK_MOVED = 4          # impulses and gravity have acted
    MARK_REACTED = 8
    MARK_RESTARTED = 16     # its animation was set, and stays on that tick until the next
    MARK_STEERED = 32       # a script has set impulse_x, so native steering keeps out
    MARK_SETTLED = 64       # in a module, it has met its floor
    MARK_ANIMATED = 128     # in a module, its frame has had its chance to end

# Fields that are read together lie together, here and in Actor and Traits, so that a crowd fits the caches.
cdef struct Entity:
    # Seldom read.
    int32_t palette
    int32_t follow_since    # tick at which follow_slot was armed
    int32_t max_health
    int32_t lives           # spare health bars
    uint32_t strikes_taken[STRIKE_MEMORY]   # newest first
    int32_t last_hit_tick   # when one of its attacks last landed
    int32_t hits_in_a_row   # taken in one stagger
    uint32_t touch_strike
    int32_t health_owed     # for a special move, paid when it ends

    Side hold_side
    int32_t hold_ticks      # since the hold began or the holder last struck
    int32_t grab_tick       # it cannot be grabbed before this
    fixed anchor_x          # what a throw or a vault is measured from
    fixed anchor_height
    bint thrown             # in flight from a throw
    bint may_land_safely
    int32_t landing_damage

    int32_t status          # an item's bits, as a level file gives them
    int32_t wear            # drops that a weapon has left
    int32_t contents        # the model inside a container, or NONE
    bint contents_for_two
    bint pierces

    int32_t combo_step      # moves of the punch chain played so far
    int32_t combo_tick      # when the latest of them, or a special or a flight, began

    bint boss
    int32_t score           # for defeating it
    int32_t introduction
    int32_t unseen_ticks    # spent off a screen that cannot scroll on
    int32_t decision_weights[DECISION_COUNT]    # a script's, or NONE for those of aiData
    Handle wanted_item
    Handle challengers[2]   # whose turn it is to attack from the left and from the right

    int64_t custom[CUSTOM_VALUE_COUNT]      # thousandths

    # Read in most ticks of a pack.
    int32_t strikes_at      # the set of factions that its attacks hit
    int32_t pit             # the one that it is falling into, or NONE
    bint weightless
    bint animation_over     # from its last tick until another is set
    bint effects_due        # the frame's effects have yet to fire
    int32_t follow_slot     # played when an attack lands, or NONE
    bint accepts_grabs      # its last chain asked whether it was grabbed
    bint defeated
    int32_t aggressiveness
    int32_t planned_move    # counted from the model's first, or NONE

    int32_t mode            # step within the object mode
    int32_t mode_timer
    int32_t reaction_timer  # apart from mode_timer, which a script may be using
    int32_t object_mode
    Faction faction
    int32_t touch_damage    # while thrown: done to whatever it passes through
    bint intangible
    int32_t grace           # ticks of blinking invulnerability
    int32_t pause           # ticks of hit pause left: no animation, movement or native decisions
    int32_t pause_due       # starts with the next tick, so that slot order does not matter

    # Read in most ticks of both kinds of game.
    uint32_t generation     # 0 while the slot is free
    int32_t marks
    bint leaving            # removed at the end of the tick; handles to it work until then
    bint attached           # placed and drawn by its owner
    Handle link             # the other party to a hold
    int32_t slot
    int32_t animation       # index into Tables.animations
    int32_t frame           # index into Tables.frames
    int32_t animation_tick

    fixed x
    fixed depth             # larger is nearer
    fixed height            # up
    fixed velocity_x        # this tick's displacement; cleared by moving
    fixed velocity_depth
    fixed impulse_x         # added every tick
    fixed impulse_depth
    fixed impulse_up
    int32_t facing          # 1 right, -1 left

    int32_t model
    int32_t player          # index, or NONE
    int32_t lifetime        # ticks until it leaves; 0 for no limit
    int32_t health
    uint32_t swing          # a strike's world-wide id is swing + Attack.strike
    Handle weapon
    Handle owner            # who holds, threw or launched it
    uint64_t failed_scripts

    bint passive
    int32_t attack_tick     # native AI starts no attack before this
    fixed goal_x            # where native AI wants to stand, from its target
    fixed goal_depth
    Handle target

    Actor bor               # in a module

cdef struct Player:
    bint joined
    int32_t model
    Handle entity
    Handle opponent         # the last one hit, or hit by
    int32_t lives           # counts the one in play
    int32_t score
    int32_t held
    int32_t pressed         # went down this tick
    int32_t requests[<int>REQUEST_COUNT]    # ticks for which each is still remembered
    int32_t tap_button      # the last direction pressed, left or right
    int32_t tap_tick
    int32_t charge_ticks    # for which attack has been held
    int32_t respawn_timer
    int32_t streak          # hits landed in quick succession
    int32_t streak_tick
    Pilot bor

cdef struct Stage:
    int32_t level
    int32_t camera          # x of the screen's left edge, in whole pixels
    int32_t wave            # the one in progress or awaited
    bint wave_begun
    int32_t next_spawn      # within the wave
    int32_t spawn_wait      # ticks for which next_spawn has been due
    int32_t clock_ticks
    bint boss_met
    int32_t go_timer        # ticks for which the HUD points onward
    Scene bor

cdef struct World:
    int32_t tick
    uint64_t random
    int32_t width
    int32_t difficulty
    bint invincible         # players lose no health
    bint improved           # the Anniversary rules rather than the original ones
    Outcome outcome
    int32_t hits
    int32_t kills
    int64_t script_calls
    uint32_t last_generation
    uint32_t next_swing
    Stage stage
    Player players[MAX_PLAYERS]
    int32_t first_free      # no slot below this one is free
    int32_t slot_count      # every slot from this one on is free, and its memory means nothing
    Entity entities[MAX_ENTITIES]

cdef enum EventKind:
    EVENT_SOUND
    EVENT_SHAKE
    EVENT_NULL_SLOT

cdef struct Event:
    EventKind kind
    int32_t value           # sound, ticks of shaking, or slot
    int32_t model
    int32_t x
    int32_t rate            # of a sound's playback, in percent

# An attack box that overlaps a body, and the overlap in pixels.
cdef struct Contact:
    int32_t attacker
    Attack attack
    uint32_t strike
    int32_t direction       # which way it sends the victim
    int32_t x_min
    int32_t x_max
    int32_t height_min
    int32_t height_max

# Who stands on a patch of floor, if `epoch` is the current one.
cdef struct Spot:
    uint64_t epoch
    int32_t slot

# Worked out from the world, and no part of it.
cdef struct Scratch:
    int32_t roster[<int>FACTION_COUNT][MAX_ENTITIES]    # slots, ascending
    int32_t roster_size[<int>FACTION_COUNT]
    int32_t attackers[MAX_ENTITIES]
    uint64_t epoch          # counts ticks played, and never goes back
    Spot spots[SPOT_CELLS]
    int32_t cell_first[GRID_COLUMNS][GRID_ROWS]
    int32_t cell_next[MAX_ENTITIES]
    Contact contacts[MAX_ENTITIES]                      # by victim
    Census census
    int32_t next_of_type[MAX_ENTITIES]
    int32_t platforms[MAX_ENTITIES]
    int32_t roll[MAX_ENTITIES]                          # slots, with this tick's newcomers last

# The event that a module's script is running for.
cdef struct Occasion:
    uint64_t given          # a bit for each of `locals` that it has
    Value locals[LOCAL_COUNT]

cdef enum Limit:
    LIMIT_ENTITIES
    LIMIT_SPAWNS
    LIMIT_VISITS

# What one tick, or one call between ticks, has used of its limits. No part of the world.
cdef struct Rations:
    int64_t visits
    int32_t spawns
    int32_t chain           # calls within one another, along entities that carry one another
    bint is_waived          # the next spawn may take any free slot, and is not counted
    int32_t told            # a bit for each Limit that this world has met
    void* context
    void (*tell)(void* context, Limit limit, int32_t model) noexcept nogil

# All that a tick works on.
cdef struct Sim:
    const Tables* tables
    const Level* level
    ScriptRunner scripts
    Handle running          # the entity whose script is running
    int32_t script          # which that is
    const Occasion* occasion            # NULL outside a module's events
    int32_t script_depth    # scripts running within one another
    bint is_too_deep        # one more was refused
    bint halted             # a script has ended the run
    void* notes             # see probe.pxd; NULL unless a Probe is watching
    Rations rations
    int32_t event_count
    Event events[MAX_EVENTS]
    Scratch scratch
    World world


cdef inline bint exists(const Entity* entity) noexcept nogil:
    return entity.generation != 0


cdef inline int32_t slot_of(const Sim* sim, const Entity* entity) noexcept nogil:
    return <int32_t>(entity - &sim.world.entities[0])


cdef inline Handle handle_of(const Sim* sim, const Entity* entity) noexcept nogil:
    return <Handle>entity.generation * MAX_ENTITIES + slot_of(sim, entity)


cdef inline Entity* find(Sim* sim, Handle handle) noexcept nogil:
    """The entity that a handle names; NULL for a stale handle or any other number."""
    cdef int32_t slot = <int32_t>(handle & (MAX_ENTITIES - 1))
    cdef Entity* entity = &sim.world.entities[slot]
    if slot < sim.world.slot_count and exists(entity) and handle_of(sim, entity) == handle:
        return entity
    return NULL


cdef inline const Model* model_of(const Sim* sim, const Entity* entity) noexcept nogil:
    return &sim.tables.models[entity.model]


cdef inline const Animation* animation_of(const Sim* sim, const Entity* entity) noexcept nogil:
    return &sim.tables.animations[entity.animation]


cdef inline bint is_fighter(const Entity* entity) noexcept nogil:
    return entity.faction <= FACTION_ENEMIES


cdef inline Faction foes_of(Faction faction) noexcept nogil:
    """Whom it seeks out. An item or an effect looks for the players."""
    return FACTION_ENEMIES if faction == FACTION_HEROES else FACTION_HEROES


cdef inline int32_t roster_size(const Sim* sim, Faction faction) noexcept nogil:
    return sim.scratch.roster_size[<int>faction]


cdef inline Entity* roster_member(Sim* sim, Faction faction, int32_t index) noexcept nogil:
    return &sim.world.entities[sim.scratch.roster[<int>faction][index]]


cdef inline void emit(Sim* sim, EventKind kind, int32_t value, const Entity* source) noexcept nogil:
    """Tells the host of something. Events beyond MAX_EVENTS in one step are dropped."""
    cdef Event* event
    if value == NONE or sim.event_count == MAX_EVENTS:
        return
    event = &sim.events[sim.event_count]
    sim.event_count += 1
    event.kind = kind
    event.value = value
    event.rate = 100
    event.model = source.model if source != NULL else NONE
    event.x = (source.x >> 16) - sim.world.stage.camera if source != NULL else sim.world.width // 2


cdef inline void play_cue(Sim* sim, int32_t cue, const Entity* source) noexcept nogil:
    emit(sim, EVENT_SOUND, sim.tables.cues[cue], source)


cdef inline void renew_rations(Sim* sim) noexcept nogil:
    sim.rations.visits = sim.rations.spawns = sim.rations.is_waived = 0


cdef inline void meet_limit(Sim* sim, Limit limit, int32_t model) noexcept nogil:
    """Tells the host, once for each world. `model` may be NONE."""
    if not sim.rations.told >> limit & 1 and sim.rations.tell != NULL:
        sim.rations.told |= 1 << limit
        sim.rations.tell(sim.rations.context, limit, model)


cdef inline bint may_search(Sim* sim) noexcept nogil:
    """Once it is false, searches find nobody for the rest of the tick."""
    if likely(sim.rations.visits < MAX_VISITS):
        return True
    meet_limit(sim, LIMIT_VISITS, NONE)
    return False


cdef inline int32_t player_count(const Sim* sim) noexcept nogil:
    cdef int32_t index, count = 0
    for index in range(MAX_PLAYERS):
        count += sim.world.players[index].joined
    return count
