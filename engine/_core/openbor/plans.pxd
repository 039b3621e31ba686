from engine._core.state cimport Entity, Sim

cdef bint is_wanderer(const Entity* entity) noexcept nogil
cdef void make_plan(Sim* sim, Entity* entity, const Entity* target, const Entity* parent) noexcept nogil
