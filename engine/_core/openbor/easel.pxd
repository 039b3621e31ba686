# What a module's scripts add to the picture. It lies behind the Sim in one block of memory, without pointers,
# and a snapshot holds its used part. No rule reads it, so it is no part of the checksum.

from libc.stdint cimport int32_t, int64_t

from engine._core.fixed cimport fixed
from engine._core.openbor.looks cimport Lighting, Looks, Sheet
from engine._core.state cimport MAX_ENTITIES, Entity, Handle, Sim
from engine._core.table cimport PART_SHIFT

cdef enum:
    MAX_MARKS = 4096
    MAX_CAPTIONS = 256
    MAX_SPARE_STYLES = 256
    MAX_RETOUCHES = 256
    TEXT_BYTES = 128        # with the closing zero
    TEXT_DEPTH = 0x0FFFFFFF             # where the depths of text count from

# Kinds of pointer. Those up to POINTER_SCREEN mean the same in every world of a module.
cdef enum:
    POINTER_FILE = 64       # a picture and its mask, as Props numbers them
    POINTER_PAGE            # an image of the Album, and its pivot
    POINTER_TABLE           # a palette of the Album
    POINTER_SCREEN          # a serial number, a width and a height
    POINTER_STYLE           # STYLE_COMMON, STYLE_DEFAULT, or the serial number of a spare one
    POINTER_ENTITY_STYLE

cdef enum:
    SIDE_BITS = 12          # of a screen
    PIVOT_BITS = 16

cdef enum:
    STYLE_COMMON
    STYLE_DEFAULT
    FIRST_SPARE_STYLE

# Style.config, numbered as OpenBOR numbers it.
cdef enum:
    STYLE_CLEARS_BLACK = 2
    STYLE_ENABLED = 4
    STYLE_ROTATION_TURNS = 8
    STYLE_FLIP_X = 16
    STYLE_FLIP_Y = 32

# A drawmethod as scripts write it. Colours have red in their lowest byte, and a negative scale flips.
cdef struct Style:
    int64_t table           # a pointer, or 0
    int32_t config
    int32_t scale_x
    int32_t scale_y
    int32_t shift
    int32_t rotate
    int32_t centre_x
    int32_t centre_y
    int32_t blend
    int32_t colour_set
    int32_t fill
    int32_t tint_blend
    int32_t tint
    int32_t red
    int32_t green
    int32_t blue
    int32_t repeat_x
    int32_t repeat_y
    int32_t span_x
    int32_t span_y
    int32_t clip_x
    int32_t clip_y
    int32_t clip_width
    int32_t clip_height
    int32_t water_mode
    int32_t water_spacing
    int32_t amplitude
    int32_t wave_phase
    fixed wave_speed
    fixed wavelength
    fixed far_scale
    fixed near_scale

cdef enum:
    MARK_SPRITE
    MARK_SCREEN
    MARK_TEXT
    MARK_BOX
    MARK_LINE
    MARK_CAPTURE            # paints the queue as it stands, from depth `z` to `end_y`, moved by `x` and `y`
    MARK_WIPE               # empties its target
    MARK_SCENE              # the level and its entities join the queue

cdef enum:
    QUEUE = 0               # as a target: what is sorted by depth

# One call of a script that draws.
cdef struct Mark:
    int32_t kind
    int64_t target          # QUEUE, or a screen
    int64_t picture         # a pointer
    int32_t x
    int32_t y
    int32_t z
    int32_t order
    int32_t end_x           # of a line; a box's lies just outside
    int32_t end_y
    int32_t ink             # a colour, or a font
    Style style
    char text[TEXT_BYTES]

# A text object.
cdef struct Caption:
    int32_t number
    int32_t x
    int32_t y
    int32_t z
    int32_t font
    int32_t end_time        # 0 for none
    char text[TEXT_BYTES]

