"""A world of a module, as Python sees it."""

from libc.math cimport llrint
from libc.stdint cimport INT32_MAX, INT64_MAX, INT64_MIN, int32_t, int64_t, uint64_t

from engine._core.boundary cimport VALUE_TEXT, Port, Value
from engine._core.draw cimport Canvas, pack_rgb
from engine._core.fixed cimport PIXEL, fixed
from engine._core.openbor.actor cimport (
    ENDING_GAME_OVER, ENDING_SHUTDOWN, INVINCIBLE_HP_MINIMUM, INVINCIBLE_HP_NULL, INVINCIBLE_HP_RESET,
    INVINCIBLE_INTANGIBLE, Billing, Scene,
)
from engine._core.openbor.basics cimport PIT_FLOOR, course_of, present, purse_of, rules_of, wear_palette
from engine._core.openbor.census cimport count_everyone, refresh_census
from engine._core.openbor.codes cimport (
    MOMENT_JOIN1, MOMENTS, MOVE_SUBJECT_TO_MAX_Z, MOVE_SUBJECT_TO_MIN_Z, SCROLL_LEFT, SCROLL_RIGHT,
)
from engine._core.openbor.easel cimport ModuleSim, easel_of, restore_easel, save_easel
from engine._core.openbor.ground cimport floor_at
from engine._core.openbor.events cimport mark_moment
from engine._core.openbor.moments cimport finish_loading
from engine._core.openbor.playback cimport restart
from engine._core.openbor.seats cimport place_idle, send_in
from engine._core.openbor.spawning cimport dismiss
from engine._core.openbor.stage cimport clock_reading, open_level
from engine._core.openbor.store cimport ModuleContent
from engine._core.openbor.view cimport ModuleView
from engine._core.pipeline cimport openbor_tick
from engine._core.port cimport readable
from engine._core.simulation cimport Simulation, check_index, saved_size
from engine._core.state cimport MAX_PLAYERS, Entity, Handle, Player, find
from engine._core.surface cimport Surface
from engine._core.tables cimport NONE

INVINCIBILITIES = {
    "intangible": INVINCIBLE_INTANGIBLE,
    "hp_minimum": INVINCIBLE_HP_MINIMUM,
    "hp_null": INVINCIBLE_HP_NULL,
    "hp_reset": INVINCIBLE_HP_RESET,
}


