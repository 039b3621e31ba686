# Small readings of a module's entities and tables, and of who is in the world.

from libc.stdint cimport int32_t, int64_t

from engine._core.dice cimport random_between
from engine._core.fixed cimport PIXEL, add, clamp, fixed, magnitude, saturate, sign, widen
from engine._core.hints cimport lowest_bit, unlikely
from engine._core.openbor.actor cimport ACTION_PAIN, ACTION_VANISH, DEAD, INVINCIBLE_INTANGIBLE, Pilot, Scene
from engine._core.openbor.codes cimport KIND_COUNT, SCROLL_UP, TYPE_TEXT
from engine._core.openbor.content cimport Clip, Course, Rules, Scaling, Span, Stance
from engine._core.shapes cimport Quad
from engine._core.state cimport EVENT_SOUND, Entity, Handle, Sim, emit, find, handle_of, may_search
from engine._core.tables cimport NONE

cdef enum:
    SECOND = 200            # ticks
    THINK_TICKS = 2
    STEP_HEIGHT = 2 * 65536             # what it walks up or down without leaving the floor
    AIRBORNE_HEIGHT = 6554
    PIT_FLOOR = -1000 * 65536
    PIT_DEPTH = -250 * 65536            # where a fall kills

# A walk over the entities of some types.
cdef struct Search:
    int32_t types           # those whose lists are yet to be begun
    int32_t wanted
    int32_t slot


cdef inline Search search_for(Sim* sim, int32_t types) noexcept nogil:
    cdef int32_t listed = types & sim.scratch.census.types_present
    return Search(listed if listed and may_search(sim) else 0, types, NONE)


cdef inline Entity* next_in(Sim* sim, Search* search) noexcept nogil:
    """By type, then by slot; NULL at the end. It passes over those that are leaving or are carried."""
    cdef Entity* entity
    while search.slot != NONE or search.types:
        if search.slot == NONE:
            search.slot = sim.scratch.census.first[lowest_bit(search.types)]
            search.types &= search.types - 1
        sim.rations.visits += 1
        entity = &sim.world.entities[search.slot]
        search.slot = sim.scratch.next_of_type[search.slot]
        if not entity.leaving and not entity.attached and entity.bor.traits.type & search.wanted:
            return entity
    return NULL


cdef inline int32_t kind_of(int32_t type) noexcept nogil:
    """The number of one TYPE_ flag."""
    return lowest_bit(type) if type else 0


cdef inline int32_t headcount(const Sim* sim, int32_t types) noexcept nogil:
    cdef int32_t count = 0
    types &= (1 << KIND_COUNT) - 1
    while types:
        count += sim.scratch.census.headcount[lowest_bit(types)]
        types &= types - 1
    return count


cdef inline Entity* present(Sim* sim, Handle handle) noexcept nogil:
    """NULL as soon as it is leaving."""
    cdef Entity* entity = find(sim, handle) if handle else NULL
    return NULL if entity == NULL or entity.leaving else entity


cdef inline const Rules* rules_of(const Sim* sim) noexcept nogil:
    return &sim.tables.module.rules


cdef inline const Course* course_of(const Sim* sim) noexcept nogil:
    return &sim.world.stage.bor.course


cdef inline const Course* written_course(const Sim* sim) noexcept nogil:
    """As the level's file has it, whatever scripts have changed."""
    return &sim.tables.module.courses[sim.world.stage.level]


cdef inline const Quad* walls_of(const Sim* sim) noexcept nogil:
    if sim.world.stage.bor.walls.count:
        return sim.world.stage.bor.walls.quads
    return &sim.tables.module.quads[course_of(sim).first_wall]


cdef inline const Quad* holes_of(const Sim* sim) noexcept nogil:
    if sim.world.stage.bor.holes.count:
        return sim.world.stage.bor.holes.quads
    return &sim.tables.module.quads[course_of(sim).first_hole]


cdef inline Pilot* purse_of(Sim* sim, int32_t seat) noexcept nogil:
    """Whose credits a player spends."""
    return &sim.world.players[0 if sim.world.stage.bor.billing.shares_credits else seat].bor


cdef inline const Clip* clip_of(const Sim* sim, const Entity* entity) noexcept nogil:
    return &sim.tables.module.clips[entity.animation]


cdef inline const Stance* stance_of(const Sim* sim, const Entity* entity) noexcept nogil:
    return &sim.tables.module.stances[sim.tables.frames.stance[entity.frame]]


cdef inline int32_t frame_number(const Sim* sim, const Entity* entity) noexcept nogil:
    return sim.tables.frames.number[entity.frame]


cdef inline int32_t animation_at(const Sim* sim, int32_t model, int32_t slot) noexcept nogil:
    if model == NONE or not 0 <= slot < sim.tables.models[model].slot_count:
        return NONE
    return sim.tables.module.slots[sim.tables.module.repertoires[model].first_slot + slot]


cdef inline int32_t animation_for(const Sim* sim, const Entity* entity, int32_t slot) noexcept nogil:
    cdef int32_t animation = animation_at(sim, entity.model, slot)
    return animation if animation != NONE else animation_at(sim, entity.bor.lender, slot)


cdef inline bint has(const Sim* sim, const Entity* entity, int32_t slot) noexcept nogil:
    return animation_for(sim, entity, slot) != NONE


cdef inline const Clip* clip_for(const Sim* sim, const Entity* entity, int32_t slot) noexcept nogil:
    """NULL where it has no such animation."""
    cdef int32_t animation = animation_for(sim, entity, slot)
    return &sim.tables.module.clips[animation] if animation != NONE else NULL


cdef inline int32_t either(const Sim* sim, const Entity* entity, int32_t slot, int32_t spare) noexcept nogil:
    return slot if has(sim, entity, slot) else spare


