# Files entities by where they stand, so that a query visits only those nearby. The grid wraps
# around, so a cell may also hold far-off entities; callers test each one.

from libc.stdint cimport int32_t, int64_t
from libc.string cimport memset

from engine._core.state cimport GRID_COLUMNS, GRID_ROWS, Entity, Scratch, Sim, slot_of
from engine._core.tables cimport NONE

cdef enum:
    COLUMN_SHIFT = 16 + 5   # cells are 32 px wide and 16 px deep
    ROW_SHIFT = 16 + 4

# A walk over the entities filed in a rectangle of cells.
cdef struct Query:
    int64_t column
    int64_t last_column
    int64_t row
    int64_t first_row
    int64_t last_row
    int32_t slot


cdef inline int32_t* cell_at(Scratch* scratch, int64_t column, int64_t row) noexcept nogil:
    return &scratch.cell_first[column & (GRID_COLUMNS - 1)][row & (GRID_ROWS - 1)]


cdef inline void clear_grid(Sim* sim) noexcept nogil:
    memset(sim.scratch.cell_first, NONE, sizeof(sim.scratch.cell_first))


cdef inline void file_entity(Sim* sim, const Entity* entity) noexcept nogil:
    cdef int32_t* cell = cell_at(&sim.scratch, entity.x >> COLUMN_SHIFT, entity.depth >> ROW_SHIFT)
    sim.scratch.cell_next[slot_of(sim, entity)] = cell[0]
    cell[0] = slot_of(sim, entity)


cdef inline Query query_area(
    int64_t x_min, int64_t x_max, int64_t depth_min, int64_t depth_max
) noexcept nogil:
    """The edges are in 16.16."""
    cdef Query query
    query.column = x_min >> COLUMN_SHIFT
    query.last_column = min(x_max >> COLUMN_SHIFT, query.column + GRID_COLUMNS - 1)
    query.row = query.first_row = depth_min >> ROW_SHIFT
    query.last_row = min(depth_max >> ROW_SHIFT, query.row + GRID_ROWS - 1)
    query.slot = NONE
    return query


cdef inline int64_t cells_in(const Query* query) noexcept nogil:
    """Before the walk has begun."""
    return max(query.last_column - query.column + 1, 0) * max(query.last_row - query.first_row + 1, 1)


cdef inline Entity* next_found(Sim* sim, Query* query) noexcept nogil:
    """NULL when there are no more."""
    cdef int32_t slot
    while query.slot == NONE:
        if query.column > query.last_column:
            return NULL
        query.slot = cell_at(&sim.scratch, query.column, query.row)[0]
        query.row += 1
        if query.row > query.last_row:
            query.row = query.first_row
            query.column += 1
    slot = query.slot
    query.slot = sim.scratch.cell_next[slot]
    return &sim.world.entities[slot]
