"""The built-ins that end a level or the game. They take effect as the tick closes; the gravest wins."""

from libc.stdint cimport int32_t

from engine._core.boundary cimport VALUE_TEXT, Problem, Value
from engine._core.openbor.actor cimport (
    ENDING_FINISHED, ENDING_GAME_OVER, ENDING_NONE, ENDING_SHUTDOWN, LABEL_SIZE,
)
from engine._core.openbor.script.arguments cimport copy_label, whole_or
from engine._core.openbor.script.declaring cimport declare_function
from engine._core.state cimport Entity, Sim
from engine._core.table cimport SUBJECT_WORLD
from engine._core.tables cimport NONE


cdef Problem end_with(Sim* sim, int32_t ending) noexcept nogil:
    sim.world.stage.bor.ending = max(sim.world.stage.bor.ending, ending)
    return NULL


cdef Problem finish_level(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return end_with(sim, ENDING_FINISHED)


cdef Problem end_game(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return end_with(sim, ENDING_GAME_OVER)


cdef Problem shut_down(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return end_with(sim, ENDING_SHUTDOWN)


cdef Problem jump_to_branch(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    if given.kind != VALUE_TEXT:
        return "needs a branch's label"
    copy_label(sim.world.stage.bor.jump, LABEL_SIZE, given.text)
    sim.world.stage.bor.branch = NONE
    return end_with(sim, ENDING_FINISHED if whole_or(&given[1], 0) else ENDING_NONE)


declare_function("finishlevel", "", SUBJECT_WORLD, finish_level, "Clears the level, whoever is left in it.")
declare_function("gameover", "", SUBJECT_WORLD, end_game, "Takes all lives and credits.")
declare_function("_shut_down", "", SUBJECT_WORLD, shut_down, "Ends the game without its closing screens.")
declare_function(
    "jumptobranch", "label now", SUBJECT_WORLD, jump_to_branch,
    "Chooses where the game goes on after this level, and with `now` ends the level.",
)
