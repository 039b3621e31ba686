"""The string-named properties of an entity's animations. One that it lacks reads as NULL."""

from libc.stdint cimport int32_t

from engine._core.boundary cimport VALUE_NIL, Problem, Value
from engine._core.fixed cimport clamp
from engine._core.openbor.actor cimport Actor
from engine._core.openbor.amendments cimport AMEND_BARRED_TYPES, AMEND_COST, AMEND_COST_FROM, amend, price_of
from engine._core.openbor.basics cimport animation_for, clip_for, clip_of, has_body
from engine._core.openbor.codes cimport (
    ALL_TYPES, COST_HP_ONLY, COST_MP_THEN_HP, TYPE_ENEMY, TYPE_NPC, TYPE_PLAYER,
)
from engine._core.openbor.content cimport Clip, Span, Traits
from engine._core.openbor.script.animating cimport play_as_asked
from engine._core.openbor.script.arguments cimport take_fixed
from engine._core.openbor.script.declaring cimport layout_of
from engine._core.openbor.script.legacy cimport LONGEST, LegacyFields, read_only, take_whole
from engine._core.openbor.script.parts cimport PART_ANIMATION, give_pointer
from engine._core.state cimport Entity, Sim
from engine._core.table cimport SUBJECT_ENTITY
from engine._core.tables cimport NONE
from engine._core.values cimport give_integer

cdef enum:
    BANS = 4

# The types that a `disable` of -1 to -4 bars.
cdef int32_t BARRED[BANS]
BARRED[:] = [ALL_TYPES, TYPE_ENEMY | TYPE_NPC, TYPE_PLAYER | TYPE_NPC, TYPE_PLAYER | TYPE_ENEMY]
cdef Clip CLIP              # only its addresses are used


cdef const Clip* clip_given(const Sim* sim, const Entity* entity, const Value* given) noexcept nogil:
    cdef int32_t slot = NONE
    take_whole(given, &slot)
    return clip_for(sim, entity, slot)


