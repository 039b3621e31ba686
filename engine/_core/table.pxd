from libc.stdint cimport int32_t, int64_t

from engine._core.boundary cimport Port, Value
from engine._core.members cimport Accessor
from engine._core.state cimport Sim

# How a field is kept.
cdef enum Storage:
    COMPUTED
    INTEGER
    HANDLE                  # as a plain number
    BOOLEAN
    FIXED
    FIXED_NEGATED           # Lua counts height downwards
    THOUSANDTHS
    WHOLE                   # from here on as OpenBOR Script has them: an integer, cut toward zero
    DECIMAL                 # 16.16, as a float
    FLAG                    # the bits of `mask`, as 1 or 0; the whole field where that is 0
    ENTITY                  # a handle, as an entity or NULL

# What a member belongs to.
cdef enum Subject:
    SUBJECT_GAME
    SUBJECT_OBJECT          # the Lua entity that it is asked of
    SUBJECT_WORLD           # from here on it is called as a function: with no argument for this,
    SUBJECT_ENTITY          # with an entity, or a pointer to a part of one, as the first,
    SUBJECT_PLAYER          # with a player's index,
    SUBJECT_POINTER         # or with whatever its `locate` understands

cdef struct Member:
    Subject subject
    Storage storage
    size_t offset           # within the World, Entity or Player
    int64_t lowest
    int64_t highest
    int32_t mask
    int32_t part            # the kind of pointer that its subject must be; 0 for an entity
    bint writable
    bint survives           # its getter is asked even of an entity that has left
    bint forgives           # NULL or a stale entity reads as NULL, and takes no write
    bint shrugs             # a value that it cannot take is passed over in silence
    bint offered[2]         # these four are for a pack, then for a module
    Accessor getter[2]
    Accessor setter[2]
    Accessor method[2]
    void* (*locate)(Sim* sim, const Value* given) noexcept nogil    # gives NULL for what it does not know

cdef enum:
    PART_SHIFT = 52         # a pointer is a number with its kind in the bits from here up


cdef Member* add_member(owner, name, kind, unit, help, bint writable, parameters, only) except NULL
cdef Member* member_called(owner, name) except NULL
cdef Port port_of(Sim* sim) noexcept
