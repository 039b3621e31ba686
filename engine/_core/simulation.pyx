"""Owns the memory of one world and offers it to Python. Checks every index that it is given."""

from cpython.exc cimport PyErr_CheckSignals
from cpython.long cimport PyLong_AsLongLongAndOverflow
from cpython.number cimport PyIndex_Check
from cpython.pycapsule cimport PyCapsule_GetPointer, PyCapsule_New
from libc.stdint cimport INT32_MAX, INT32_MIN, int32_t, int64_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy

from engine._core.boundary cimport VERDICT_FATAL, VERDICT_GO_ON, ScriptRunner, Verdict
from engine._core.boxes cimport Bounds, place
from engine._core.checksum cimport checksum
from engine._core.combat cimport STREAK_TICKS
from engine._core.dice cimport scramble
from engine._core.draw cimport Canvas, pack_rgb
from engine._core.fences cimport fence_off
from engine._core.fixed cimport PIXEL
from engine._core.latch cimport Latch, admit, release
from engine._core.port cimport PropertyPort
from engine._core.rations cimport lowest_free_slot
from engine._core.state cimport (
    EVENT_NULL_SLOT, EVENT_SHAKE, EVENT_SOUND, LIMIT_ENTITIES, LIMIT_SPAWNS, LIMIT_VISITS, MAX_ENTITIES,
    MAX_PLAYERS, MAX_SPAWNS, MAX_VISITS, OUTCOME_CLEARED, OUTCOME_GAME_OVER, Entity, Event, EventKind, Handle,
    Limit, Player, Sim, World, exists, find, handle_of,
)
from engine._core.surface cimport Surface
from engine._core.table cimport port_of
from engine._core.tables cimport NONE, ContentTables, Tables

SEATS = MAX_PLAYERS
MOST_ENTITIES, MOST_SPAWNS, MOST_VISITS = MAX_ENTITIES, MAX_SPAWNS, MAX_VISITS
LIMITS = {LIMIT_ENTITIES: "entities", LIMIT_SPAWNS: "spawns", LIMIT_VISITS: "visits"}
OUTCOMES = {OUTCOME_CLEARED: "cleared", OUTCOME_GAME_OVER: "game_over"}

cdef enum:
    TICKS_BETWEEN_SIGNAL_CHECKS = 256
    BRIEF_WORK = 64         # slots times ticks; letting go of the GIL for less would cost more than it gave
    LAST_TICK = 0x7FFF0000 - 1
    LARGE = 2 << 20
    ALWAYS_MAPPED = 32 << 20    # glibc may take less from its heap, and then touches it all to clear it


cdef class Memory:
    """Zeroed, and backed by the system only where it is touched."""

    def __cinit__(self, size_t size):
        cdef size_t taken = size if size < LARGE else max(size, <size_t>ALWAYS_MAPPED)
        self.start = calloc(taken, 1)
        if self.start == NULL:
            raise MemoryError
        fence_off(<char*>self.start + size, taken - size)

    def __dealloc__(self):
        free(self.start)


cdef int check_index(str what, int64_t index, int64_t count) except -1:
    if not 0 <= index < count:
        raise ValueError(f"{what} must be from 0 to {count - 1}, not {index}")
    return 0


cdef int32_t whole(str what, value, int32_t lowest, int32_t highest) except? -1:
    cdef int overflow = 0
    if not PyIndex_Check(value):
        if not (isinstance(value, float) and value.is_integer()):
            raise TypeError(f"{what} must be a whole number, not {type(value).__name__}")
        value = int(value)
    cdef int64_t number = PyLong_AsLongLongAndOverflow(value, &overflow)
    if overflow or not lowest <= number <= highest:
        raise ValueError(f"{what} must be from {lowest} to {highest}")
    return <int32_t>number


cdef Py_ssize_t saved_size(const Sim* sim, bytes saved) except -1:
    """Of the World with which `saved` begins. Its entities are taken on trust."""
    cdef const char* start = saved
    cdef const World* world = <const World*>start
    cdef Py_ssize_t size = <const char*>world.entities - start
    if len(saved) >= size and 0 <= world.slot_count <= MAX_ENTITIES and world.width == sim.world.width:
        size += world.slot_count * sizeof(Entity)
        if len(saved) >= size and 0 <= world.stage.level < sim.tables.level_count:
            return size
    raise ValueError("not a saved world")


cdef tuple in_pixels(Bounds box):
    cdef double pixel = PIXEL
    edges = box.x_min, box.x_max, box.height_min, box.height_max, box.depth_min, box.depth_max
    return tuple([edge / pixel for edge in edges])


cdef Verdict call_host(void* context, bint is_limit, int subject, int detail, int frame) noexcept with gil:
    """The one way from a tick into Python: for a script and its entry, or for a Limit and its model."""
    cdef Simulation simulation = <Simulation>context
    try:
        if not is_limit:
            return simulation.script_host(subject, detail, frame)
        if simulation.limit_host is not None:
            simulation.limit_host(LIMITS[subject], detail, simulation.sim.script_depth > 0)
        return VERDICT_GO_ON
    except BaseException as error:
        simulation.interruption = error
        return VERDICT_FATAL