cdef Problem set_animation(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Value[2] asked = [given[0], given[1]]
    if given[1].kind == VALUE_NIL:
        give_integer(&asked[1], 1)
    play_as_asked(sim, entity, asked)
    return NULL


cdef Problem get_handle(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t slot = NONE, animation = entity.animation
    if take_whole(given, &slot):
        animation = animation_for(sim, entity, slot)
    return give_pointer(result, PART_ANIMATION, animation) if animation != NONE else NULL


cdef Problem get_valid(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, clip_given(sim, entity, given) != NULL)


cdef Problem get_height(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, clip_of(sim, entity).height)


cdef Problem get_vulnerable(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t slot = NONE, number = 0, animation
    if not (take_whole(&given[0], &slot) and take_whole(&given[1], &number)):
        return give_integer(result, has_body(sim, entity))
    animation = animation_for(sim, entity, slot)
    if animation == NONE or not 0 <= number < sim.tables.module.clips[animation].frame_count:
        return NULL
    number += sim.tables.animations[animation].first_frame
    return give_integer(result, sim.tables.frames.body_count[number] != 0)


cdef Problem set_delay(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    """As the model's `edelay`."""
    cdef Traits* traits = &entity.bor.traits
    cdef Span* span
    cdef int32_t mode = 0, index
    if take_whole(given, &mode) and mode == 1:
        take_fixed(&given[1], &traits.delay.factor)
    else:
        take_whole(&given[1], &traits.delay.adjust)
    for index in range(2):
        span = &traits.delay_range if index else &traits.delay.limits
        take_whole(&given[2 + 2 * index], &span.low)
        if take_whole(&given[3 + 2 * index], &span.high) and not span.high:
            span.high = LONGEST
    return NULL


cdef Problem reprice(
    Sim* sim, const Entity* entity, const Value* given, int32_t field, int32_t value
) noexcept nogil:
    cdef const Clip* clip = clip_given(sim, entity, given)
    if clip == NULL:
        return "needs an animation that the entity has"
    if not amend(&sim.world.stage.bor.amendments, field, <int32_t>(clip - sim.tables.module.clips), value):
        return "has been changed for too many animations in this level"
    return NULL


cdef Problem set_cost(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t cost = 0
    return reprice(sim, entity, given, AMEND_COST, cost) if take_whole(&given[1], &cost) else NULL


cdef Problem set_cost_source(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t source = 0
    if not take_whole(&given[1], &source):
        return NULL
    return reprice(sim, entity, given, AMEND_COST_FROM, <int32_t>clamp(source, COST_MP_THEN_HP, COST_HP_ONLY))


cdef Problem set_barred(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t types = 0
    if not take_whole(&given[1], &types):
        return NULL
    types = BARRED[-1 - types] if -BANS <= types < 0 else max(types, 0) & ALL_TYPES
    return reprice(sim, entity, given, AMEND_BARRED_TYPES, types)


cdef inline Problem give_of_clip(
    Sim* sim, Entity* entity, const Value* given, Value* result, const int32_t* field
) noexcept nogil:
    """`field` lies within CLIP."""
    cdef const char* clip = <const char*>clip_given(sim, entity, given)
    if clip == NULL:
        return NULL
    return give_integer(result, (<const int32_t*>(clip + (<const char*>field - <const char*>&CLIP)))[0])


cdef Problem get_cost(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Clip* clip = clip_given(sim, entity, given)
    return give_integer(result, price_of(sim, clip).amount) if clip != NULL else NULL


cdef Problem get_cost_source(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Clip* clip = clip_given(sim, entity, given)
    return give_integer(result, price_of(sim, clip).source) if clip != NULL else NULL


cdef Problem get_barred(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Clip* clip = clip_given(sim, entity, given)
    return give_integer(result, price_of(sim, clip).barred_types) if clip != NULL else NULL


cdef Problem get_drop_frame(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_of_clip(sim, entity, given, result, &CLIP.drop_frame)


cdef Problem get_land_frame(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_of_clip(sim, entity, given, result, &CLIP.land_frame)


cdef Problem get_land_dust(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_of_clip(sim, entity, given, result, &CLIP.land_dust)


cdef Problem get_x_min(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_of_clip(sim, entity, given, result, &CLIP.range_x.low)


cdef Problem get_x_max(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_of_clip(sim, entity, given, result, &CLIP.range_x.high)


cdef Problem get_z_min(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_of_clip(sim, entity, given, result, &CLIP.range_depth.low)


cdef Problem get_z_max(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_of_clip(sim, entity, given, result, &CLIP.range_depth.high)


cdef Problem get_a_min(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_of_clip(sim, entity, given, result, &CLIP.range_height.low)


cdef Problem get_a_max(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_of_clip(sim, entity, given, result, &CLIP.range_height.high)


cdef Problem get_b_min(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_of_clip(sim, entity, given, result, &CLIP.range_floor.low)


cdef Problem get_b_max(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_of_clip(sim, entity, given, result, &CLIP.range_floor.high)


cdef LegacyFields fields = LegacyFields()
cdef Actor* actor = &(<Entity*>layout_of(SUBJECT_ENTITY)).bor

fields.computed(
    "animation", "pointer", get_handle, set_animation, "Takes an ANI_ constant, then 0 not to restart it."
)
fields.computed("animation_handle", "pointer", get_handle, NULL, "The current animation, or the one given.")
fields.computed("animvalid", "integer", get_valid, NULL, "By animation: whether it has it.")
fields.computed("animheight", "integer", get_height, NULL, "Its animation's `animheight`.")
fields.whole("animhits", &actor.hits_landed, "Hits that its animation has landed, which a `cancel` counts.")
fields.computed(
    "vulnerable", "integer", get_vulnerable, NULL, "It has a body now, or in that animation's frame."
)
fields.computed("edelay", "integer", NULL, set_delay, "Takes the six numbers of the model's `edelay`.")
read_only(fields.decimal("edelay.factor", &actor.traits.delay.factor, "On the duration of its frames."))
read_only(fields.whole("edelay.cap_min", &actor.traits.delay.limits.low, "The shortest result."))
read_only(fields.whole("edelay.cap_max", &actor.traits.delay.limits.high, "The longest result."))
read_only(fields.whole("edelay.range_min", &actor.traits.delay_range.low, "The shortest frame changed."))
read_only(fields.whole("edelay.range_max", &actor.traits.delay_range.high, "The longest frame changed."))
fields.computed("energycost.cost", "integer", get_cost, set_cost, "By animation; a change is the model's.")
fields.computed(
    "energycost.mponly", "integer", get_cost_source, set_cost_source, "By animation: a COST_TYPE_ constant."
)
fields.computed(
    "energycost.disable", "integer", get_barred, set_barred, "By animation: the types that may not use it."
)
fields.computed("dropframe", "integer", get_drop_frame, NULL, "By animation, or -1.")
fields.computed("landframe.frame", "integer", get_land_frame, NULL, "By animation, or -1.")
fields.computed(
    "landframe.ent", "integer", get_land_dust, NULL, "By animation: its dust's model index, or -1."
)
fields.computed("range.xmin", "integer", get_x_min, NULL, "By animation: the least of its `range`.")
fields.computed("range.xmax", "integer", get_x_max, NULL, "By animation: the most of its `range`.")
fields.computed("range.zmin", "integer", get_z_min, NULL, "By animation: the least of its `rangez`.")
fields.computed("range.zmax", "integer", get_z_max, NULL, "By animation: the most of its `rangez`.")
fields.computed("range.amin", "integer", get_a_min, NULL, "By animation: the least of its `rangea`.")
fields.computed("range.amax", "integer", get_a_max, NULL, "By animation: the most of its `rangea`.")
fields.computed("range.bmin", "integer", get_b_min, NULL, "By animation: the least of its `rangeb`.")
fields.computed("range.bmax", "integer", get_b_max, NULL, "By animation: the most of its `rangeb`.")
