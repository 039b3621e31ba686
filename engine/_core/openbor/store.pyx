"""Copies a compiled module into the flat C tables that worlds read."""

from libc.stdint cimport int32_t
from libc.string cimport memset

from engine._core.openbor.content cimport (
    Arrival, BodyDetail, Clip, Command, Course, Defense, Impact, Repertoire, Scaling, Shot, Stance, Step,
    Traits,
)
from engine._core.shapes cimport Quad, Slope
from engine._core.tables cimport Animation, Attack, ContentTables, Level, Model

ctypedef fused Row:
    Arrival
    BodyDetail
    Clip
    Command
    Course
    Defense
    Impact
    Quad
    Repertoire
    Scaling
    Shot
    Slope
    Stance
    Step
    Traits
    int32_t

cdef struct KernelRows:
    Animation animation
    Attack attack
    Level level
    Model model


def blank_rows():
    """The kernel's rows with every field 0, for a module to fill in the few that it uses."""
    cdef KernelRows rows
    memset(&rows, 0, sizeof(rows))
    return rows


cdef int store(ContentTables owner, Row** table, list rows) except -1:
    cdef Py_ssize_t index
    table[0] = <Row*>owner._allocate(len(rows) * sizeof(Row))
    for index in range(len(rows)):
        table[0][index] = rows[index]
    return 0


cdef class ModuleContent(ContentTables):
    """`module` has a list for each table of ModuleTables, and `rules`. Indices are trusted."""

    def __init__(self, rows, module):
        cdef ModuleTables* tables = &self.module
        super().__init__(rows)
        self.tables.module = tables
        tables.rules = module.rules
        store(self, &tables.impacts, module.impacts)
        store(self, &tables.body_details, module.body_details)
        store(self, &tables.stances, module.stances)
        store(self, &tables.shots, module.shots)
        store(self, &tables.clips, module.clips)
        store(self, &tables.commands, module.commands)
        store(self, &tables.defenses, module.defenses)
        store(self, &tables.offenses, module.offenses)
        store(self, &tables.traits, module.traits)
        store(self, &tables.repertoires, module.repertoires)
        store(self, &tables.arrivals, module.arrivals)
        store(self, &tables.steps, module.steps)
        store(self, &tables.courses, module.courses)
        store(self, &tables.quads, module.quads)
        store(self, &tables.slopes, module.slopes)
        store(self, &tables.slots, module.slots)
        store(self, &tables.weapons, module.weapons)
        store(self, &tables.model_hooks, module.model_hooks)
        store(self, &tables.moment_hooks, module.moment_hooks)
        store(self, &tables.arrival_hooks, module.arrival_hooks)
        store(self, &tables.scripted_frames, module.scripted_frames)
        store(self, &tables.watches_frames, module.watches_frames)
        tables.hears_held_keys = module.hears_held_keys
        tables.texts = self._strings(module.texts)
        tables.slot_names = self._strings(module.slot_names)
        tables.slot_name_count = len(module.slot_names)