cdef class ModuleSimulation(Simulation):
    cdef ModuleView view

    def __cinit__(
        self, ModuleContent content not None, ModuleView view not None, int level, uint64_t seed,
        bint invincible,
    ):
        self.open(content, level, seed, content.module.rules.width, invincible)
        self.run_tick = openbor_tick
        self.height = content.module.rules.height
        self.use_view(view)
        open_level(self.sim)

    def use_view(self, ModuleView view not None):
        """Goes with use_content()."""
        self.view = view
        (<ModuleSim*>self.sim).looks = &view.looks

    def bill(self, Billing billing):
        """Before finish_loading()."""
        self.sim.world.stage.bor.billing = billing

    def credits(self, int seat):
        check_index("player", seat, MAX_PLAYERS)
        return purse_of(self.sim, seat).credits

    def set_credits(self, int seat, int32_t credits):
        self.claim()
        check_index("player", seat, MAX_PLAYERS)
        purse_of(self.sim, seat).credits = max(credits, 0)

    def finish_loading(self):
        """Once, when scripts can run and before anyone joins."""
        finish_loading(self.sim)

    def switch_off(self, int moment):
        """The module's script for a MOMENT_ code does not run in this world."""
        check_index("moment", moment, MOMENTS)
        self.sim.world.stage.bor.failed_moments |= <int64_t>1 << (moment + MOMENTS)

    def spawn(self, int model, fixed x, fixed depth, int player, int loot):
        cdef Entity* entity
        self.check_spawn(model, player)
        if loot != NONE:
            check_index("model", loot, self.content.tables.model_count)
        self.make_room()
        entity = place_idle(self.sim, model, x, depth, player)
        if entity != NULL:
            entity.bor.loot.model = loot
            entity.bor.loot.alias = NONE
        refresh_census(self.sim)
        return self.handle_of_newcomer(entity)

    def exhibit(self, int model, fixed x, fixed depth, bint faces_right):
        """One that decides nothing and may stand off the floor. Its handle is 0 if there is no room."""
        self.check_spawn(model, NONE)
        cdef Entity* entity = place_idle(self.sim, model, x, depth, NONE)
        if entity == NULL:
            return 0
        entity.passive, entity.facing = True, 1 if faces_right else -1
        entity.bor.traits.move &= ~(MOVE_SUBJECT_TO_MIN_Z | MOVE_SUBJECT_TO_MAX_Z)
        return self.handle_of_newcomer(entity)

    def animate(self, Handle handle, int slot):
        """Like recolour() and dismiss(), it ignores an entity that has gone."""
        self.claim()
        cdef Entity* entity = present(self.sim, handle)
        if entity != NULL and slot >= 0:
            restart(self.sim, entity, slot)

    def recolour(self, Handle handle, int palette):
        self.claim()
        cdef Entity* entity = present(self.sim, handle)
        if entity != NULL:
            wear_palette(entity, palette)

    def dismiss(self, Handle handle):
        self.claim()
        cdef Entity* entity = present(self.sim, handle)
        if entity != NULL:
            dismiss(self.sim, entity)

    def join(self, int seat, int model, int lives, int score, int palette, int health, int mp):
        """A `health` or `mp` of 0 is full."""
        cdef Player* player
        self.check_join(seat, model)
        if lives < 1 or score < 0:
            raise ValueError(f"a player needs a life and a score of 0 or more, not {lives} and {score}")
        self.make_room()
        player = &self.sim.world.players[seat]
        player.joined = True
        player.model, player.lives, player.score = model, lives, score
        player.bor.palette, player.bor.health, player.bor.mp = palette, health, mp
        player.bor.fresh = 0
        send_in(self.sim, seat)
        if self.sim.world.tick:
            mark_moment(self.sim, MOMENT_JOIN1 + seat, NULL)
        refresh_census(self.sim)

    def handles(self):
        """A weapon in someone's hand is out of the world until it is dropped."""
        return [handle for handle in Simulation.handles(self) if not find(self.sim, handle).attached]

    def pilot(self, int seat):
        """(palette, best streak, credits won, the model of what it has just picked up or None)."""
        self.claim()
        check_index("player", seat, MAX_PLAYERS)
        cdef const Player* player = &self.sim.world.players[seat]
        pickup = player.bor.pickup if self.sim.world.tick < player.bor.pickup_time else None
        return player.bor.palette, player.bor.best_streak, player.bor.credits_won, pickup

    def fields(self, Handle handle, tuple members not None):
        """The values of those members of an entity; None if it has left."""
        cdef const Port* port = &self.port.port
        cdef Value value
        self.claim()
        if find(self.sim, handle) == NULL:
            return None
        found = []
        for member in members:
            if port.read(port.sim, handle, member, &value) == NULL and value.kind == VALUE_TEXT:
                found.append(readable(value.text))
            else:
                found.append(self.port.read(handle, member))
        return found

    def held(self, int seat):
        check_index("player", seat, MAX_PLAYERS)
        return self.sim.world.players[seat].bor.joypad

    def last_hit_tick(self, int seat):
        check_index("player", seat, MAX_PLAYERS)
        return self.sim.world.players[seat].streak_tick

    def floor_at(self, double x, double depth, bint platforms):
        """In pixels, which must be within the range of a position."""
        self.claim()
        cdef int64_t raw_x = llrint(x * <double>PIXEL), raw_depth = llrint(depth * <double>PIXEL)
        cdef fixed floor = floor_at(self.sim, NULL, raw_x, raw_depth, INT32_MAX if platforms else INT64_MIN)
        return None if floor == PIT_FLOOR else <double>floor / <double>PIXEL

    @property
    def clock(self):
        return clock_reading(self.sim) if self.sim.level.clock > 0 else None

    @property
    def camera_y(self):
        return self.sim.world.stage.bor.camera_y >> 16

    @property
    def go_direction(self):
        cdef int32_t scroll = course_of(self.sim).scroll
        return <int>(scroll == SCROLL_RIGHT) - <int>(scroll == SCROLL_LEFT)

    @property
    def is_waiting(self):
        return self.sim.world.stage.bor.waiting

    @property
    def time_over(self):
        return self.sim.world.tick < self.sim.world.stage.bor.time_over_time

    @property
    def joining_barred(self):
        return self.sim.world.stage.bor.closed_to_joiners

    @property
    def slowdown(self):
        cdef const Scene* scene = &self.sim.world.stage.bor
        if scene.slow_motion > 0:
            return scene.slow_wait + 1
        return 2 if scene.boss_beaten and not scene.boss_down and scene.course.slows_for_boss else 1

    @property
    def billing(self):
        return self.sim.world.stage.bor.billing

    @property
    def is_final(self):
        return self.sim.world.stage.bor.ending >= ENDING_GAME_OVER

    @property
    def is_shut_down(self):
        return self.sim.world.stage.bor.ending == ENDING_SHUTDOWN

    @property
    def jump(self):
        """The branch that a script has chosen, or nothing."""
        return <bytes>self.sim.world.stage.bor.jump

    @property
    def branch(self):
        """A text's number, or None."""
        return None if self.sim.world.stage.bor.branch == NONE else self.sim.world.stage.bor.branch

    @property
    def track(self):
        return None if self.sim.world.stage.bor.music == NONE else self.sim.world.stage.bor.music

    @property
    def music_gain(self):
        return 1 - <double>self.sim.world.stage.bor.music_quiet / <double>PIXEL

    def save(self):
        return Simulation.save(self) + save_easel(easel_of(self.sim))

    def restore(self, bytes saved not None):
        cdef const char* start = saved
        cdef Py_ssize_t size = saved_size(self.sim, saved)
        Simulation.restore(self, saved[:size])
        restore_easel(easel_of(self.sim), start + size, len(saved) - size)

    def script_depths(self):
        self.claim()
        return sorted(self.view.sketch(self.sim).depths()) if easel_of(self.sim).ledger.is_used else []

    def draw_part(self, bytearray pixels not None, low, int64_t high, bint keeps_backdrop=False):
        """Adds what scripts drew from `low` to just below `high`.

        Without `low` it begins with the scene, which replaces the pixels unless it `keeps_backdrop`.
        """
        cdef Canvas canvas = self.canvas_for(len(pixels))
        cdef unsigned char* rgb = pixels
        cdef Py_ssize_t index
        with memoryview(pixels), self.latch:    # the view keeps another thread from resizing it
            if low is not None or keeps_backdrop:
                for index in range(canvas.width * canvas.height):
                    canvas.pixels[index] = rgb[3 * index] << 16 | rgb[3 * index + 1] << 8 | rgb[3 * index + 2]
            if low is not None:
                self.view.draw_over(self.sim, &canvas, low, high)
            elif keeps_backdrop:
                self.view.draw_upon(self.sim, &canvas, high)
            else:
                self.view.draw(self.sim, &canvas, high)
            pack_rgb(&canvas, rgb)

    def draw_surface_part(self, Surface surface not None, low, int64_t high):
        """As draw_part()."""
        cdef Canvas* canvas = surface.fitting(self.sim.world.width, self.height)
        with self.latch:
            if low is None:
                self.view.draw(self.sim, canvas, high)
            else:
                self.view.draw_over(self.sim, canvas, low, high)

    cdef size_t memory_size(self) noexcept:
        return sizeof(ModuleSim)

    cdef int32_t streak_ticks(self) noexcept:
        return rules_of(self.sim).streak_ticks

    cdef void restored(self) noexcept:
        count_everyone(self.sim)

    cdef int paint(self, Canvas* canvas) except -1:
        return self.view.draw(self.sim, canvas, INT64_MAX)
