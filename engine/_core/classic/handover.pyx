"""Moves a pack's world to another edition of the pack."""

from libc.stdint cimport int32_t, uint64_t
from libc.string cimport memcmp

from engine._core.classic.cast cimport spawn_entity
from engine._core.classic.waves cimport TICKS_PER_COUNT, wind_clock
from engine._core.entities cimport sweep
from engine._core.fixed cimport clamp, from_pixels
from engine._core.handover cimport Handover
from engine._core.state cimport Entity, Sim, Stage, exists, find
from engine._core.tables cimport NONE, ROLE_ITEM, Animation, Area, Hook, Level, Model, Tables
from engine._core.terrain cimport pit_under


cdef inline Hook hook_of(const Tables* tables, const Model* model, int32_t slot) noexcept:
    """NONE stands for the aiScript."""
    return model.ai if slot == NONE else tables.animations[model.first_animation + slot].hook


cdef class PackHandover(Handover):
    """`follow_waves(wave, wave_begun, next_spawn)` gives the same three for the new level.

    `palette_counts` are by new model, and leave out palette 0.
    """

    cdef object follow_waves
    cdef list palette_counts

    def __init__(self, old, new, models, scripts, level, follow_waves, list palette_counts not None):
        super().__init__(old, new, models, scripts, level)
        self.follow_waves = follow_waves
        self.palette_counts = palette_counts

    cdef Entity* stand_in(self, Sim* sim, int32_t model) noexcept:
        cdef int32_t middle = sim.world.stage.camera + sim.world.width // 2
        return spawn_entity(sim, model, from_pixels(middle), from_pixels(sim.level.near_depth), NONE)

    cdef int carry(self, Sim* sim) except -1:
        cdef const Level* old_level = &self.old.levels[sim.world.stage.level]
        cdef Entity* entity
        cdef int32_t slot
        self.carry_stage(sim, old_level)
        for slot in range(sim.world.slot_count):
            entity = &sim.world.entities[slot]
            if exists(entity):
                self.carry_entity(sim, entity, old_level)
        sweep(sim)
        for slot in range(sim.world.slot_count):
            entity = &sim.world.entities[slot]
            if entity.weapon and find(sim, entity.weapon) == NULL:
                entity.weapon = 0
        return 0

    cdef int carry_stage(self, Sim* sim, const Level* old) except -1:
        cdef Stage* stage = &sim.world.stage
        stage.level = self.level
        stage.wave, stage.wave_begun, stage.next_spawn = self.follow_waves(
            stage.wave, stage.wave_begun, stage.next_spawn
        )
        if sim.level.length < old.length:
            stage.camera = <int32_t>clamp(stage.camera, 0, max(sim.level.length - sim.world.width, 0))
        if sim.level.clock and not old.clock:
            wind_clock(sim)
        stage.clock_ticks = min(stage.clock_ticks, sim.level.clock * TICKS_PER_COUNT)
        return 0

    cdef int carry_entity(self, Sim* sim, Entity* entity, const Level* old_level) except -1:
        cdef const Model* old = &self.old.models[entity.model]
        cdef int32_t model = self.model_for(entity.model)
        if model == NONE:
            entity.leaving = True
            return 0
        cdef const Model* new = &self.new.models[model]
        entity.model = model
        if entity.palette > self.palette_counts[model]:
            entity.palette = 0
        entity.contents = self.model_for(entity.contents)
        if entity.contents != NONE and self.new.models[entity.contents].role != ROLE_ITEM:
            entity.contents = NONE
        if entity.planned_move != NONE and not self.keeps_move(old, new, entity.planned_move):
            entity.planned_move = NONE
        if entity.failed_scripts:
            entity.failed_scripts = self.failures_after(entity.failed_scripts, old, new)
        if entity.pit != NONE:
            self.carry_pit(sim, entity, old_level)
        self.carry_animation(sim, entity, new)
        return 0

    cdef bint keeps_move(self, const Model* old, const Model* new, int32_t move) noexcept:
        return (
            move < new.move_count
            and self.new.moves[new.first_move + move].slot == self.old.moves[old.first_move + move].slot
        )

    cdef uint64_t failures_after(self, uint64_t failures, const Model* old, const Model* new) except? 0:
        """Each model numbers its own hooks."""
        cdef uint64_t kept = 0
        cdef int32_t slot
        cdef Hook hook
        failed = set()
        for slot in range(NONE, old.slot_count):
            hook = hook_of(self.old, old, slot)
            if hook.script != NONE and failures >> hook.bit & 1:
                failed.add(self.script_for(hook.script))
        for slot in range(NONE, new.slot_count):
            hook = hook_of(self.new, new, slot)
            if hook.script != NONE and hook.script in failed:
                kept |= <uint64_t>1 << hook.bit
        return kept

    cdef void carry_pit(self, const Sim* sim, Entity* entity, const Level* old_level) noexcept:
        """One whose pit has been filled in was lost already, and leaves at once."""
        cdef const Area* area = &self.old.pits[entity.pit]
        cdef int32_t number = entity.pit - old_level.first_pit, pit = sim.level.first_pit + number
        if number >= sim.level.pit_count or memcmp(area, &self.new.pits[pit], sizeof(Area)):
            pit = pit_under(sim, entity.x, entity.depth)
        entity.pit = pit
        entity.leaving |= pit == NONE

    cdef void carry_animation(self, Sim* sim, Entity* entity, const Model* model) noexcept:
        """It goes on at the same tick, or at the last if the animation is now shorter."""
        cdef const Animation* old = &self.old.animations[entity.animation]
        cdef int32_t old_start = self.old.frames.start[entity.frame]
        if entity.slot >= model.slot_count:
            entity.slot = 0
        entity.animation = model.first_animation + entity.slot
        cdef const Animation* new = &self.new.animations[entity.animation]
        cdef int32_t tick = min(entity.animation_tick, new.duration - 1), frame = new.first_frame
        while self.new.frames.start[frame] + self.new.frames.duration[frame] <= tick:
            frame += 1
        entity.frame, entity.animation_tick = frame, tick
        entity.effects_due &= self.new.frames.start[frame] == old_start
        if new.duration != old.duration:
            entity.animation_over |= tick == new.duration - 1
        if new.strike_count > old.strike_count:     # the ids that follow its own are taken
            entity.swing = sim.world.next_swing
            sim.world.next_swing += new.strike_count
