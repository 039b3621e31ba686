from libc.stdint cimport int32_t

from engine._core.fixed cimport fixed
from engine._core.state cimport Entity, Sim
from engine._core.tables cimport Launch, Spawn

cdef enum:
    DIFFICULTY_COUNT = 6
    STARTING_LIVES = 3

cdef Entity* spawn_entity(Sim* sim, int32_t model, fixed x, fixed depth, int32_t player) noexcept nogil
cdef void spawn_enemy(Sim* sim, const Spawn* spawn, fixed x, fixed depth) noexcept nogil
cdef void summon_enemy(Sim* sim, const Entity* summoner, const Launch* launch) noexcept nogil
cdef void join(Sim* sim, int32_t index, int32_t model, int32_t lives, int32_t score) noexcept nogil
cdef void respawn_players(Sim* sim) noexcept nogil
