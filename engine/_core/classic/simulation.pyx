"""A world of a pack, as Python sees it."""

from libc.stdint cimport uint64_t

from engine._core.classic.cast cimport DIFFICULTY_COUNT, join, spawn_entity
from engine._core.classic.items cimport place_items
from engine._core.classic.waves cimport TICKS_PER_COUNT, wind_clock
from engine._core.draw cimport Canvas
from engine._core.entities cimport take_census
from engine._core.fixed cimport fixed
from engine._core.pipeline cimport classic_tick
from engine._core.scene cimport PackView
from engine._core.simulation cimport Simulation, check_index
from engine._core.state cimport SCREEN_HEIGHT, Entity
from engine._core.tables cimport NONE, ContentTables

HEIGHT = SCREEN_HEIGHT


cdef class PackSimulation(Simulation):
    cdef PackView sprites

    def __cinit__(
        self, ContentTables content not None, PackView sprites not None, int level, uint64_t seed,
        int width, int difficulty, bint invincible, bint improved,
    ):
        check_index("difficulty", difficulty, DIFFICULTY_COUNT)
        check_index("width", width, 4096)
        self.open(content, level, seed, width, invincible)
        self.run_tick = classic_tick
        self.height = SCREEN_HEIGHT
        self.sprites = sprites
        self.sim.world.difficulty = difficulty
        self.sim.world.improved = improved
        wind_clock(self.sim)

    def use_sprites(self, PackView sprites not None):
        """Goes with use_content()."""
        self.sprites = sprites

    def furnish(self):
        """Puts the level's items in place; once, after the first players have joined."""
        place_items(self.sim)

    def spawn(self, int model, fixed x, fixed depth, int player, int contents):
        cdef Entity* entity
        self.check_spawn(model, player)
        if contents != NONE:
            check_index("model", contents, self.content.tables.model_count)
        self.make_room()
        entity = spawn_entity(self.sim, model, x, depth, player)
        if entity != NULL:
            entity.contents = contents
        return self.handle_of_newcomer(entity)

    def join(self, int player, int model, int lives, int score):
        check_index("lives", lives, 100)
        self.check_join(player, model)
        if lives:
            self.make_room()
        join(self.sim, player, model, lives, score)

    @property
    def clock(self):
        ticks = self.sim.world.stage.clock_ticks
        return (ticks + TICKS_PER_COUNT - 1) // TICKS_PER_COUNT if self.sim.level.clock else None

    cdef void restored(self) noexcept:
        """So that what asks before the next tick meets nobody from the world that was here."""
        take_census(self.sim)

    cdef int paint(self, Canvas* canvas) except -1:
        return self.sprites.draw(self.sim, canvas)