cdef inline int32_t family_size(const Sim* sim, const Entity* entity, int32_t family) noexcept nogil:
    cdef int32_t size = sim.tables.module.repertoires[entity.model].family_sizes[family]
    if entity.bor.lender == NONE:
        return size
    return max(size, sim.tables.module.repertoires[entity.bor.lender].family_sizes[family])


cdef inline bint is_a(const Entity* entity, int32_t types) noexcept nogil:
    return entity.bor.traits.type & types != 0


cdef inline bint obeys(const Entity* entity, int32_t constraints) noexcept nogil:
    return entity.bor.traits.move & constraints != 0


cdef inline bint is_dead(const Entity* entity) noexcept nogil:
    return entity.bor.death & DEAD != 0


cdef inline bint is_intangible(const Entity* entity) noexcept nogil:
    return entity.bor.invincible & INVINCIBLE_INTANGIBLE != 0


cdef inline bint has_body(const Sim* sim, const Entity* entity) noexcept nogil:
    return sim.tables.frames.body_count[entity.frame] != 0


cdef inline int64_t gap(int64_t a, int64_t b) noexcept nogil:
    return magnitude(a - b)


cdef inline bint in_air(const Entity* entity) noexcept nogil:
    return gap(entity.height, entity.bor.floor) >= AIRBORNE_HEIGHT


cdef inline bint within(Span span, int64_t value) noexcept nogil:
    return span.low <= value <= span.high


cdef inline int32_t whole(int64_t value) noexcept nogil:
    """Pixels, cut toward zero."""
    return <int32_t>(value // PIXEL)


cdef inline fixed times(int64_t value, fixed factor) noexcept nogil:
    return saturate(value * factor // PIXEL)


cdef inline fixed hundredths(int32_t count) noexcept nogil:
    return <fixed>((<int64_t>count * PIXEL + 50) // 100)


cdef inline int32_t after(const Sim* sim, int64_t ticks) noexcept nogil:
    return saturate(sim.world.tick + ticks)


cdef inline int32_t roll(Sim* sim, int64_t sides) noexcept nogil:
    """From 0 to one less than `sides`."""
    return random_between(&sim.world, 0, saturate(sides - 1)) if sides > 1 else 0


cdef inline int32_t toward(const Entity* entity, const Entity* other) noexcept nogil:
    return 1 if entity.x < other.x else -1


cdef inline void halt(Entity* entity) noexcept nogil:
    entity.impulse_x = entity.impulse_depth = 0


cdef inline bint is_lift(const Sim* sim) noexcept nogil:
    """Whether the level scrolls up or down by itself."""
    return course_of(sim).scroll >= SCROLL_UP


cdef inline fixed screen_top(const Sim* sim) noexcept nogil:
    return 0 if is_lift(sim) else sim.world.stage.bor.camera_y


cdef inline void sound(Sim* sim, int32_t which, const Entity* source) noexcept nogil:
    """`which` is a SOUND_ code."""
    emit(sim, EVENT_SOUND, rules_of(sim).sounds[which], source)


cdef inline int32_t scale(const Scaling* scaling, int32_t amount) noexcept nogil:
    """Cuts toward zero, after making up for the rounding of a factor such as 0.7."""
    cdef int64_t product = <int64_t>amount * scaling.factor
    product += sign(product) * min(magnitude(amount), <int64_t>1024)
    return <int32_t>clamp(product // PIXEL + scaling.adjust, scaling.limits.low, scaling.limits.high)


cdef inline void toss(const Sim* sim, Entity* entity, fixed lift) noexcept nogil:
    if lift:
        entity.bor.toss_time = after(sim, 1)
        entity.impulse_up = lift
        entity.height = add(entity.height, PIXEL // 2)


cdef inline bint is_stopped(const Sim* sim, const Entity* entity) noexcept nogil:
    """By a freezing hit, or while a text box or a smart bomb has stopped time."""
    cdef const Scene* scene = &sim.world.stage.bor
    if unlikely(scene.text_box | scene.bomber != 0) and not is_a(entity, TYPE_TEXT):
        if scene.text_box or scene.bomber != handle_of(sim, entity):
            return True
    return unlikely(entity.bor.frozen) and entity.bor.freeze_time > sim.world.tick


cdef inline bint is_off_screen(const Sim* sim, const Entity* entity, int64_t margin) noexcept nogil:
    """By more than `margin` pixels, to the left or right."""
    cdef int64_t x = <int64_t>entity.x - sim.world.stage.bor.camera_x
    return x < widen(-margin) or x > widen(sim.world.width + margin)


cdef inline int32_t valid_palette(const Entity* entity, int32_t palette) noexcept nogil:
    return palette if 0 <= palette <= entity.bor.traits.palette_count else 0


cdef inline void wear_palette(Entity* entity, int32_t palette) noexcept nogil:
    entity.palette = entity.bor.base_palette = valid_palette(entity, palette)


cdef inline bint is_spared(const Sim* sim, const Entity* entity) noexcept nogil:
    """A player in a world where players lose no health."""
    return sim.world.invincible and entity.player != NONE


cdef inline bint is_playing_out(const Sim* sim, const Entity* entity) noexcept nogil:
    """Whether its animation has an end, and has yet to reach it."""
    return entity.bor.playing != 0 and not clip_of(sim, entity).loops


cdef inline bint is_reacting(const Entity* entity) noexcept nogil:
    """Hurt, knocked down, lying, rising or dying."""
    return ACTION_PAIN <= entity.bor.action <= ACTION_VANISH or is_dead(entity)


cdef inline bint is_hooked(const Entity* entity, int32_t hook) noexcept nogil:
    return entity.bor.hooks >> hook & 1 != 0
