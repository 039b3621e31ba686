# What a module looks like, beyond the tables that play reads. Images and palettes are numbers in the Album.

from libc.stdint cimport int32_t, uint32_t

from engine._core.warp cimport Water

cdef enum:
    ENDLESS = -1            # as a layer's number of repeats
    INHERIT = -1            # as a drawmethod's blend or colour set
    SHADOW_SIZES = 6
    ICON_KINDS = 8

cdef enum:
    ANCHOR_NOTHING
    ANCHOR_FAR_EDGE
    ANCHOR_NEAR_EDGE

# Depths in the order of drawing, from the far edge of the floor.
cdef enum:
    PANEL_DEPTH = -50
    SHADOW_DEPTH = -47
    LAYER_DEPTH = -46       # where `setlayer` counts from
    MIRROR_DEPTH = -5

# The fields are those of formats/openbor/drawmethod.py.
cdef struct Method:
    int32_t scale_x
    int32_t scale_y
    bint flip_x
    bint flip_y
    int32_t shift
    int32_t rotate
    bint rotation_turns
    int32_t blend
    int32_t colour_set
    uint32_t fill
    int32_t tint_blend
    uint32_t tint
    uint32_t opacity
    int32_t repeat_x
    int32_t repeat_y
    int32_t span_x
    int32_t span_y
    int32_t clip_x
    int32_t clip_y
    int32_t clip_width
    int32_t clip_height

# An image with the pixel that is put on a point.
cdef struct Emblem:
    int32_t image           # -1 for none
    int32_t pivot_x
    int32_t pivot_y

# By model.
cdef struct Wardrobe:
    int32_t first_palette
    int32_t palette_count
    bint wears_level_palette
    Emblem arrows[4]        # by player
    int32_t icons[ICON_KINDS]           # images, or -1

# The fields of these two are those of formats/openbor/scenery.py.
cdef struct Sheet:
    int32_t image
    int32_t anchor
    int32_t depth
    int32_t x
    int32_t y
    float lag_x
    float lag_y
    int32_t gap_x
    int32_t gap_y
    int32_t repeat_x
    int32_t repeat_y
    float drift
    int32_t blend
    Water water
    float wave_speed        # of the water's phase, a tick
    bint quakes
    bint neon
    bint is_floor
    int32_t kind            # with `number`, how scripts name it
    int32_t number

cdef struct Lighting:
    int32_t lean
    int32_t length
    bint casts_shadows
    uint32_t colour         # 0 for the owner's colours
    int32_t blend
    uint32_t opacity
    int32_t palette         # -1 for none

# By level.
cdef struct Setting:
    int32_t first_sheet
    int32_t sheet_count
    int32_t first_lighting
    int32_t palette         # the background's, or -1
    int32_t first_palette   # of those that its events and scripts choose from
    int32_t palette_count
    bint mirror
    double speed_x          # of automatic scrolling, in pixels a tick
    double speed_y

cdef struct Looks:
    Method* methods
    Wardrobe* wardrobes
    Sheet* sheets
    Lighting* lightings
    Setting* settings
    Emblem shadows[SHADOW_SIZES]
