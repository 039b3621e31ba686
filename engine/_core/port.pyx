"""A world's property table as Python sees it: for the public API and the portable Lua adapter."""

from cpython.long cimport PyLong_AsLongLongAndOverflow
from cpython.pycapsule cimport PyCapsule_New
from libc.stdint cimport INT64_MAX, INT64_MIN, int64_t

from engine._core.boundary cimport (
    MAX_ARGUMENTS, VALUE_BOOLEAN, VALUE_ENTITY, VALUE_FLOAT, VALUE_INTEGER, VALUE_NIL, VALUE_OTHER,
    VALUE_TEXT, WRITING, Problem, Value,
)
from engine._core.latch cimport admit

from numbers import Integral, Real

from engine._core.properties import PROPERTIES
from engine._core.table import FAMILIES


class EntityHandle(int):
    """Tells an entity among arguments and results from a plain integer."""


cdef int to_value(object given, Value* value) except -1:
    cdef int overflow = 0
    if given is None:
        value.kind = VALUE_NIL
    elif type(given) is int:
        value.kind = VALUE_INTEGER
        value.integer = PyLong_AsLongLongAndOverflow(given, &overflow)
        if overflow:
            value.integer = INT64_MAX if overflow > 0 else INT64_MIN
    elif isinstance(given, float):
        value.kind = VALUE_FLOAT
        value.number = given
    elif isinstance(given, bool):
        value.kind = VALUE_BOOLEAN
        value.integer = given
    elif isinstance(given, bytes):
        value.kind = VALUE_TEXT
        value.text = <bytes>given   # the caller keeps it alive
    elif isinstance(given, EntityHandle):
        value.kind = VALUE_ENTITY
        value.integer = given
    elif isinstance(given, Integral):
        to_value(int(given), value)
    elif isinstance(given, Real):
        to_value(float(given) if abs(given) < 1e308 else float("inf"), value)
    else:
        value.kind = VALUE_OTHER
    return 0


cdef object from_value(const Value* value):
    if value.kind == VALUE_FLOAT:
        return value.number
    if value.kind == VALUE_INTEGER:
        return value.integer
    if value.kind == VALUE_BOOLEAN:
        return value.integer != 0
    if value.kind == VALUE_ENTITY:
        return EntityHandle(value.integer)
    return value.text.decode(errors="surrogateescape") if value.kind == VALUE_TEXT else None


cdef str readable(const char* text):
    """A script may name an entity with any bytes, and a module's strings are mostly Latin-1."""
    try:
        return text.decode()
    except UnicodeDecodeError:
        return text.decode("latin-1")


cdef int check(Problem problem, int member, const Value* given) except -1:
    """`given` is the first argument, or NULL."""
    if problem == NULL:
        return 0
    name = PROPERTIES[member % WRITING].name if 0 <= member % WRITING < len(PROPERTIES) else member
    message = f"'{name}' {problem.decode()}"
    if given != NULL and given.kind == VALUE_TEXT:
        message += f" (given '{given.text.decode(errors='surrogateescape')}')"
    raise ValueError(message)


cdef class PropertyPort:
    """Each call raises ValueError, naming the member, for a stale handle or an unsuitable value.

    Text that is not UTF-8 comes with surrogate escapes, so that a script gets back the bytes that it gave.
    """

    def __init__(self):
        raise TypeError("a PropertyPort comes from a Simulation")

    @property
    def properties(self):
        return PROPERTIES

    @property
    def families(self):
        return FAMILIES

    @property
    def handle_type(self):
        return EntityHandle

    def capsule(self):
        """The C `Port`, valid while this object lives."""
        return PyCapsule_New(&self.port, "beltline.Port", NULL)

    def read(self, int64_t handle, int member):
        cdef Value result
        admit(self.latch)
        check(self.port.read(self.port.sim, handle, member, &result), member, NULL)
        return from_value(&result)

    def write(self, int64_t handle, int member, given):
        cdef Value value
        to_value(given, &value)
        admit(self.latch)
        check(self.port.write(self.port.sim, handle, member, &value), member, &value)

    def call(self, int64_t handle, int member, tuple given not None):
        cdef Value[MAX_ARGUMENTS] arguments
        cdef Value result
        cdef int index
        for index in range(MAX_ARGUMENTS):
            to_value(given[index] if index < len(given) else None, &arguments[index])
        admit(self.latch)
        check(self.port.call(self.port.sim, handle, member, arguments, &result), member, arguments)
        return from_value(&result)
