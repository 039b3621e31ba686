"""Moves a world from one edition of its game to another. Each rule set has a subclass.

Nothing else checks the indices that a world holds, so each must be carried over or reset here.
"""

from libc.stdint cimport int32_t, int64_t
from libc.string cimport memcpy

from engine._core.probe cimport Harm, Notes
from engine._core.simulation cimport Simulation, check_index
from engine._core.state cimport MAX_PLAYERS, Entity, Event, Sim, exists, handle_of
from engine._core.tables cimport NONE, ContentTables


def save_events(Simulation simulation not None):
    return (<const char*>simulation.sim.events)[:simulation.sim.event_count * sizeof(Event)]


def restore_events(Simulation simulation not None, bytes saved not None):
    """`saved` must come from save_events()."""
    memcpy(simulation.sim.events, <const char*>saved, len(saved))
    simulation.sim.event_count = len(saved) // sizeof(Event)


cdef class Handover:
    """`models` and `scripts` give the new number for each old one, or NONE.

    A script that has changed has none. `level` is the new number of the world's level.
    """

    def __init__(
        self, ContentTables old not None, ContentTables new not None, list models not None,
        list scripts not None, int level,
    ):
        check_index("level", level, new.tables.level_count)
        self.old_content, self.new_content = old, new
        self.old, self.new = &old.tables, &new.tables
        self.models, self.scripts, self.level = models, scripts, level

    cdef int32_t model_for(self, int64_t model) except -2:
        return self.models[model] if 0 <= model < len(self.models) else NONE

    cdef int32_t script_for(self, int32_t script) except -2:
        return self.scripts[script] if 0 <= script < len(self.scripts) else NONE

    cdef int carry(self, Sim* sim) except -1:
        raise NotImplementedError

    cdef Entity* stand_in(self, Sim* sim, int32_t model) noexcept:
        return NULL

    def lost_fighter(self, Simulation simulation not None):
        """The old number of a model that a player needs and that has gone, or None."""
        cdef int32_t seat
        for seat in range(MAX_PLAYERS):
            player = &simulation.sim.world.players[seat]
            if player.joined and self.model_for(player.model) == NONE:
                return player.model
        return None

    def apply(self, Simulation simulation not None):
        """To a world of the old content, with no lost fighter, whose simulation has been given the new."""
        cdef Sim* sim = simulation.sim
        cdef int32_t seat
        simulation.claim()
        if sim.tables != self.new:
            raise ValueError("the simulation must have the new content")
        sim.level = &self.new.levels[self.level]
        for seat in range(MAX_PLAYERS):
            if sim.world.players[seat].joined or sim.world.players[seat].model:
                sim.world.players[seat].model = max(self.model_for(sim.world.players[seat].model), 0)
        sim.halted = True   # so that no script runs
        try:
            self.carry(sim)
        finally:
            sim.halted = False
            sim.event_count = 0

    def renumber_notes(self, Simulation simulation not None):
        """Those that a probe has yet to read."""
        cdef Notes* notes = <Notes*>simulation.sim.notes
        cdef Harm* harm
        cdef int32_t index
        for index in range(notes.harm_count if notes != NULL else 0):
            harm = &notes.harms[index]
            harm.model, harm.tool = self.model_for(harm.model), self.model_for(harm.tool)
            if self.new.module != NULL and harm.slot >= self.new.module.slot_name_count:
                harm.slot = NONE

    def begin_rehearsal(self, Simulation simulation not None, int model):
        """Lets a script's top level run between ticks, for an entity of `model` unless that is NONE.

        It sets off no other script. Follow it with end_rehearsal(), and restore the world.
        """
        cdef Sim* sim = simulation.sim
        cdef const Entity* entity
        cdef int32_t slot
        simulation.claim()
        sim.halted = True
        if model == NONE:
            return
        check_index("model", model, sim.tables.model_count)
        for slot in range(sim.world.slot_count):
            entity = &sim.world.entities[slot]
            if exists(entity) and entity.model == model:
                break
        else:
            entity = self.stand_in(sim, model)
        sim.running = handle_of(sim, entity) if entity != NULL else 0

    def end_rehearsal(self, Simulation simulation not None):
        simulation.sim.running = 0
        simulation.sim.halted = False
