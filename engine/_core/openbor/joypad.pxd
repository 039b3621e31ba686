from libc.stdint cimport int32_t

from engine._core.openbor.actor cimport Pilot
from engine._core.state cimport Entity, Player, Sim

cdef int32_t command_deadline(const Pilot* pilot) noexcept nogil
cdef int32_t forward_button(const Entity* entity) noexcept nogil
cdef int32_t back_button(const Entity* entity) noexcept nogil
cdef int32_t sideways_sign(int32_t held) noexcept nogil
cdef int32_t depthwise_sign(int32_t held) noexcept nogil
cdef void read_joypads(Sim* sim, const int32_t* buttons) noexcept nogil
cdef bint use_press(Player* player, int32_t buttons) noexcept nogil
cdef bint is_double_tap(const Player* player, int32_t button) noexcept nogil
cdef void use_double_tap(Player* player, int32_t button) noexcept nogil
cdef int32_t back_attack_facing(const Player* player, int32_t window) noexcept nogil
cdef bint try_command_move(Sim* sim, Entity* entity, Player* player) noexcept nogil
cdef bint try_special_button(Sim* sim, Entity* entity, Player* player) noexcept nogil
