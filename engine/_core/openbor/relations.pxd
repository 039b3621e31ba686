# How entities stand to one another: who is hostile, who can be hurt, and who owns whom.

from libc.stdint cimport int32_t, int64_t

from engine._core.fixed cimport sign
from engine._core.openbor.basics cimport course_of, is_a, present
from engine._core.openbor.codes cimport (
    ALL_TYPES, FACING_LEFT, FACING_LEVEL, FACING_RIGHT, GROUP_LETTERS, GROUP_NEUTRAL, GROUP_NO_COPY,
    GROUP_PLAYER_VERSES, GROUP_TYPE_EXCLUSIVE, GROUP_TYPE_INCLUSIVE, SCROLL_LEFT, SCROLL_RIGHT, TYPE_PLAYER,
)
from engine._core.openbor.content cimport Allegiance, Circle
from engine._core.state cimport Entity, Player, Sim, find, handle_of
from engine._core.tables cimport NONE

cdef enum:
    LONGEST_LINE = 64       # of entities that own or carry one another


cdef inline bint keeps_the_peace(const Sim* sim, const Entity* entity, const Entity* other) noexcept nogil:
    return is_a(entity, TYPE_PLAYER) and is_a(other, TYPE_PLAYER) and course_of(sim).peaceful_players


cdef inline int32_t types_in(const Circle* circle) noexcept nogil:
    """Those that are worth searching."""
    if circle.groups & (GROUP_TYPE_EXCLUSIVE | GROUP_TYPE_INCLUSIVE):
        return circle.types & ALL_TYPES
    return ALL_TYPES


cdef inline bint takes_in(
    const Sim* sim, const Entity* entity, const Circle* circle, const Entity* other
) noexcept nogil:
    if not is_a(other, types_in(circle)):
        return False
    if keeps_the_peace(sim, entity, other) and not circle.groups & GROUP_PLAYER_VERSES:
        return False
    return (
        circle.groups & GROUP_TYPE_EXCLUSIVE != 0
        or circle.groups & other.bor.traits.allegiance.member & (GROUP_LETTERS | GROUP_NEUTRAL) != 0
    )


cdef inline bint is_hostile(const Sim* sim, const Entity* entity, const Entity* other) noexcept nogil:
    return takes_in(sim, entity, &entity.bor.traits.allegiance.hostile, other)


cdef inline bint can_damage(const Sim* sim, const Entity* entity, const Entity* other) noexcept nogil:
    return takes_in(sim, entity, &entity.bor.traits.allegiance.damages, other)


cdef inline int32_t hostile_types(const Entity* entity) noexcept nogil:
    return types_in(&entity.bor.traits.allegiance.hostile)


cdef inline void adopt_flags(int32_t* own, int32_t given) noexcept nogil:
    if given and not (given | own[0]) & GROUP_NO_COPY:
        own[0] = given


cdef inline void adopt_circle(Circle* own, const Circle* given) noexcept nogil:
    adopt_flags(&own.groups, given.groups)
    adopt_flags(&own.types, given.types)


cdef inline void adopt_allegiance(Allegiance* own, const Allegiance* given) noexcept nogil:
    adopt_flags(&own.member, given.member)
    adopt_circle(&own.hostile, &given.hostile)
    adopt_circle(&own.damages, &given.damages)
    adopt_circle(&own.damages_thrown, &given.damages_thrown)


cdef inline Entity* master_of(Sim* sim, Entity* entity) noexcept nogil:
    """The end of its line of owners, or LONGEST_LINE steps along one that scripts have made endless."""
    cdef Entity* owner
    for _ in range(LONGEST_LINE):
        owner = present(sim, entity.owner)
        if owner == NULL:
            break
        entity = owner
    return entity


cdef inline Player* seat_of(Sim* sim, const Entity* entity) noexcept nogil:
    """NULL for no entity, or one that no player controls."""
    return &sim.world.players[entity.player] if entity != NULL and entity.player != NONE else NULL


cdef inline void note_opponent(Sim* sim, Entity* entity, const Entity* other) noexcept nogil:
    entity.bor.opponent = handle_of(sim, other)
    if entity.player != NONE:
        sim.world.players[entity.player].opponent = entity.bor.opponent
        sim.world.players[entity.player].bor.pickup_time = 0


cdef inline void set_opponents(Sim* sim, Entity* one, Entity* other) noexcept nogil:
    """A projectile stands for its owner."""
    note_opponent(sim, one, master_of(sim, other))
    note_opponent(sim, other, master_of(sim, one))
    note_opponent(sim, master_of(sim, one), master_of(sim, other))
    note_opponent(sim, master_of(sim, other), master_of(sim, one))


cdef inline int32_t turned(const Entity* entity, const Entity* other, int32_t turn) noexcept nogil:
    """Which way a TURN_ code makes it face."""
    cdef int32_t to_other = sign(<int64_t>other.x - entity.x)
    cdef int32_t[7] facings = [0, other.facing, -other.facing, -1, 1, to_other, -to_other]
    return facings[turn] or entity.facing


cdef inline int32_t forced_facing(const Sim* sim, const Entity* entity) noexcept nogil:
    """1 or -1 where its model or the level fixes it; else 0."""
    cdef int32_t rule = entity.bor.traits.facing or course_of(sim).facing
    if rule == FACING_LEVEL:
        return (course_of(sim).scroll == SCROLL_RIGHT) - (course_of(sim).scroll == SCROLL_LEFT)
    return (rule == FACING_RIGHT) - (rule == FACING_LEFT)


cdef inline bint is_bound_with(const Entity* entity, int32_t flags) noexcept nogil:
    return entity.bor.bind.target != 0 and entity.bor.bind.matches & flags != 0


cdef inline void unlink(Sim* sim, Entity* entity) noexcept nogil:
    cdef Entity* partner = find(sim, entity.link) if entity.link else NULL
    if partner != NULL:
        partner.link = partner.bor.holding = 0
    entity.link = entity.bor.holding = 0
