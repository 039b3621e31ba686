# The C contract between the core and a script adapter. It declares types only, so that an adapter
# can be compiled against it without importing the core.

from libc.stdint cimport int64_t

cdef enum:
    GAME_HANDLE = 0         # addresses the `game` object; no entity has this handle
    MAX_ARGUMENTS = 10
    WRITING = 1 << 16       # added to the index of a field of OpenBOR's, to call it as a writer

cdef enum ValueKind:
    VALUE_NIL
    VALUE_BOOLEAN
    VALUE_INTEGER
    VALUE_FLOAT
    VALUE_TEXT
    VALUE_ENTITY
    VALUE_OTHER

cdef struct Value:
    ValueKind kind
    int64_t integer         # also a boolean, or an entity's handle
    double number
    const char* text

# NULL for success, else a constant phrase that completes "<member name> ...".
ctypedef const char* Problem

# The property table of one world. `member` is an index into it.
cdef struct Port:
    void* sim
    Problem (*read)(void* sim, int64_t handle, int member, Value* result) noexcept nogil
    Problem (*write)(void* sim, int64_t handle, int member, const Value* value) noexcept nogil
    # `arguments` always holds MAX_ARGUMENTS values; the ones not passed are nil.
    Problem (*call)(
        void* sim, int64_t handle, int member, const Value* arguments, Value* result
    ) noexcept nogil

cdef enum Verdict:
    VERDICT_GO_ON
    VERDICT_STOP
    VERDICT_FAILED          # the script is switched off for this entity
    VERDICT_FATAL           # the run cannot continue

# The global functions by which a script is entered. ENTRY_ON_FRAME alone takes the frame as an argument.
cdef enum:
    ENTRY_UPDATE
    ENTRY_ON_FRAME
    ENTRY_MAIN
    ENTRY_ON_CREATE
    ENTRY_ON_DESTROY
    ENTRY_COUNT

# `run` may be called again from within a member that its script calls.
cdef struct ScriptRunner:
    void* context
    Verdict (*run)(void* context, int script, int entry, int frame) noexcept nogil
