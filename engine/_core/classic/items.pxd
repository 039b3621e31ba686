from libc.stdint cimport int32_t

from engine._core.state cimport Entity, Sim
from engine._core.tables cimport Launch

# An item's object_mode, numbered as level files have it.
cdef enum ItemMode:
    ITEM_IDLE = 2
    ITEM_FALLING = 4
    ITEM_FLYING = 6
    ITEM_GROUNDED = 8
    ITEM_BLINKING = 10
    ITEM_HELD = 12

cdef enum:
    THROWN_WEAPON_DAMAGE = 8
    ITEM_SLOT_BROKEN = 1
    ITEM_SLOT_LEVEL = 6
    ITEM_SLOT_SPINNING = 10
    ITEM_SLOT_LYING = 11

cdef void set_down(Sim* sim, Entity* item) noexcept nogil
cdef void place_items(Sim* sim) noexcept nogil
cdef Entity* launch_item(Sim* sim, const Entity* source, const Launch* launch) noexcept nogil
cdef void send_flying(Sim* sim, Entity* item, const Entity* source, int32_t slot) noexcept nogil
cdef void let_fall(Sim* sim, Entity* item, int32_t direction) noexcept nogil
cdef bint check_item_hit(Sim* sim, Entity* item) noexcept nogil
cdef void control_item(Sim* sim, Entity* item) noexcept nogil
