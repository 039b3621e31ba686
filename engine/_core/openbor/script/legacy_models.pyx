"""The pointer that loadmodel() gives."""

from libc.stdint cimport int32_t

from engine._core.boundary cimport Problem, Value
from engine._core.openbor.script.declaring cimport declare_function
from engine._core.openbor.script.legacy cimport take_whole
from engine._core.openbor.script.parts cimport PART_MODEL, give_pointer
from engine._core.state cimport Entity, Sim
from engine._core.table cimport SUBJECT_WORLD
from engine._core.tables cimport NONE


cdef Problem point_to_model(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t model = NONE
    take_whole(given, &model)
    return give_pointer(result, PART_MODEL, model) if 0 <= model < sim.tables.model_count else NULL


declare_function("_model", "index", SUBJECT_WORLD, point_to_model, "The model with that index, or NULL.")
