from libc.stdint cimport int32_t

from engine._core.state cimport Entity, Sim, model_of
from engine._core.tables cimport Animation, Model

cdef void play_from(Sim* sim, Entity* entity, int32_t slot, int32_t tick) noexcept nogil
cdef void advance_animations(Sim* sim) noexcept nogil


cdef inline void play(Sim* sim, Entity* entity, int32_t slot) noexcept nogil:
    play_from(sim, entity, slot, 0)


cdef inline void keep_playing(Sim* sim, Entity* entity, int32_t slot) noexcept nogil:
    if entity.slot != slot and (slot < model_of(sim, entity).slot_count or entity.slot != 0):
        play_from(sim, entity, slot, 0)


cdef inline const Animation* animation_in(const Sim* sim, const Entity* entity, int32_t slot) noexcept nogil:
    """NULL where the entity's model has nothing in that slot."""
    cdef const Model* model = model_of(sim, entity)
    if slot >= model.slot_count or sim.tables.animations[model.first_animation + slot].missing:
        return NULL
    return &sim.tables.animations[model.first_animation + slot]
