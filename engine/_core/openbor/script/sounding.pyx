"""The built-ins that play sounds and music. The host numbers both, and the shell plays them."""

from libc.stdint cimport int32_t, int64_t

from engine._core.boundary cimport Problem, Value
from engine._core.fixed cimport PIXEL, clamp, fixed
from engine._core.openbor.actor cimport Scene
from engine._core.openbor.script.declaring cimport Fields, declare_function
from engine._core.openbor.script.pointing cimport to_wholes
from engine._core.state cimport EVENT_SOUND, MAX_EVENTS, Entity, Sim, emit
from engine._core.table cimport SUBJECT_WORLD
from engine._core.values cimport give_integer, to_integer

from engine._core.openbor.script.samples import STOCK_SAMPLES
from engine._core.table import CONSTANTS

cdef enum:
    FULL_VOLUME = 100
    SLOWEST = 10            # percent
    FASTEST = 1000


cdef Problem play_sound(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t[2] n
    cdef Problem problem = to_wholes(given, 2, 2, n)
    if problem == NULL and n[0] >= 0 and sim.event_count < MAX_EVENTS:
        emit(sim, EVENT_SOUND, <int32_t>n[0], NULL)
        sim.events[sim.event_count - 1].rate = <int32_t>clamp(n[1], SLOWEST, FASTEST)
    return problem


cdef Problem play_track(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Scene* scene = &sim.world.stage.bor
    cdef int64_t track = 0
    cdef Problem problem = to_wholes(given, 1, 1, &track)
    if problem == NULL:
        scene.music = <int32_t>track
        scene.music_fade = scene.music_quiet = 0
    return problem


cdef Problem fade_to_track(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Scene* scene = &sim.world.stage.bor
    cdef int64_t step = 0, track = scene.next_music
    cdef Problem problem = to_integer(given, PIXEL, &step)
    if problem == NULL:
        to_wholes(given + 1, 0, 1, &track)
        scene.music_fade = <fixed>clamp(step, 0, FULL_VOLUME * PIXEL)
        scene.music_quiet, scene.next_music = 0, <int32_t>track
    return problem


cdef Problem set_volume(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t[2] n
    cdef Problem problem = to_wholes(given, 1, 1, n)
    if problem != NULL:
        return problem
    n[1] = n[0]
    problem = to_wholes(given + 1, 0, 1, n + 1)
    cdef int64_t both = clamp(n[0], 0, FULL_VOLUME) + clamp(n[1], 0, FULL_VOLUME)
    sim.world.stage.bor.music_quiet = <fixed>(PIXEL - both * PIXEL // (2 * FULL_VOLUME))
    return problem


cdef Problem get_full_volume(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, FULL_VOLUME)


Fields("variant", "openborvariant", "changeopenborvariant", SUBJECT_WORLD).computed(
    "effectvol", "integer", get_full_volume, NULL, "Always 100, since the player's setting is applied later."
)
declare_function(
    "setmusicvolume", "left right", SUBJECT_WORLD, set_volume,
    "From 0 to 100, until the next track. Both speakers get the mean.",
)
declare_function("_playsample", "sound speed", SUBJECT_WORLD, play_sound, "")
declare_function("_playmusic", "track", SUBJECT_WORLD, play_track, "")
declare_function("_fademusic", "step track", SUBJECT_WORLD, fade_to_track, "")
CONSTANTS.update({f"SAMPLE_{name}": number for number, name in enumerate(STOCK_SAMPLES)})
