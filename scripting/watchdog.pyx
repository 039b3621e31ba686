"""One thread that stops any script which takes far more time than its instructions show.

It never holds the GIL, since a tick may not let go of it. It reads the CPU time of the thread that runs the
script, so a busy or sleeping machine never sets it off. It looks only at runtimes that are in use, and ends
when there are none.
"""

from cpython.pythread cimport (
    WAIT_LOCK, PyThread_acquire_lock, PyThread_allocate_lock, PyThread_release_lock, PyThread_type_lock,
)

from scripting.innards cimport disable_call_event, sound_alarm

import gc
import os

cdef extern from "pythread.h":
    unsigned long PyThread_start_new_thread(void (*function)(void*) noexcept nogil, void* argument)
    int PyThread_acquire_lock_timed(PyThread_type_lock lock, long long microseconds, int) noexcept nogil

cdef extern from *:
    """
    #if defined(_WIN32)
    #define WIN32_LEAN_AND_MEAN
    #include <windows.h>
    static int64_t own_clock(void) { return GetCurrentThreadId(); }
    static double read_clock(int64_t clock) {
        FILETIME created, exited, kernel, user;
        HANDLE thread = OpenThread(THREAD_QUERY_LIMITED_INFORMATION, FALSE, (DWORD)clock);
        BOOL is_known = thread && GetThreadTimes(thread, &created, &exited, &kernel, &user);
        if (thread) CloseHandle(thread);
        if (!is_known) return -1;
        return (((double)kernel.dwHighDateTime + user.dwHighDateTime) * 4294967296.0
            + kernel.dwLowDateTime + user.dwLowDateTime) * 1e-7;
    }
    #elif defined(__APPLE__)
    #include <mach/mach.h>
    #include <pthread.h>
    static int64_t own_clock(void) { return pthread_mach_thread_np(pthread_self()); }
    static double read_clock(int64_t clock) {
        thread_basic_info_data_t info;
        mach_msg_type_number_t count = THREAD_BASIC_INFO_COUNT;
        if (thread_info((thread_act_t)clock, THREAD_BASIC_INFO, (thread_info_t)&info, &count)) return -1;
        return (double)info.user_time.seconds + info.system_time.seconds
            + (info.user_time.microseconds + info.system_time.microseconds) * 1e-6;
    }
    #else
    #include <pthread.h>
    #include <time.h>
    static int64_t own_clock(void) {
        clockid_t clock;
        return pthread_getcpuclockid(pthread_self(), &clock) ? CLOCK_PROCESS_CPUTIME_ID : clock;
    }
    static double read_clock(int64_t clock) {
        struct timespec now;
        return clock_gettime((clockid_t)clock, &now) ? -1 : now.tv_sec + now.tv_nsec * 1e-9;
    }
    #endif
    """
    int64_t own_clock() noexcept nogil
    double read_clock(int64_t clock) noexcept nogil     # seconds; negative once its thread has gone

cdef enum:
    INTERVAL = 20000        # microseconds
    IDLE_LOOKS = 10         # after which a runtime leaves the list
    NO_CLOCK = 0

cdef double LONGEST_GAP = 0.1       # seconds; a thread's clock can jump while a virtual machine is paused

cdef Watch* first = NULL
cdef bint is_running = False
cdef PyThread_type_lock lock        # over those two, and held while the watchdog looks at a runtime
cdef PyThread_type_lock pillow      # never released: waiting for it is a sleep that every system has
cdef volatile int64_t collector = NO_CLOCK      # of the thread that is in Python's garbage collector


cdef void interrupt(Watch* watch) noexcept nogil:
    if watch.is_uncounted:
        watch.is_uncounted = False
        watch.start_count(watch.context)
    sound_alarm(&watch.innards)
    disable_call_event(&watch.innards)


cdef void count_time(Watch* watch, unsigned int calls) noexcept nogil:
    """The time since the last look goes to whatever is running now."""
    cdef Sample* seen = &watch.seen
    cdef unsigned int period = watch.period
    cdef int64_t clock = watch.clock
    cdef double now = read_clock(clock), passed = min(now - seen.time, LONGEST_GAP)
    if period != seen.period:
        seen.tick_time = seen.loading_time = passed = 0
    if calls != seen.calls:
        seen.call_time = 0
    if calls & 1 and clock == seen.clock and 0 <= seen.time <= now:
        if watch.pauses > 0 or clock == collector:
            seen.loading_time += passed
        else:
            seen.tick_time += passed
            seen.call_time += passed if calls == seen.calls else 0
    seen.calls, seen.period, seen.clock, seen.time = calls, period, clock, now


