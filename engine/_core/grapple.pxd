# A hold is two entities whose `link` fields name each other.

from engine._core.fixed cimport add, widen
from engine._core.state cimport Entity, Sim, find, handle_of, model_of
from engine._core.tables cimport SIDE_BACK, Side


cdef inline void link(Sim* sim, Entity* holder, Entity* victim, Side side) noexcept nogil:
    holder.link = handle_of(sim, victim)
    victim.link = handle_of(sim, holder)
    holder.hold_side = side
    holder.hold_ticks = 0


cdef inline Entity* partner_of(Sim* sim, const Entity* entity) noexcept nogil:
    """NULL unless the other party is staying in the world and holds on too."""
    cdef Entity* partner = find(sim, entity.link)
    if partner == NULL or partner.leaving or partner.link != handle_of(sim, entity):
        return NULL
    return partner


cdef inline int grab_distance(
    const Sim* sim, const Entity* holder, const Entity* victim, Side side
) noexcept nogil:
    """In pixels. The victim's own offset wins."""
    return model_of(sim, victim).held_offset[<int>side] or model_of(sim, holder).grab_offset[<int>side]


cdef inline void snap_to_holder(
    const Sim* sim, const Entity* holder, Entity* victim, Side side
) noexcept nogil:
    victim.x = add(holder.x, widen(grab_distance(sim, holder, victim, side)) * holder.facing)
    victim.depth = holder.depth
    victim.height = holder.height
    victim.facing = holder.facing if side == SIDE_BACK else -holder.facing
