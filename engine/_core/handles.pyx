"""The part of `engine.Entity` that bots and tests call thousands of times a second of play."""

from engine._core.boundary cimport (
    VALUE_BOOLEAN, VALUE_ENTITY, VALUE_FLOAT, VALUE_INTEGER, VALUE_TEXT, Port, Value,
)
from engine._core.fixed cimport PIXEL
from engine._core.latch cimport admit
from engine._core.port cimport readable
from engine._core.simulation cimport Simulation
from engine._core.state cimport Entity, Handle, find

from engine._core.properties import PROPERTIES

FIELDS = {each.name: each.number for each in PROPERTIES if each.owner == "entity" and each.parameters is None}

cdef dict NUMBERS = FIELDS
cdef double PIXELS_A_RAW_UNIT = 1 / <double>PIXEL


class EntityGoneError(LookupError):
    """The entity has left the world."""


cdef class EntityReader:
    cdef readonly Simulation _simulation
    cdef readonly object _models
    cdef readonly Handle _handle

    def __cinit__(self, Simulation simulation not None, models, Handle handle):
        self._simulation = simulation
        self._models = models
        self._handle = handle

    def __reduce__(self):
        return type(self), (self._simulation, self._models, self._handle)

    def __eq__(self, other):
        if not isinstance(other, EntityReader):
            return False
        cdef EntityReader reader = other
        return self._handle == reader._handle and self._simulation is reader._simulation

    def __hash__(self):
        return hash(self._handle)

    cdef const Entity* look_up(self) except? NULL:
        admit(self._simulation.latch)
        return find(self._simulation.sim, self._handle)

    cdef const Entity* live(self) except NULL:
        cdef const Entity* entity = self.look_up()
        if entity == NULL:
            raise EntityGoneError("this entity has left the world; test `alive` first")
        return entity

    def _model(self):
        return self._models[self.live().model]

    def _field(self, name):
        """The number of a field. A subclass words the error for a name that is none."""
        return NUMBERS[name]

    def get(self, name):
        """Any field, by its Lua name and in Lua's units."""
        cdef const Port* port = &self._simulation.port.port
        cdef Value value
        number = NUMBERS.get(name) if type(name) is str else None
        if number is None:
            number = self._field(name)
        if self.look_up() == NULL and name != "is_alive":
            self.live()
        if port.read(port.sim, self._handle, number, &value) != NULL:
            return self._simulation.port.read(self._handle, number)     # which words the error
        if value.kind == VALUE_BOOLEAN:
            return value.integer != 0
        if value.kind == VALUE_INTEGER:
            return value.integer
        if value.kind == VALUE_FLOAT:
            return value.number
        if value.kind == VALUE_ENTITY:
            return type(self)(self._simulation, self._models, value.integer)
        return readable(value.text) if value.kind == VALUE_TEXT else None

    def set(self, name, value):
        """Raises ValueError for a read-only field or an unsuitable value."""
        self.live()
        self._simulation.port.write(self._handle, self._field(name), value)

    @property
    def alive(self):
        return self.look_up() != NULL

    @property
    def x(self):
        """Pixels along the level."""
        return self.live().x * PIXELS_A_RAW_UNIT

    @property
    def depth(self):
        """The screen row of the floor under it."""
        return self.live().depth * PIXELS_A_RAW_UNIT

    @property
    def height(self):
        """Pixels above the floor."""
        return self.live().height * PIXELS_A_RAW_UNIT
