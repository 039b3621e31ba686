"""The entity properties that lead to another entity or to a player."""

from libc.stdint cimport int32_t

from engine._core.boundary cimport VALUE_ENTITY, VALUE_NIL, Problem, Value
from engine._core.grapple cimport partner_of
from engine._core.openbor.actor cimport Actor
from engine._core.openbor.basics cimport is_a, present
from engine._core.openbor.codes cimport TYPE_ITEM
from engine._core.openbor.relations cimport LONGEST_LINE, master_of, note_opponent, seat_of, unlink
from engine._core.openbor.script.declaring cimport Fields, layout_of
from engine._core.openbor.script.parts cimport entity_fields, to_code, to_other
from engine._core.openbor.weapons cimport let_go_of_item
from engine._core.state cimport MAX_PLAYERS, Entity, Handle, Sim, find, handle_of
from engine._core.table cimport ENTITY, SUBJECT_ENTITY
from engine._core.tables cimport NONE
from engine._core.values cimport give_entity, give_integer, give_nil


cdef Problem get_owner(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_entity(result, sim, present(sim, entity.owner))


cdef Problem set_owner(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Entity* owner = NULL
    cdef Problem problem = to_other(sim, entity, given, &owner)
    cdef Entity* above = owner
    for _ in range(LONGEST_LINE):
        if problem == NULL and above != NULL and (above := find(sim, above.owner)) == entity:
            problem = "cannot be something that this entity owns"
    if problem == NULL:
        entity.owner = depend_on(sim, owner)
    return problem


cdef Handle depend_on(const Sim* sim, Entity* other) noexcept nogil:
    if other == NULL:
        return 0
    other.bor.has_dependants = True
    return handle_of(sim, other)


cdef Problem get_parent(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_entity(result, sim, present(sim, entity.bor.parent))


cdef Problem set_parent(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Entity* parent = NULL
    cdef Problem problem = to_other(sim, entity, given, &parent)
    if problem == NULL:
        entity.bor.parent = depend_on(sim, parent)
    return problem


cdef Problem get_opponent(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_entity(result, sim, present(sim, entity.bor.opponent))


cdef Problem set_opponent(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Entity* opponent = find(sim, given.integer) if given.kind == VALUE_ENTITY else NULL
    if opponent != NULL:
        note_opponent(sim, entity, opponent)
    elif given.kind != VALUE_NIL:
        return "needs an entity that is in the world, or NULL"
    else:
        entity.bor.opponent = 0
        if entity.player != NONE:
            seat_of(sim, entity).opponent = 0
    return NULL


cdef void link_up(Sim* sim, Entity* entity, Entity* partner) noexcept nogil:
    """Always both ways, as the rules rely on that. `partner` may be NULL."""
    if partner != NULL and partner == partner_of(sim, entity):
        return
    unlink(sim, entity)
    if partner != NULL and not entity.leaving:
        unlink(sim, partner)
        entity.link, partner.link = handle_of(sim, partner), handle_of(sim, entity)


cdef Problem get_link(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_entity(result, sim, partner_of(sim, entity))


cdef Problem set_link(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Entity* partner = NULL
    cdef Problem problem = to_other(sim, entity, given, &partner)
    if problem == NULL:
        link_up(sim, entity, partner)
    return problem


cdef Problem get_victim(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_entity(result, sim, partner_of(sim, entity) if entity.bor.holding else NULL)


cdef Problem set_victim(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Entity* victim = NULL
    cdef Problem problem = to_other(sim, entity, given, &victim)
    if problem != NULL:
        return problem
    if victim != NULL:
        link_up(sim, entity, victim)
    entity.bor.holding = victim != NULL
    return NULL


cdef Problem get_weapon(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_entity(result, sim, present(sim, entity.weapon))


cdef Problem set_weapon(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Entity* item = NULL
    cdef Problem problem = to_other(sim, entity, given, &item)
    if problem != NULL or item == present(sim, entity.weapon):
        return problem
    if item != NULL and (item.attached or entity.attached or not is_a(item, TYPE_ITEM)):
        return "needs an item that nobody carries, or NULL"
    let_go_of_item(sim, entity, 0)
    if item != NULL:
        entity.weapon = handle_of(sim, item)
        item.attached = True
    return NULL


cdef Problem get_seat(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, max(master_of(sim, entity).player, 0))


cdef Problem set_seat(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t seat = entity.player
    cdef Problem problem = to_code(given, 0, MAX_PLAYERS - 1, &seat)
    if entity.player != NONE:
        entity.player = seat
    return problem


cdef Problem get_nobody(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_nil(result)


cdef void declare(Fields fields, Actor* actor) except *:
    fields.computed(
        "owner", "entity", get_owner, set_owner, "Who gets the credit for its hits, and is spared them."
    )
    fields.computed("parent", "entity", get_parent, set_parent, "Who spawned it. Native AI follows that one.")
    fields.stored("child", &actor.summoned, ENTITY, "Whom it has summoned.")
    fields.computed(
        "opponent", "entity", get_opponent, set_opponent, "Whom it last fought; a player's is in the HUD."
    )
    fields.computed(
        "link", "entity", get_link, set_link, "The other party to a hold. Writing changes both parties."
    )
    fields.computed(
        "grab_target", "entity", get_victim, set_victim, "Whom it holds. Writing an entity links them too."
    )
    fields.computed(
        "weapon_item", "entity", get_weapon, set_weapon,
        "The item that it carries. Writing drops that and takes another, and leaves its model as it is.",
    )
    fields.computed(
        "player_index", "integer", get_seat, set_seat,
        "Whose buttons, lives and score a player has. Others read their owner's or 0, and take no write.",
    )
    fields.computed(
        "space_other", "entity", get_nobody, NULL, "Always NULL: there are no entity collision boxes."
    )


declare(entity_fields(), &(<Entity*>layout_of(SUBJECT_ENTITY)).bor)
