"""Moves a module's world to another edition of the module: here its level and its players."""

cimport cython
from libc.stdint cimport int32_t, int64_t
from libc.string cimport memcpy

from engine._core.fixed cimport clamp, fixed, from_pixels, saturate
from engine._core.handover cimport Handover, follow_edit
from engine._core.openbor.actor cimport MAX_RESHAPED, Amendment, Amendments, LastHit, Pilot, Reshaped, Scene
from engine._core.openbor.amendments cimport amend
from engine._core.openbor.basics cimport whole
from engine._core.openbor.codes cimport MOMENTS, STEP_LIGHTING, STEP_SPAWN
from engine._core.openbor.content cimport Arrival, Course, ModuleTables, Step, Vector
from engine._core.openbor.counterparts cimport Counterparts
from engine._core.openbor.easel cimport easel_of
from engine._core.openbor.handover_actors cimport carry_actors
from engine._core.openbor.handover_easel cimport carry_easel
from engine._core.openbor.spawning cimport appear
from engine._core.openbor.stage cimport wind_clock
from engine._core.shapes cimport Quad
from engine._core.simulation cimport Simulation
from engine._core.state cimport MAX_PLAYERS, Entity, Sim, find
from engine._core.tables cimport NONE, Level


cdef int32_t bosses_to_come(const ModuleTables* module, const Course* course, int32_t next_step) noexcept:
    cdef const Step* step
    cdef int32_t index, count = 0
    for index in range(next_step, course.step_count):
        step = &module.steps[course.first_step + index]
        count += step.kind == STEP_SPAWN and module.arrivals[step.values[0]].boss
    return count


cdef int32_t lighting_at(const ModuleTables* module, const Course* course, int32_t next_step) noexcept:
    cdef int32_t index
    for index in reversed(range(course.first_step, course.first_step + next_step)):
        if module.steps[index].kind == STEP_LIGHTING:
            return module.steps[index].values[0]
    return 0


cdef int32_t carry_shapes(
    Reshaped* own, const Quad* old, int32_t old_count, const Quad* new, int32_t new_count
) noexcept:
    """Returns how many there are. Those that a script has changed or added stay so."""
    cdef int32_t index
    if not own.count or new_count > MAX_RESHAPED:
        own.count = 0
        return new_count
    for index in range(min(old_count, new_count)):
        follow_edit(&own.quads[index], &old[index], &new[index], sizeof(Quad))
    if own.count == old_count:
        own.count = min(own.count, new_count)
    for index in range(own.count, new_count):
        own.quads[index] = new[index]
    own.count = max(own.count, new_count)
    return own.count


cdef inline fixed scroll_end(const Level* level, int32_t width) noexcept:
    return from_pixels(max(level.length - width, 0))