cdef void judge(Watch* watch) noexcept nogil:
    if watch.seen.call_time > watch.allowed.call_time:
        watch.breach = BREACH_CALL_TIME
    elif watch.seen.tick_time > watch.allowed.tick_time:
        watch.breach = BREACH_TICK_TIME
    elif watch.seen.loading_time > watch.allowed.loading_time:
        watch.breach = BREACH_LOADING_TIME


cdef void unlist(Watch* watch) noexcept nogil:
    global first
    watch.is_listed = False
    if watch.next != NULL:
        watch.next.previous = watch.previous
    if watch.previous != NULL:
        watch.previous.next = watch.next
    else:
        first = watch.next


cdef void let_rest(Watch* watch) noexcept nogil:
    """A call takes no lock. So it is told a look ahead, and either sees that or is seen at the next."""
    watch.seen.time = -1
    watch.seen.idle_looks += 1
    if not watch.is_alert:
        unlist(watch)
    elif watch.seen.idle_looks >= IDLE_LOOKS:
        watch.is_alert = False


cdef void look_at(Watch* watch) noexcept nogil:
    """A script is interrupted only at the look after its breach, so that it cannot end unaware of it."""
    cdef unsigned int calls = watch.calls
    if calls == watch.seen.calls and not calls & 1:
        let_rest(watch)
        return
    watch.is_alert, watch.seen.idle_looks = True, 0
    count_time(watch, calls)
    if not watch.breach:
        judge(watch)
    elif calls & 1:
        interrupt(watch)


cdef void patrol(void* _) noexcept nogil:
    global is_running
    cdef Watch* watch
    cdef bint goes_on = True
    while goes_on:
        PyThread_acquire_lock_timed(pillow, INTERVAL, 0)
        PyThread_acquire_lock(lock, WAIT_LOCK)
        watch = first
        while watch != NULL:
            look_at(watch)
            watch = watch.next
        goes_on = is_running = first != NULL
        PyThread_release_lock(lock)


cdef void begin_watching(Watch* watch) noexcept with gil:
    """If no thread can be had, the next runtime to be listed tries again."""
    global first, is_running
    PyThread_acquire_lock(lock, WAIT_LOCK)
    if not watch.is_listed:
        watch.next, watch.previous, watch.seen.time = first, NULL, -1
        if first != NULL:
            first.previous = watch
        first = watch
    watch.is_listed = watch.is_alert = True
    is_running = is_running or PyThread_start_new_thread(patrol, NULL) != <unsigned long>-1
    PyThread_release_lock(lock)


cdef void note_call(Watch* watch) noexcept nogil:
    """As one begins. A new thread may have the identity of one that has ended, so the clock is never kept."""
    watch.clock = own_clock()
    watch.calls += 1
    if not watch.is_alert:
        begin_watching(watch)


cdef void end_watching(Watch* watch) noexcept:
    PyThread_acquire_lock(lock, WAIT_LOCK)
    if watch.is_listed:
        unlist(watch)
    PyThread_release_lock(lock)


cdef void leave_hook_alone(Watch* watch) noexcept:
    """Once this returns, the watchdog will not switch the count on during the present call."""
    PyThread_acquire_lock(lock, WAIT_LOCK)
    watch.is_uncounted = False
    PyThread_release_lock(lock)


cdef void forgive(Watch* watch) noexcept:
    """Between calls."""
    PyThread_acquire_lock(lock, WAIT_LOCK)
    watch.breach = BREACH_NONE
    watch.period += 1
    watch.innards.call_event[0] = watch.innards.call_name
    PyThread_release_lock(lock)


def is_patrolling():
    return is_running


def _note_collection(phase, _):
    """Any callback may set one off, and it takes as long as the host program's own heap makes it."""
    global collector
    collector = own_clock() if phase == "start" else NO_CLOCK


def _start_afresh():
    """A forked process has none of its parent's other threads."""
    global first, lock, pillow, is_running
    lock, pillow, is_running = PyThread_allocate_lock(), PyThread_allocate_lock(), False
    if lock == NULL or pillow == NULL:
        raise MemoryError
    PyThread_acquire_lock(pillow, WAIT_LOCK)
    while first != NULL:
        first.is_listed = first.is_alert = False
        first = first.next


_start_afresh()
gc.callbacks.append(_note_collection)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_start_afresh)
