"""Finds the row of a module's new edition that stands for one of the old, or else NONE."""

from libc.stdint cimport int16_t, int32_t, int64_t, uint16_t

from engine._core.handover cimport Handover
from engine._core.openbor.easel cimport (
    PIVOT_BITS, POINTER_FILE, POINTER_PAGE, POINTER_TABLE, kind_of, number_in, pointer_to,
)
from engine._core.openbor.looks cimport ICON_KINDS, Wardrobe
from engine._core.openbor.script.parts cimport PART_ANIMATION, PART_MODEL
from engine._core.openbor.view cimport ModuleView
from engine._core.tables cimport NONE, Frames, Tables


cdef inline int32_t animation_in(const Tables* tables, int32_t model, int32_t slot) noexcept:
    if model == NONE or slot >= tables.models[model].slot_count:
        return NONE
    return tables.module.slots[tables.module.repertoires[model].first_slot + slot]


cdef inline int64_t page_of(int64_t image, int32_t pivot_x, int32_t pivot_y) noexcept:
    if image == NONE:
        return NONE
    return (image << PIVOT_BITS | <uint16_t>pivot_x) << PIVOT_BITS | <uint16_t>pivot_y


cdef class Counterparts(Handover):
    """`names` finds what goes by a name, with the methods `text`, `track`, `sprite` and `steps_done`."""

    def __init__(
        self, old, new, models, scripts, level, ModuleView old_view not None, ModuleView new_view not None,
        names,
    ):
        super().__init__(old, new, models, scripts, level)
        self.old_view, self.new_view = old_view, new_view
        self.old_looks, self.new_looks = &old_view.looks, &new_view.looks
        self.names = names
        self.pointers = {}

    cdef int32_t text_for(self, int32_t text) except -2:
        return NONE if text == NONE else self.names.text(text)

    cdef int32_t animation_like(self, int64_t animation) except -2:
        """That of the same model in the same slot."""
        cdef int32_t model = 0, slot
        while model + 1 < self.old.model_count and self.old.models[model + 1].first_animation <= animation:
            model += 1
        for slot in range(self.old.models[model].slot_count):
            if animation_in(self.old, model, slot) == animation:
                return animation_in(self.new, self.model_for(model), slot)
        return NONE

    cdef int32_t frame_with(
        self, const int32_t* firsts, const int32_t* counts, int64_t row, int32_t* old
    ) except -2:
        """The counterpart of an `old` frame whose run of rows holds `row`. NULL `counts` are all 1."""
        cdef int32_t model, heir, slot, animation, counterpart, length, number, frame
        for model in range(self.old.model_count):
            heir = self.model_for(model)
            for slot in range(self.old.models[model].slot_count):
                animation = animation_in(self.old, model, slot)
                if animation == NONE or (counterpart := animation_in(self.new, heir, slot)) == NONE:
                    continue
                length = self.old.module.clips[animation].frame_count
                for number in range(min(length, self.new.module.clips[counterpart].frame_count)):
                    frame = self.old.animations[animation].first_frame + number
                    if 0 <= row - firsts[frame] < (counts[frame] if counts != NULL else 1):
                        old[0] = frame
                        return self.new.animations[counterpart].first_frame + number
        return NONE

    cdef int32_t attack_for(self, int32_t attack) except -2:
        cdef const Frames* frames = &self.new.frames
        cdef int32_t old = 0, new, model, place
        new = self.frame_with(self.old.frames.first_attack, self.old.frames.attack_count, attack, &old)
        if new != NONE:
            place = attack - self.old.frames.first_attack[old]
            return frames.first_attack[new] + place if place < frames.attack_count[new] else NONE
        for model in range(self.old.model_count):
            if self.old.module.traits[model].smart_bomb == attack and self.model_for(model) != NONE:
                return self.new.module.traits[self.model_for(model)].smart_bomb
        return NONE

    cdef int32_t body_for(self, int32_t body) except -2:
        cdef int32_t old = 0, place
        cdef int32_t new = self.frame_with(self.old.frames.first_body, self.old.frames.body_count, body, &old)
        if new == NONE:
            return NONE
        place = body - self.old.frames.first_body[old]
        return self.new.frames.first_body[new] + place if place < self.new.frames.body_count[new] else NONE

    cdef int64_t page_for(self, int64_t page) except -2:
        """The picture of a frame or an icon, and its pivot."""
        cdef int64_t image = page >> 2 * PIVOT_BITS
        cdef int32_t pivot_x = <int16_t>(page >> PIVOT_BITS), pivot_y = <int16_t>page, old = 0, model, kind
        cdef int32_t new = self.frame_with(self.old.frames.image, NULL, image, &old)
        if new != NONE:
            pivot_x += self.new.frames.offset_x[new] - self.old.frames.offset_x[old]
            pivot_y += self.new.frames.offset_y[new] - self.old.frames.offset_y[old]
            return page_of(self.new.frames.image[new], pivot_x, pivot_y)
        for model in range(self.old.model_count):
            for kind in range(ICON_KINDS if self.model_for(model) != NONE else 0):
                if self.old_looks.wardrobes[model].icons[kind] == image:
                    image = self.new_looks.wardrobes[self.model_for(model)].icons[kind]
                    return page_of(image, pivot_x, pivot_y)
        return NONE

    cdef int32_t table_for(self, int64_t table) except -2:
        """One of a model's colour sets."""
        cdef const Wardrobe* wardrobe
        cdef int32_t model
        cdef int64_t number
        for model in range(self.old.model_count):
            wardrobe = &self.old_looks.wardrobes[model]
            number = table - wardrobe.first_palette
            if 0 <= number < wardrobe.palette_count and self.model_for(model) != NONE:
                wardrobe = &self.new_looks.wardrobes[self.model_for(model)]
                return wardrobe.first_palette + <int32_t>number if number < wardrobe.palette_count else NONE
        return NONE

    cpdef int64_t pointer_for(self, int64_t pointer) except -1:
        """0 in place of NONE. A pointer that does not lead into the content stays as it is."""
        cdef int32_t kind = kind_of(pointer)
        cdef int64_t number = number_in(pointer)
        if pointer in self.pointers:
            return self.pointers[pointer]
        if kind == PART_MODEL:
            number = self.model_for(number)
        elif kind == PART_ANIMATION:
            number = self.animation_like(number)
        elif kind == POINTER_PAGE:
            number = self.page_for(number)
        elif kind == POINTER_TABLE:
            number = self.table_for(number)
        elif kind == POINTER_FILE:
            number = self.names.sprite(number)
        else:
            return pointer
        self.pointers[pointer] = 0 if number == NONE else pointer_to(kind, number)
        return self.pointers[pointer]