cdef Verdict run_in_python(void* context, int script, int entry, int frame) noexcept nogil:
    return call_host(context, False, script, entry, frame)


cdef void tell_in_python(void* context, Limit limit, int32_t model) noexcept nogil:
    call_host(context, True, limit, model, 0)


cdef inline void run_ticks(Sim* sim, Tick run_tick, const int32_t* buttons, int64_t count) noexcept nogil:
    while count and not sim.halted:
        run_tick(sim, buttons)
        count -= 1


cdef class Simulation:
    """What worlds of both kinds of game have in common. Each rule set has a subclass."""

    cdef int open(
        self, ContentTables content, int level, uint64_t seed, int width, bint invincible
    ) except -1:
        check_index("level", level, content.tables.level_count)
        self.content = content
        self.memory = Memory(self.memory_size())
        self.sim = <Sim*>self.memory.start
        self.sim.tables = &content.tables
        self.sim.level = &content.tables.levels[level]
        self.sim.scripts = ScriptRunner(<void*>self, run_in_python)
        self.sim.rations.context, self.sim.rations.tell = <void*>self, tell_in_python
        self.latch = Latch.__new__(Latch)
        self.latch.sim = self.sim
        self.port = PropertyPort.__new__(PropertyPort)
        self.port.latch = self.latch
        self.port.port = port_of(self.sim)
        self.port.owner = (self.memory, content)

        cdef World* world = &self.sim.world
        world.stage.level = level
        world.random = scramble(seed)
        world.width = width
        world.invincible = invincible
        world.next_swing = 1    # 0 is an empty place in Entity.strikes_taken
        return 0

    cdef size_t memory_size(self) noexcept:
        return sizeof(Sim)

    cdef int claim(self) except -1:
        return admit(self.latch)

    def use_content(self, ContentTables content not None):
        """The world makes no sense until restore() or a Handover has put one of this content in its place."""
        self.claim()
        self.content = content
        self.sim.tables = &content.tables
        self.port.owner = (self.memory, content)

    def script_runner(self):
        """A capsule of whatever runs scripts now, for a native host to copy and wrap."""
        return PyCapsule_New(&self.sim.scripts, "beltline.ScriptRunner", NULL)

    def use_native_host(self, host):
        """From now on scripts are run through `host.capsule()`, a C `ScriptRunner`, not `script_host`."""
        self.sim.scripts = (<ScriptRunner*>PyCapsule_GetPointer(host.capsule(), "beltline.ScriptRunner"))[0]
        self.native_host = host, self.native_host     # the new one may wrap the old

    def step(self, tuple buttons not None, count):
        """Returns whether the host has something to attend to: a halt, or a null slot."""
        cdef int32_t[MAX_PLAYERS] held
        cdef int64_t batch, ticks
        cdef Py_ssize_t index
        if len(buttons) > MAX_PLAYERS:
            raise ValueError(f"step() takes buttons for at most {SEATS} players")
        ticks = whole("ticks", count, 0, LAST_TICK - self.sim.world.tick)
        for index in range(MAX_PLAYERS):
            held[index] = 0
        for index in range(len(buttons)):
            held[index] = whole("buttons", buttons[index], INT32_MIN, INT32_MAX)
        self.latch.take()
        try:
            self.sim.event_count = 0
            while ticks and not self.sim.halted:
                batch = min(ticks, <int64_t>TICKS_BETWEEN_SIGNAL_CHECKS)
                ticks -= batch
                if batch * self.sim.world.slot_count < BRIEF_WORK:
                    run_ticks(self.sim, self.run_tick, held, batch)
                else:
                    with nogil:
                        run_ticks(self.sim, self.run_tick, held, batch)
                PyErr_CheckSignals()
        finally:
            release(self.latch)
        if self.interruption is not None:
            error, self.interruption = self.interruption, None
            raise error
        for index in range(self.sim.event_count):
            if self.sim.events[index].kind == EVENT_NULL_SLOT:
                return True
        return self.sim.halted

    cdef list events(self, EventKind kind):
        cdef const Event* events = self.sim.events
        cdef int32_t index
        self.claim()
        return [events[index] for index in range(self.sim.event_count) if events[index].kind == kind]

    def sounds(self):
        """(sound, screen x, rate) for each of the last step."""
        return [(event["value"], event["x"], event["rate"]) for event in self.events(EVENT_SOUND)]

    def shakes(self):
        """(ticks, screen x) for each of the last step."""
        return [(event["value"], event["x"]) for event in self.events(EVENT_SHAKE)]

    def null_slots(self):
        """(model, slot) for each null slot played in the last step."""
        return [(event["model"], event["value"]) for event in self.events(EVENT_NULL_SLOT)]

    cdef int check_spawn(self, int model, int player) except -1:
        self.claim()
        check_index("model", model, self.content.tables.model_count)
        if player != NONE:
            check_index("player", player, MAX_PLAYERS)
            if find(self.sim, self.sim.world.players[player].entity) != NULL:
                raise ValueError(f"player {player} is in play already")
        return 0

    cdef int check_join(self, int player, int model) except -1:
        self.check_spawn(model, NONE)
        check_index("player", player, MAX_PLAYERS)
        if self.sim.world.players[player].lives:
            raise ValueError(f"player {player} is in play already")
        return 0

    cdef int make_room(self) except -1:
        """For the next spawn, which may take any slot."""
        if lowest_free_slot(&self.sim.world) == MAX_ENTITIES:
            raise ValueError(f"a world holds at most {MOST_ENTITIES} entities")
        self.sim.rations.is_waived = True
        return 0

    cdef Handle handle_of_newcomer(self, const Entity* entity) except 0:
        if entity == NULL:
            raise ValueError("that model has nothing to show")
        return handle_of(self.sim, entity)

    cdef int32_t streak_ticks(self) noexcept:
        return STREAK_TICKS

    cdef void restored(self) noexcept:
        pass

    cdef int paint(self, Canvas* canvas) except -1:
        raise NotImplementedError

    def handles(self):
        cdef const World* world = &self.sim.world
        cdef int32_t slot
        self.claim()
        return [
            handle_of(self.sim, &world.entities[slot])
            for slot in range(world.slot_count) if exists(&world.entities[slot])
        ]

    def locate(self, Handle handle):
        """(model, x, depth, height) with exact pixels, or None if the entity has left."""
        self.claim()
        cdef const Entity* entity = find(self.sim, handle)
        cdef double pixel = PIXEL
        if entity == NULL:
            return None
        return entity.model, entity.x / pixel, entity.depth / pixel, entity.height / pixel

    def boxes(self, Handle handle):
        """(damage, bounds) for each box of its frame, in exact pixels; a body has None for damage."""
        self.claim()
        cdef const Entity* entity = find(self.sim, handle)
        cdef const Tables* tables = self.sim.tables
        cdef int32_t first, index
        if entity == NULL:
            return []
        first = tables.frames.first_body[entity.frame]
        found = [
            (None, in_pixels(place(&tables.bodies[first + index], entity)))
            for index in range(tables.frames.body_count[entity.frame])
        ]
        first = tables.frames.first_attack[entity.frame]
        for index in range(first, first + tables.frames.attack_count[entity.frame]):
            found.append((tables.attacks[index].damage, in_pixels(place(&tables.attacks[index].box, entity))))
        return found

    def seat(self, int index):
        """(model, entity, opponent, lives, score, streak), or None if nobody has joined there."""
        self.claim()
        check_index("player", index, MAX_PLAYERS)
        cdef const Player* player = &self.sim.world.players[index]
        if not player.joined:
            return None
        streak = player.streak if self.sim.world.tick - player.streak_tick <= self.streak_ticks() else 0
        return player.model, player.entity, player.opponent, player.lives, player.score, streak

    @property
    def halted(self):
        return self.sim.halted

    @property
    def tick(self):
        return self.sim.world.tick

    @property
    def outcome(self):
        return OUTCOMES.get(self.sim.world.outcome)

    @property
    def level(self):
        return self.sim.world.stage.level

    @property
    def hits(self):
        return self.sim.world.hits

    @property
    def kills(self):
        return self.sim.world.kills

    @property
    def script_calls(self):
        return self.sim.world.script_calls

    @property
    def camera(self):
        return self.sim.world.stage.camera

    @property
    def boss_met(self):
        return self.sim.world.stage.boss_met

    @property
    def go_timer(self):
        return self.sim.world.stage.go_timer

    def checksum(self):
        self.claim()
        return checksum(self.sim)

    def save(self):
        cdef const char* start = <const char*>&self.sim.world
        self.claim()
        return start[:<const char*>&self.sim.world.entities[self.sim.world.slot_count] - start]

    def restore(self, bytes saved not None):
        """`saved` must come from save() on a simulation of the same content and width."""
        self.claim()
        if saved_size(self.sim, saved) != len(saved):
            raise ValueError("not a saved world")
        memcpy(&self.sim.world, <const char*>saved, len(saved))
        self.sim.level = &self.content.tables.levels[self.sim.world.stage.level]
        self.sim.event_count = 0
        self.sim.halted = False
        self.restored()

    cdef Canvas canvas_for(self, Py_ssize_t rgb_size) except *:
        cdef Py_ssize_t area = self.sim.world.width * self.height
        if rgb_size != area * 3:
            raise ValueError("the buffer does not fit the screen")
        if self.canvas is None:
            self.canvas = Memory(area * sizeof(uint32_t))
        return Canvas(<uint32_t*>self.canvas.start, self.sim.world.width, self.height)

    def draw_surface(self):
        cdef Surface surface = Surface.__new__(Surface, self.sim.world.width, self.height)
        with self.latch:
            self.paint(&surface.canvas)
        return surface

    def draw(self, bytearray rgb not None):
        cdef Canvas canvas = self.canvas_for(len(rgb))
        cdef unsigned char* target = rgb
        with memoryview(rgb), self.latch:   # the view keeps another thread from resizing it
            self.paint(&canvas)
            with nogil:
                pack_rgb(&canvas, target)
