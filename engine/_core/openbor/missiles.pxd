from engine._core.openbor.content cimport Shot
from engine._core.state cimport Entity, Sim

cdef void bring_to_earth(Entity* entity) noexcept nogil
cdef Entity* launch_knife(Sim* sim, Entity* thrower, const Shot* shot) noexcept nogil
cdef bint launch_stars(Sim* sim, Entity* thrower, const Shot* shot) noexcept nogil
cdef Entity* launch_bomb(Sim* sim, Entity* thrower, const Shot* shot) noexcept nogil
cdef void fly_straight(Sim* sim, Entity* missile) noexcept nogil
cdef void fly_as_star(Sim* sim, Entity* star) noexcept nogil
cdef void fly_as_bomb(Sim* sim, Entity* bomb) noexcept nogil
cdef void rev_up(Sim* sim, Entity* bike) noexcept nogil
cdef void ride_to_and_fro(Sim* sim, Entity* bike) noexcept nogil