@cython.final
cdef class ModuleHandover(Counterparts):
    def lost_fighter(self, Simulation simulation not None):
        cdef const Entity* entity
        cdef int32_t seat
        for seat in range(MAX_PLAYERS):
            entity = find(simulation.sim, simulation.sim.world.players[seat].entity)
            if entity != NULL and self.model_for(entity.bor.own_model) == NONE:
                return entity.bor.own_model
        return Handover.lost_fighter(self, simulation)

    cdef Entity* stand_in(self, Sim* sim, int32_t model) noexcept:
        cdef fixed x = saturate(<int64_t>sim.world.stage.bor.camera_x + from_pixels(sim.world.width // 2))
        return appear(sim, model, Vector(x, 0, from_pixels(sim.level.near_depth)), 1, 0)

    cdef int carry(self, Sim* sim) except -1:
        cdef Scene* scene = &sim.world.stage.bor
        cdef int32_t seat, old_level = sim.world.stage.level
        cdef const Course* old = &self.old.module.courses[old_level]
        cdef const Course* new = &self.new.module.courses[self.level]
        sim.world.stage.level = self.level
        self.carry_course(scene, old, new)
        self.carry_steps(scene, old, new)
        self.carry_bounds(sim, &self.old.levels[old_level], old, new)
        self.carry_music(scene, old, new)
        self.carry_failures(scene, old_level)
        self.carry_prices(&scene.amendments)
        self.carry_arrival(&scene.spawn_entry.arrival)
        self.carry_last_hit(&scene.last_hit)
        scene.branch = self.text_for(scene.branch)
        for seat in range(MAX_PLAYERS):
            self.carry_pilot(&sim.world.players[seat].bor)
        carry_easel(self, easel_of(sim), old_level)
        return carry_actors(self, sim)

    cdef void carry_course(self, Scene* scene, const Course* old, const Course* new) noexcept:
        """What scripts have not changed follows the edit."""
        cdef const Quad* before = self.old.module.quads
        cdef const Quad* after = self.new.module.quads
        cdef Course* own = &scene.course
        follow_edit(own, old, new, sizeof(Course))
        # From `music` on, all its fields are indices and counts.
        memcpy(&own.music, &new.music, <const char*>(new + 1) - <const char*>&new.music)
        own.wall_count = carry_shapes(
            &scene.walls, before + old.first_wall, old.wall_count, after + new.first_wall, new.wall_count
        )
        own.hole_count = carry_shapes(
            &scene.holes, before + old.first_hole, old.hole_count, after + new.first_hole, new.hole_count
        )

    cdef int carry_steps(self, Scene* scene, const Course* old, const Course* new) except -1:
        scene.bosses -= bosses_to_come(self.old.module, old, scene.next_step)
        scene.next_step = self.names.steps_done(scene.next_step)
        scene.bosses += bosses_to_come(self.new.module, new, scene.next_step)
        scene.lighting = lighting_at(self.new.module, new, scene.next_step)
        return 0

    cdef void carry_bounds(self, Sim* sim, const Level* level, const Course* old, const Course* new) noexcept:
        """Of the camera and the clock."""
        cdef Scene* scene = &sim.world.stage.bor
        cdef fixed end = scroll_end(sim.level, sim.world.width)
        if scene.most_x == scroll_end(level, sim.world.width):
            scene.most_x = end
        if scene.most_y == from_pixels(max(old.panel_height, 0)):
            scene.most_y = from_pixels(max(new.panel_height, 0))
        if sim.level.length < level.length:
            scene.camera_x = <fixed>clamp(scene.camera_x, 0, end)
            sim.world.stage.camera = whole(scene.camera_x)
        if sim.level.clock != level.clock:
            wind_clock(sim)

    cdef int carry_music(self, Scene* scene, const Course* old, const Course* new) except -1:
        if scene.music == old.music:
            scene.music = new.music
        elif scene.music != NONE and scene.music == old.boss_music:
            scene.music = new.boss_music if new.boss_music != NONE else new.music
        else:
            scene.music = self.names.track(scene.music)
        scene.next_music = self.names.track(scene.next_music)
        return 0

    cdef int carry_failures(self, Scene* scene, int32_t old_level) except -1:
        cdef int32_t bit, old, new
        for bit in range(2 * MOMENTS):
            old = (old_level if bit < MOMENTS else self.old.level_count) * MOMENTS + bit % MOMENTS
            new = (self.level if bit < MOMENTS else self.new.level_count) * MOMENTS + bit % MOMENTS
            old, new = self.old.module.moment_hooks[old], self.new.module.moment_hooks[new]
            if new != NONE and self.script_for(old) != new:
                scene.failed_moments &= ~(<int64_t>1 << bit)
        return 0

    cdef int carry_prices(self, Amendments* changes) except -1:
        """By animation. Their order is in the checksum, so they stay as they are unless one has moved."""
        cdef Amendments moved
        cdef Amendment run
        cdef int32_t index, animation, counterpart
        cdef bint has_moved = False
        moved.count = 0
        for index in range(changes.count):
            run = changes.runs[index]
            for animation in range(run.first, run.last + 1):
                counterpart = self.animation_like(animation)
                has_moved |= counterpart != animation
                if counterpart != NONE:
                    amend(&moved, run.field, counterpart, run.value)
        if has_moved:
            changes.count = moved.count
            memcpy(changes.runs, moved.runs, moved.count * sizeof(Amendment))
        return 0

    cdef int carry_arrival(self, Arrival* arrival) except -1:
        arrival.model, arrival.weapon = self.model_for(arrival.model), self.model_for(arrival.weapon)
        arrival.alias = self.text_for(arrival.alias)
        arrival.loot.model = self.model_for(arrival.loot.model)
        arrival.loot.alias = self.text_for(arrival.loot.alias)
        return 0

    cdef int carry_last_hit(self, LastHit* hit) except -1:
        if hit.attack != NONE:
            hit.attack = self.attack_for(hit.attack)
            hit.body = NONE if hit.body == NONE else self.body_for(hit.body)
        return 0

    cdef int carry_pilot(self, Pilot* pilot) except -1:
        pilot.pickup = self.model_for(pilot.pickup)
        if pilot.pickup == NONE:
            pilot.pickup = pilot.pickup_time = 0
        return 0
