"""The one table of named fields and methods. Lua, OpenBOR Script, Python and the manual all read it."""

from libc.stdint cimport INT32_MAX, INT32_MIN, int32_t, int64_t

from engine._core.boundary cimport (
    GAME_HANDLE, VALUE_BOOLEAN, VALUE_ENTITY, VALUE_NIL, WRITING, Port, Problem, Value,
)
from engine._core.fixed cimport PIXEL, clamp
from engine._core.hints cimport unlikely
from engine._core.state cimport MAX_PLAYERS, Entity, Sim, find
from engine._core.values cimport (
    RAW_PER_UNIT, give_boolean, give_decimal, give_entity, give_integer, give_nil, give_thousandths,
    to_integer, to_whole,
)

from collections import namedtuple

Property = namedtuple("Property", "number owner name type unit help writable parameters only")
"""`owner` is "entity" or "game" for Lua's objects, "function" for a built-in of OpenBOR Script, or that of
a Family. `only` is "pack" or "module" for a member that the other kind of game lacks."""
Family = namedtuple("Family", "owner reader writer position prefix")
"""Fields that two built-ins reach by the argument at `position`: a name, or a constant with `prefix`."""

PROPERTIES = []
FAMILIES = []
CONSTANTS = {}
"""What openborconstant() gives."""

cdef enum:
    MAX_MEMBERS = 2048

cdef Member MEMBERS[MAX_MEMBERS]
cdef int member_count = 0
cdef dict NUMBERS = {}
cdef Problem GONE = "belongs to an entity that has left the world; test is_alive first"


cdef Member* add_member(owner, name, kind, unit, help, bint writable, parameters, only) except NULL:
    global member_count
    assert member_count < MAX_MEMBERS and (owner, name) not in NUMBERS, name
    cdef Member* member = &MEMBERS[member_count]
    member.writable = writable
    member.offered = [only != "module", only != "pack"]
    member.lowest, member.highest = INT32_MIN, INT32_MAX
    NUMBERS[owner, name] = member_count
    PROPERTIES.append(Property(member_count, owner, name, kind, unit, help, writable, parameters, only))
    member_count += 1
    return member


cdef Member* member_called(owner, name) except NULL:
    return &MEMBERS[<int>NUMBERS[owner, name]]


cdef inline int kind_of_game(const void* sim) noexcept nogil:
    return (<const Sim*>sim).tables.module != NULL


cdef inline bint is_wide(const Member* member) noexcept nogil:
    return member.storage == HANDLE or member.storage == THOUSANDTHS or member.storage == ENTITY


