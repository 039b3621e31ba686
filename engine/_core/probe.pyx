"""Turns on the notes of probe.pxd for one world, and reads them."""

from libc.stdint cimport int32_t

from engine._core.simulation cimport Memory, Simulation
from engine._core.state cimport Handle

LINKS = ("events", "aiScript", "animation script", "referenceBehaviour", "native", "reaction")
CAUSES = ("attack", "throw", "pit", "clock", "own move", "script")


cdef class Notebook:
    """All those of one world share its notes."""

    cdef Simulation simulation
    cdef Notes* notes

    def __cinit__(self, Simulation simulation not None):
        simulation.claim()
        if simulation.notes is None:
            simulation.notes = Memory(sizeof(Notes))
            simulation.sim.notes = simulation.notes.start
        self.simulation = simulation
        self.notes = <Notes*>simulation.sim.notes

    def link(self, Handle handle):
        """One of LINKS; None if the entity had no turn in the last tick played."""
        self.simulation.claim()
        cdef const Entity* entity = find(self.simulation.sim, handle)
        cdef const Turn* turn
        if entity == NULL:
            return None
        turn = &self.notes.turns[slot_of(self.simulation.sim, entity)]
        if turn.generation != entity.generation or turn.tick != self.simulation.sim.world.tick - 1:
            return None
        return LINKS[turn.link]

    def take_harms(self):
        """(player, amount, one of CAUSES, model, slot, tool) for each since the last call."""
        cdef const Harm* harm
        cdef int32_t index
        self.simulation.claim()
        found = []
        for index in range(self.notes.harm_count):
            harm = &self.notes.harms[index]
            found.append((harm.player, harm.amount, CAUSES[harm.cause], harm.model, harm.slot, harm.tool))
        self.notes.harm_count = 0
        return found