# By an entity's slot; it counts only while `owner` is in that slot.
cdef struct Costume:
    Handle owner
    Style style
    int64_t table           # another model's colours, worn until its own palette is no longer `table_hides`
    int32_t table_hides

cdef struct SpareStyle:
    int64_t serial          # 0 once it is freed
    Style style

# A layer that a script has changed.
cdef struct Retouch:
    Sheet sheet
    int32_t first_x         # what `sheet.x` was; the other copies of a panel move as far
    bint is_shown

cdef struct Ledger:
    bint is_used
    int32_t mark_count
    int32_t shown_count     # the marks of the last finished picture; later ones are for the next
    int32_t caption_count
    int32_t costume_count
    int32_t spare_count
    int32_t retouch_count
    int32_t serial          # of the last screen or spare style
    bint is_relit
    Lighting lighting       # each field holds for as long as the level's own is as in `lighting_hides`
    Lighting lighting_hides
    Style common

cdef struct Easel:
    Ledger ledger
    Mark marks[MAX_MARKS]
    Caption captions[MAX_CAPTIONS]
    Costume costumes[MAX_ENTITIES]
    SpareStyle spares[MAX_SPARE_STYLES]
    Retouch retouches[MAX_RETOUCHES]

cdef struct ModuleSim:
    Sim sim
    const Looks* looks
    Style unchanging        # what a pointer to the default style reaches
    Easel easel


cdef inline Easel* easel_of(const Sim* sim) noexcept nogil:
    return &(<ModuleSim*>sim).easel


cdef inline const Looks* looks_of(const Sim* sim) noexcept nogil:
    return (<const ModuleSim*>sim).looks


cdef inline int64_t pointer_to(int64_t kind, int64_t number) noexcept nogil:
    return kind << PART_SHIFT | number


cdef inline int32_t kind_of(int64_t pointer) noexcept nogil:
    return <int32_t>(pointer >> PART_SHIFT)


cdef inline int64_t number_in(int64_t pointer) noexcept nogil:
    return pointer & ((<int64_t>1 << PART_SHIFT) - 1)


cdef inline int64_t screen_pointer(int64_t serial, int64_t width, int64_t height) noexcept nogil:
    """Serial 0 is the real screen."""
    return pointer_to(POINTER_SCREEN, number_in((serial << SIDE_BITS | width) << SIDE_BITS | height))


cdef inline int32_t screen_width(int64_t screen) noexcept nogil:
    return screen >> SIDE_BITS & ((1 << SIDE_BITS) - 1)


cdef inline int32_t screen_height(int64_t screen) noexcept nogil:
    return screen & ((1 << SIDE_BITS) - 1)


cdef inline bint is_real_screen(int64_t screen) noexcept nogil:
    return kind_of(screen) == POINTER_SCREEN and not number_in(screen) >> 2 * SIDE_BITS


cdef inline bint is_current(const Sim* sim, const Caption* caption) noexcept nogil:
    return not caption.end_time or caption.end_time > sim.world.tick


cdef Style plain_style() noexcept nogil
cdef Easel* open_easel(Sim* sim) noexcept nogil
cdef const Costume* costume_worn(const Sim* sim, const Entity* entity) noexcept nogil
cdef Costume* open_costume(Sim* sim, const Entity* entity) noexcept nogil
cdef Retouch* retouch_for(const Sim* sim, const Sheet* sheet) noexcept nogil
cdef Lighting lighting_of(const Sim* sim) noexcept nogil
cdef Lighting* open_lighting(Sim* sim) noexcept nogil
cdef Mark* add_mark(Sim* sim, int32_t kind, int64_t target) noexcept nogil
cdef void begin_picture(Sim* sim) noexcept nogil
cdef void queue_scene(Sim* sim) noexcept nogil
cdef void finish_picture(Sim* sim) noexcept nogil
cdef bytes save_easel(Easel* easel)
cdef int restore_easel(Easel* easel, const char* saved, size_t size) except -1