cdef inline Problem load(Sim* sim, const Member* member, const void* subject, Value* result) noexcept nogil:
    cdef const char* field = <const char*>subject + member.offset
    cdef int64_t raw = (<const int64_t*>field)[0] if is_wide(member) else (<const int32_t*>field)[0]
    if member.storage == FIXED or member.storage == FIXED_NEGATED:
        return give_thousandths(result, raw if member.storage == FIXED else -raw)
    if member.storage == DECIMAL:
        return give_decimal(result, raw)
    if member.storage == BOOLEAN:
        return give_boolean(result, raw != 0)
    if member.storage == ENTITY:
        return give_entity(result, sim, find(sim, raw))
    if member.storage == FLAG:
        return give_integer(result, raw & (member.mask or -1) != 0)
    if member.storage != THOUSANDTHS:
        return give_integer(result, raw)
    return give_thousandths(result, raw) if raw % RAW_PER_UNIT else give_integer(result, raw // RAW_PER_UNIT)


cdef inline Problem to_raw(Sim* sim, Storage storage, const Value* value, int64_t* raw) noexcept nogil:
    if storage == BOOLEAN:
        raw[0] = value.integer
        return NULL if value.kind == VALUE_BOOLEAN else <Problem>"needs true or false"
    if storage == ENTITY:
        raw[0] = value.integer if value.kind == VALUE_ENTITY else 0
        if value.kind == VALUE_NIL or find(sim, raw[0]) != NULL:
            return NULL
        return "needs an entity that is in the world, or NULL"
    if storage == WHOLE or storage == FLAG:
        return to_whole(value, raw)
    if storage == INTEGER or storage == HANDLE:
        return to_integer(value, 1, raw)
    if storage == DECIMAL:      # a constant scale spares a division
        return to_integer(value, PIXEL, raw)
    return to_integer(value, RAW_PER_UNIT, raw)


cdef inline Problem store(Sim* sim, const Member* member, void* subject, const Value* value) noexcept nogil:
    cdef char* field = <char*>subject + member.offset
    cdef int64_t raw = 0
    cdef Problem problem = to_raw(sim, member.storage, value, &raw)
    if problem != NULL:
        return problem
    if is_wide(member):
        (<int64_t*>field)[0] = raw
        return NULL
    if member.storage == FLAG:
        raw = (<int32_t*>field)[0] & ~member.mask | member.mask * (raw != 0) if member.mask else raw != 0
    raw = -raw if member.storage == FIXED_NEGATED else raw
    (<int32_t*>field)[0] = <int32_t>clamp(raw, member.lowest, member.highest)
    return NULL


cdef inline Problem resolve(Sim* sim, int64_t handle, int index, Entity** entity) noexcept nogil:
    if unlikely(
        not 0 <= index < member_count or (MEMBERS[index].subject == SUBJECT_OBJECT) == (handle == GAME_HANDLE)
    ):
        return "is not a member of this object"
    if unlikely(not MEMBERS[index].offered[kind_of_game(sim)]):
        return "exists only in a pack" if kind_of_game(sim) else "exists only in an OpenBOR module"
    if handle != GAME_HANDLE:
        entity[0] = find(sim, handle)
        if unlikely(entity[0] == NULL) and not MEMBERS[index].survives:
            return GONE
    return NULL


cdef Problem read(void* sim, int64_t handle, int index, Value* result) noexcept nogil:
    cdef Entity* entity = NULL
    cdef Problem problem = resolve(<Sim*>sim, handle, index, &entity)
    if unlikely(problem != NULL):
        return problem
    if MEMBERS[index].subject > SUBJECT_OBJECT:
        return "is a function"
    if MEMBERS[index].getter[kind_of_game(sim)] != NULL:
        return MEMBERS[index].getter[kind_of_game(sim)](<Sim*>sim, entity, NULL, result)
    if MEMBERS[index].storage == COMPUTED:
        return "is a method"
    return load(<Sim*>sim, &MEMBERS[index], entity, result)


cdef Problem write(void* sim, int64_t handle, int index, const Value* value) noexcept nogil:
    cdef Entity* entity = NULL
    cdef Problem problem = resolve(<Sim*>sim, handle, index, &entity)
    if unlikely(problem != NULL):
        return problem
    if not MEMBERS[index].writable or MEMBERS[index].subject > SUBJECT_OBJECT:
        return "is read-only"
    if MEMBERS[index].setter[kind_of_game(sim)] != NULL:
        return MEMBERS[index].setter[kind_of_game(sim)](<Sim*>sim, entity, value, NULL)
    return store(<Sim*>sim, &MEMBERS[index], entity, value)


cdef inline Entity* entity_behind(Sim* sim, const Member* member, const Value* given) noexcept nogil:
    if given.kind != VALUE_ENTITY or given.integer >> PART_SHIFT != member.part:
        return NULL
    return find(sim, given.integer & ((<int64_t>1 << PART_SHIFT) - 1))


cdef Problem call_for_script(
    Sim* sim, const Member* member, bint writing, const Value* given, Value* result
) noexcept nogil:
    """Its accessors are not given an entity again among their arguments, but are given a player's index."""
    cdef Accessor accessor = member.setter[1] if writing else member.getter[1]
    cdef void* subject = &sim.world
    cdef Entity* entity = NULL
    cdef int64_t seat = 0
    if member.subject == SUBJECT_ENTITY:
        subject = entity = entity_behind(sim, member, given)
        if entity == NULL and (writing or not member.survives):
            if member.forgives:
                return give_nil(result)
            return "needs a pointer of the right kind, to something that is still in the world"
        given += 1
    elif member.subject == SUBJECT_PLAYER:
        to_whole(given, &seat)      # anything but a number means the first
        if not 0 <= seat < MAX_PLAYERS:
            return give_nil(result) if member.forgives else <Problem>"needs a player's index, from 0 to 3"
        subject = &sim.world.players[seat]
    elif member.subject == SUBJECT_POINTER and (subject := member.locate(sim, given)) == NULL:
        if member.forgives and given.kind == VALUE_ENTITY:
            return give_nil(result)
        return "needs a pointer of the right kind, to something that still exists"
    if writing and not member.writable:
        return "is read-only"
    if accessor != NULL:
        return accessor(sim, entity, given, result)
    if member.storage == COMPUTED:
        return "cannot be read"
    if not writing:
        return load(sim, member, subject, result)
    given += member.subject == SUBJECT_PLAYER or member.subject == SUBJECT_POINTER
    return store(sim, member, subject, given)


cdef inline bint writes_null(Sim* sim, const Member* member, const Value* given) noexcept nogil:
    """Where NULL does not fit, OpenBOR ignores the write; scripts rely on that for arguments left out."""
    if member.subject == SUBJECT_ENTITY and entity_behind(sim, member, given) == NULL:
        return False
    return given[member.subject != SUBJECT_WORLD].kind == VALUE_NIL


cdef Problem call(void* world, int64_t handle, int index, const Value* given, Value* result) noexcept nogil:
    cdef Sim* sim = <Sim*>world
    cdef Entity* entity = NULL
    cdef Problem problem = resolve(sim, handle, index & ~WRITING, &entity)
    cdef const Member* member
    if problem != NULL:
        return problem
    member = &MEMBERS[index & ~WRITING]
    result.kind = VALUE_NIL
    if member.subject > SUBJECT_OBJECT:
        problem = call_for_script(sim, member, index & WRITING, given, result)
        if member.writable and index & WRITING and (member.shrugs or writes_null(sim, member, given)):
            problem = NULL
    elif member.method[kind_of_game(sim)] != NULL:
        problem = member.method[kind_of_game(sim)](sim, entity, given, result)
    else:
        return "is not a method"
    if sim.is_too_deep:
        sim.is_too_deep = False
        return "sets off a chain of scripts that never ends; guard it with a condition that becomes false"
    return problem


cdef Port port_of(Sim* sim) noexcept:
    return Port(sim, read, write, call)
