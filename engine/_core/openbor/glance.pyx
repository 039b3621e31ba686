"""Tells cheaply whether what a HUD shows of a module's world has changed."""

from cpython.bytearray cimport PyByteArray_Resize
from libc.stdint cimport int32_t, int64_t
from libc.string cimport memcpy, strlen

from engine._core.boundary cimport VALUE_NIL, VALUE_TEXT, Port, Value
from engine._core.openbor.basics cimport course_of
from engine._core.openbor.stage cimport clock_reading
from engine._core.simulation cimport Simulation
from engine._core.state cimport MAX_PLAYERS, Entity, Handle, Player, Sim, World, find

cdef enum:
    USUAL_SIZE = 512


cdef class Notes:
    cdef bytearray block
    cdef Py_ssize_t size

    def __cinit__(self):
        self.block = bytearray(USUAL_SIZE)

    cdef int add(self, const void* data, Py_ssize_t size) except -1:
        if self.size + size > len(self.block):
            PyByteArray_Resize(self.block, 2 * (self.size + size))
        memcpy(<char*>self.block + self.size, data, size)
        self.size += size
        return 0

    cdef int add_number(self, int64_t number) except -1:
        return self.add(&number, sizeof(number))

    cdef int add_entity(self, Port* port, Handle handle, tuple members) except -1:
        cdef Value value
        if find(<Sim*>port.sim, handle) == NULL:
            return self.add_number(0)
        self.add_number(handle)
        for member in members:
            if port.read(port.sim, handle, member, &value) != NULL:
                raise ValueError(f"member {member} is no field of an entity")
            if value.kind == VALUE_TEXT:
                self.add(value.text, strlen(value.text) + 1)
            else:
                self.add_number(0 if value.kind == VALUE_NIL else value.integer)
        return 0


def glance(Simulation simulation not None, tuple members not None):
    """Bytes that change when a seat does, or one of the `members` of its entity, weapon or opponent.

    None of those may be a float. The clock, the way on and whether players may join count too.
    """
    cdef Notes notes = Notes.__new__(Notes)
    cdef Port* port = &simulation.port.port
    cdef Sim* sim = simulation.sim
    cdef const Player* player
    cdef const Entity* entity
    cdef int32_t seat, tick = sim.world.tick
    simulation.claim()
    notes.add_number(clock_reading(sim) if sim.level.clock > 0 else 0)
    notes.add_number(tick < sim.world.stage.bor.time_over_time)
    notes.add_number(sim.world.stage.bor.closed_to_joiners)
    notes.add_number(course_of(sim).scroll)
    for seat in range(MAX_PLAYERS):
        player = &sim.world.players[seat]
        notes.add_number(player.lives if player.joined else 0)
        if not (player.joined and player.lives):
            continue
        notes.add_number(player.score)
        notes.add_number(player.streak if tick - player.streak_tick <= simulation.streak_ticks() else 0)
        notes.add_number(player.bor.best_streak)
        notes.add_number(player.bor.pickup if tick < player.bor.pickup_time else -1)
        notes.add_entity(port, player.entity, members)
        entity = find(sim, player.entity)
        notes.add_entity(port, entity.weapon if entity != NULL else 0, members)
        notes.add_entity(port, player.opponent, members)
    return (<char*>notes.block)[:notes.size]


def seats_with_pickups(Simulation simulation not None):
    cdef const World* world = &simulation.sim.world
    cdef int32_t seat
    return [
        seat for seat in range(MAX_PLAYERS)
        if world.players[seat].joined and world.tick < world.players[seat].bor.pickup_time
    ]
