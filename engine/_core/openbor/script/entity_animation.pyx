"""The entity properties of its animation and its looks."""

from libc.stdint cimport INT32_MAX, int32_t, int64_t
from libc.string cimport memmove, memset, strlen

from engine._core.boundary cimport VALUE_TEXT, Problem, Value
from engine._core.openbor.actor cimport NAME_SIZE, Actor
from engine._core.openbor.basics cimport clip_of, frame_number
from engine._core.openbor.playback cimport carry_frame_over
from engine._core.openbor.script.declaring cimport Fields, layout_of
from engine._core.openbor.script.parts cimport (
    PART_ANIMATION, bound, entity_fields, give_pointer, number_behind, to_code, wrong_pointer,
)
from engine._core.state cimport Entity, Sim
from engine._core.table cimport FLAG, SUBJECT_ENTITY, WHOLE
from engine._core.tables cimport NONE
from engine._core.values cimport give_integer, give_text

from engine._core.table import CONSTANTS


cdef Problem get_animation(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_pointer(result, PART_ANIMATION, entity.animation)


cdef Problem set_animation(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t animation = number_behind(given, PART_ANIMATION)
    cdef int32_t last
    if animation == NONE:
        return wrong_pointer()
    last = sim.tables.module.clips[animation].frame_count - 1
    carry_frame_over(sim, entity, <int32_t>animation, min(frame_number(sim, entity), last))
    return NULL


cdef Problem get_frame(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, frame_number(sim, entity))


cdef Problem set_frame(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t number = frame_number(sim, entity)
    cdef Problem problem = to_code(given, 0, clip_of(sim, entity).frame_count - 1, &number)
    carry_frame_over(sim, entity, entity.animation, number)
    return problem


cdef Problem get_slot(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, entity.slot)


cdef Problem set_slot(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return to_code(given, 0, sim.tables.module.slot_name_count - 1, &entity.slot)


cdef Problem get_base_palette(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, entity.bor.base_palette)


cdef Problem set_base_palette(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return to_code(given, 0, entity.bor.traits.palette_count, &entity.bor.base_palette)


cdef Problem get_name(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    if entity.bor.given_name[0]:
        return give_text(result, entity.bor.given_name)
    if entity.bor.alias != NONE:
        return give_text(result, sim.tables.module.texts[entity.bor.alias])
    return give_text(result, sim.tables.names[entity.bor.own_model])


cdef Problem set_name(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    """A long one is cut between two characters of UTF-8."""
    cdef size_t length
    if given.kind != VALUE_TEXT:
        return "needs a string"
    length = min(strlen(given.text), <size_t>NAME_SIZE - 1)
    while length and given.text[length] & 0xC0 == 0x80:
        length -= 1
    memset(entity.bor.given_name, 0, NAME_SIZE)
    memmove(entity.bor.given_name, given.text, length)
    return NULL


cdef void declare_animation(Fields fields, Entity* layout) except *:
    cdef Actor* actor = &layout.bor
    fields.computed(
        "animation", "pointer", get_animation, set_animation,
        "What it is playing. Writing carries on in that animation, at the same frame and under the same ID.",
    )
    fields.computed(
        "animation_frame", "integer", get_frame, set_frame,
        "From 0. Writing shows that frame, without its effects or scripts.",
    )
    fields.computed(
        "animation_id", "integer", get_slot, set_slot,
        "An `ANI_` constant. Writing starts nothing: it changes what the rules take the animation for.",
    )
    fields.stored(
        "animation_id_previous", &actor.previous_slot, WHOLE, "Informational. The ID before that, or -1."
    )
    bound(fields.stored("animation_state", &actor.playing, WHOLE, "An `ANIMATING_` constant."), -1, 1)
    fields.stored(
        "animation_time", &actor.frame_time, WHOLE, "When the frame ends. A time that has passed never comes."
    )
    bound(
        fields.stored("alternate_idle", &actor.forced_idle, WHOLE, "Its idle, from 1; 0 chooses by range."),
        0, INT32_MAX,
    )
    bound(
        fields.stored("alternate_walk", &actor.forced_walk, WHOLE, "The same for its walks."), 0, INT32_MAX
    )
    fields.stored("sleep_time", &actor.sleep_time, WHOLE, "After this it plays `sleep` in place of `idle`.")


cdef void declare_looks(Fields fields, Entity* layout) except *:
    cdef Actor* actor = &layout.bor
    fields.computed("name", "string", get_name, set_name, "As the HUD shows it; up to 51 bytes.")
    fields.stored(
        "arrow_state", &actor.shows_arrow, FLAG, "A player's `parrow` shows while it is intangible."
    )
    fields.stored("blink", &actor.blinks, FLAG, "It flashes on and off.")
    fields.stored("sort_id", &actor.sort_order, WHOLE, "Among those at one depth, higher is drawn in front.")
    fields.stored("shadow_config_flags", &actor.traits.shadow_style, WHOLE, "`SHADOW_CONFIG_` flags.")
    fields.computed(
        "colorset_default", "integer", get_base_palette, set_base_palette,
        "The colour set that it returns to after a tint.",
    )
    fields.stored("colorset_time", &actor.tint_time, WHOLE, "When it returns to that; 0 for never.")
    for index, pace in enumerate(("slowly", "quickly")):
        fields.stored(
            f"colorset_dying_health_{index + 1}", &actor.dying_health[<int>index], WHOLE,
            f"At this health or less it flashes {pace}.",
        )
        fields.stored(
            f"colorset_dying_index_{index + 1}", &actor.dying_palettes[<int>index], WHOLE,
            f"The colour set that it flashes to {pace}.",
        )
    fields.stored("hp_old", &actor.shown_health, WHOLE, "What its life bar shows; it glides to `hp`.")
    fields.stored("mp_old", &actor.shown_mp, WHOLE, "What its MP bar shows; it glides to `mp`.")


declare_animation(entity_fields(), <Entity*>layout_of(SUBJECT_ENTITY))
declare_looks(entity_fields(), <Entity*>layout_of(SUBJECT_ENTITY))
CONSTANTS.update(ANIMATING_REVERSE=-1, ANIMATING_NONE=0, ANIMATING_FORWARD=1)
