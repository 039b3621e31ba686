from libc.stdint cimport int32_t, int64_t, uint64_t

from engine._core.draw cimport Canvas
from engine._core.latch cimport Latch
from engine._core.port cimport PropertyPort
from engine._core.state cimport Entity, EventKind, Handle, Sim
from engine._core.tables cimport ContentTables

ctypedef void (*Tick)(Sim* sim, const int32_t* buttons) noexcept nogil


cdef class Memory:
    cdef void* start


cdef class Simulation:
    cdef Sim* sim
    cdef Tick run_tick
    cdef int32_t height     # of the screen
    cdef Memory memory
    cdef Memory canvas      # made by the first draw
    cdef Memory notes       # made by the first Notebook
    cdef ContentTables content
    cdef object native_host
    cdef object interruption
    cdef public object script_host
    cdef public object limit_host
    cdef readonly PropertyPort port
    cdef readonly Latch latch

    cdef int open(self, ContentTables content, int level, uint64_t seed, int width, bint invincible) except -1
    cdef size_t memory_size(self) noexcept
    cdef int claim(self) except -1
    cdef list events(self, EventKind kind)
    cdef int check_spawn(self, int model, int player) except -1
    cdef int check_join(self, int player, int model) except -1
    cdef int make_room(self) except -1
    cdef Handle handle_of_newcomer(self, const Entity* entity) except 0
    cdef int32_t streak_ticks(self) noexcept
    cdef void restored(self) noexcept
    cdef Canvas canvas_for(self, Py_ssize_t rgb_size) except *
    cdef int paint(self, Canvas* canvas) except -1


cdef int check_index(str what, int64_t index, int64_t count) except -1
cdef Py_ssize_t saved_size(const Sim* sim, bytes saved) except -1
