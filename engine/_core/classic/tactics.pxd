# What the parts of the native AI share: the aiData row in force, and taking turns.

from libc.stdint cimport int32_t, int64_t

from engine._core.classic.modes cimport MODES_HOLDING, MODE_APPROACHING, MODE_ATTACKING, is_in
from engine._core.dice cimport random_between
from engine._core.fixed cimport clamp, sign, widen
from engine._core.movement cimport SCREEN_MARGIN
from engine._core.state cimport Entity, Sim, find, handle_of, model_of
from engine._core.tables cimport Model

# Columns of aiData. The first five are the decisions' weights; then each decision has four.
cdef enum:
    COLUMN_FIRST_DECISION = 5
    COLUMNS_A_DECISION = 4
    COLUMN_TICKS = 0        # within a decision's four: the least, then the random extra
    COLUMN_SPEED = 2
    COLUMN_DISTANCE = 3
    COLUMN_REST = 25        # the least, then the random extra
    COLUMN_REVERSAL = 27


cdef inline const int32_t* ai_row(const Sim* sim, const Entity* enemy) noexcept nogil:
    cdef const Model* model = model_of(sim, enemy)
    cdef int64_t row = clamp(enemy.aggressiveness, 0, model.ai_row_count - 1)
    return sim.tables.ai_rows[model.first_ai_row + row].columns


cdef inline int32_t roll_ticks(Sim* sim, const int32_t* least_and_extra) noexcept nogil:
    return least_and_extra[0] + random_between(&sim.world, 0, least_and_extra[1])


cdef inline int32_t side_of(const Entity* enemy, const Entity* target) noexcept nogil:
    return sign(<int64_t>enemy.x - target.x) or -enemy.facing


cdef inline int64_t on_screen(const Sim* sim, int64_t x) noexcept nogil:
    cdef int32_t left = sim.world.stage.camera
    if sim.level.is_arena:
        return x
    return clamp(x, widen(left + SCREEN_MARGIN // 2), widen(left + sim.world.width - SCREEN_MARGIN // 2))


cdef inline bint take_turn(Sim* sim, Entity* enemy, Entity* target) noexcept nogil:
    """Becomes the challenger on its side of the target, if that place is free."""
    cdef int index = side_of(enemy, target) > 0
    cdef const Entity* holder = find(sim, target.challengers[index])
    if holder != NULL and holder != enemy and holder.target == enemy.target:
        if is_in(holder, 1 << MODE_APPROACHING | 1 << MODE_ATTACKING | MODES_HOLDING):
            return False
    target.challengers[index] = handle_of(sim, enemy)
    return True
