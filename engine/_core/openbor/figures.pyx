"""Places a module's entities in the picture, with their reflections, shadows and arrows."""

from libc.stdint cimport INT32_MAX, int32_t, int64_t, uint32_t

from engine._core.blend cimport BLEND_MULTIPLY, Brush
from engine._core.fixed cimport fixed, widen
from engine._core.openbor.basics cimport (
    PIT_FLOOR, SECOND, in_air, is_intangible, obeys, present, screen_top, stance_of, whole,
)
from engine._core.openbor.codes cimport (
    AIMOVE_STAR, MOVE_SUBJECT_TO_BASEMAP, SHADOW_BASE_PLATFORM, SHADOW_BASE_STATIC, SHADOW_DISABLED,
    SHADOW_REPLICA_AIR, SHADOW_REPLICA_GROUND, SHADOW_STATIC_AIR, SHADOW_STATIC_GROUND,
)
from engine._core.openbor.content cimport Stance
from engine._core.openbor.display cimport Display, Item
from engine._core.openbor.easel cimport STYLE_ENABLED, Costume, costume_worn
from engine._core.openbor.ground cimport hole_at, platform_below, slope_at, top_of, wall_at
from engine._core.openbor.looks cimport (
    INHERIT, LAYER_DEPTH, MIRROR_DEPTH, PANEL_DEPTH, SHADOW_DEPTH, SHADOW_SIZES, Emblem, Lighting, Method,
    Wardrobe,
)
from engine._core.openbor.styling cimport apply_method, apply_water, method_of, table_of
from engine._core.shapes cimport Quad
from engine._core.state cimport Entity, Sim, exists
from engine._core.tables cimport NONE
from engine._core.warp cimport UNIT, Pose, upright

cdef enum:
    FAST_BLINK = SECOND // 10           # ticks in which it goes off and on
    SLOW_BLINK = SECOND // 5
    REFLECTED_SHADOW_DEPTH = -10000
    REFLECTED_ORDER = 1 << 24           # less its owner's, a reflection's order
    LARGEST_FACTOR = 32767

# An entity as it is being drawn.
cdef struct Figure:
    const Entity* entity
    const Stance* stance
    const Entity* platform  # under its feet, or NULL
    int32_t x               # on the screen
    int64_t top             # 16.16: the depth, at height 0, that is in the screen's top row
    int64_t order


cdef inline int32_t row_at(const Figure* figure, int64_t depth, int64_t height) noexcept nogil:
    return whole(depth - height - figure.top)


cdef inline int64_t reflect(const Sim* sim, int64_t depth) noexcept nogil:
    return 2 * widen(sim.level.far_depth + MIRROR_DEPTH) - depth


cdef inline int64_t behind_panels(const Sim* sim, int64_t layer) noexcept nogil:
    return 2 * (<int64_t>sim.level.far_depth + PANEL_DEPTH) - layer


cdef inline bint in_first_half(const Sim* sim, int32_t period) noexcept nogil:
    return sim.world.tick % period < period // 2


cdef int64_t order_of(const Sim* sim, const Entity* entity, const Entity* platform) noexcept nogil:
    """A projectile is in front of its owner; riders are in front of their platform, nearest last."""
    cdef const Entity* owner = present(<Sim*>sim, entity.owner)
    cdef const Quad* deck
    if owner != NULL and not entity.bor.traits.ai_move & AIMOVE_STAR:
        return <int64_t>owner.bor.sort_order + 1
    if platform == NULL or platform.bor.traits.layer:
        return entity.bor.sort_order
    deck = &stance_of(sim, platform).platform
    return (
        <int64_t>platform.bor.sort_order + 1
        + whole(<int64_t>entity.depth - platform.depth - deck.depth + deck.extent)
    )


cdef int64_t layer_of(const Sim* sim, const Figure* figure) noexcept nogil:
    """Its depth in the order of drawing."""
    cdef const Entity* entity = figure.entity
    cdef int64_t layer = entity.bor.flash_layer if entity.bor.is_flash else entity.bor.traits.layer
    cdef bint leads_hold
    if layer:
        return layer + sim.level.far_depth + LAYER_DEPTH
    if figure.platform == NULL or figure.platform.bor.traits.layer:
        return whole(entity.depth)
    leads_hold = entity.link and (entity.bor.holding or entity.bor.traits.grabs_behind)
    return whole(figure.platform.depth) + 1 + leads_hold


cdef int32_t dying_colour_set(const Sim* sim, const Entity* entity) noexcept nogil:
    """The one that it flashes to now, faster when weaker; NONE if it is not flashing."""
    cdef const int32_t* sets = entity.bor.dying_palettes
    if not sets[0] or entity.health <= 0:
        return NONE
    if entity.health <= entity.bor.dying_health[1]:
        return (sets[1] if sets[1] > 0 else sets[0]) if in_first_half(sim, FAST_BLINK) else NONE
    return sets[0] if entity.health <= entity.bor.dying_health[0] and in_first_half(sim, SLOW_BLINK) else NONE


cdef const uint32_t* palette_of(
    Display display, const Entity* entity, const Method* method, const uint32_t* own
) except? NULL:
    cdef const Wardrobe* wardrobe = &display.looks.wardrobes[entity.model]
    cdef const Costume* costume = costume_worn(display.sim, entity)
    cdef int32_t number = dying_colour_set(display.sim, entity)
    if costume != NULL and costume.style.config & STYLE_ENABLED and costume.style.table:
        return table_of(display, costume.style.table, own)
    if number == NONE and wardrobe.wears_level_palette:
        own = display.album.palette(display.setting.palette, own)
        return display.album.palette(display.lighting.palette, own)
    if number == NONE and method.colour_set < 0 and costume != NULL:
        if costume.table and costume.table_hides == entity.palette:
            return table_of(display, costume.table, own)
    if number == NONE:
        number = entity.palette if method.colour_set < 0 else method.colour_set
    if not 0 <= number < wardrobe.palette_count:
        number = 0
    return display.album.palette(wardrobe.first_palette + number, own)


cdef int dress(Display display, const Figure* figure, int32_t image, Item* item) except -1:
    """A drawmethod that a script has enabled takes the place of its frame's."""
    cdef const Entity* entity = figure.entity
    cdef const Costume* costume = costume_worn(display.sim, entity)
    cdef bint is_scripted = costume != NULL and costume.style.config & STYLE_ENABLED
    cdef Method method = display.looks.methods[figure.stance.drawmethod]
    item[0] = display.album_item(image)
    item.stamp.pose = upright(
        figure.x, row_at(figure, entity.depth, entity.height),
        display.sim.tables.frames.offset_x[entity.frame], display.sim.tables.frames.offset_y[entity.frame],
    )
    if is_scripted:
        item.stamp.pose.pivot_x += costume.style.centre_x
        item.stamp.pose.pivot_y += costume.style.centre_y
        method = method_of(&costume.style, item.stamp.pose.pivot_x, item.stamp.pose.pivot_y)
    if method.blend == INHERIT:
        method.blend = entity.bor.traits.alpha
    item.stamp.brush.palette = palette_of(display, entity, &method, item.stamp.brush.palette)
    apply_method(item, &method, entity.facing < 0)
    return 0


cdef int add_body(Display display, const Figure* figure, Item item) except -1:
    cdef const Sim* sim = display.sim
    cdef const Costume* costume = costume_worn(sim, figure.entity)
    cdef int64_t layer = layer_of(sim, figure)
    cdef int32_t row = item.stamp.pose.y
    if costume != NULL and costume.style.config & STYLE_ENABLED:
        apply_water(&item, &costume.style)
    if not display.setting.mirror or layer > sim.level.far_depth + MIRROR_DEPTH:
        display.add(&item, layer, figure.order)
    if display.setting.mirror:
        item.stamp.pose.y += row_at(figure, reflect(sim, figure.entity.depth), figure.entity.height) - row
        display.add(&item, behind_panels(sim, layer), REFLECTED_ORDER - figure.order)
    return 0


cdef inline fixed height_of(const Quad* wall) noexcept nogil:
    return wall.height if wall != NULL else 0


cdef inline bint shades_platform(const Figure* figure) noexcept nogil:
    return figure.platform != NULL and not figure.entity.bor.traits.shadow_style & SHADOW_BASE_STATIC


cdef fixed shaded_slope(const Sim* sim, const Entity* entity) noexcept nogil:
    if entity.bor.traits.shadow_style & SHADOW_BASE_STATIC or not obeys(entity, MOVE_SUBJECT_TO_BASEMAP):
        return 0
    return max(slope_at(sim, entity.x, entity.depth), 0)


cdef inline int64_t shadow_layer(const Sim* sim, const Figure* figure) noexcept nogil:
    return whole(figure.platform.depth) + 1 if shades_platform(figure) else sim.level.far_depth + SHADOW_DEPTH


cdef void place_shadow(Pose* pose, const Figure* figure, int32_t row, bint reflected) noexcept nogil:
    pose.x = figure.x + figure.stance.shadow_x * figure.entity.facing
    pose.y = row - figure.stance.shadow_y if reflected else row + figure.stance.shadow_y


cdef int add_cast_shadow(Display display, const Figure* figure, const Item* body) except -1:
    """Its own outline, laid along the floor by the light."""
    cdef const Sim* sim = display.sim
    cdef const Entity* entity = figure.entity
    cdef const Lighting* light = &display.lighting
    cdef const Quad* wall = wall_at(sim, entity.x, entity.depth, entity.height)
    cdef int64_t floor = shaded_slope(sim, entity)
    if not floor:
        floor = top_of(sim, figure.platform) if shades_platform(figure) else height_of(wall)
    cdef int64_t lift = entity.height - floor
    cdef int64_t x = entity.x - lift * light.lean // UNIT, depth = entity.depth - lift * light.length // UNIT
    cdef const Quad* shaded_wall = wall_at(sim, x, depth, entity.height)
    if shaded_wall == NULL and figure.platform == NULL and hole_at(sim, x, depth, PIT_FLOOR) != NULL:
        return 0

    cdef Item item = body[0]
    cdef Pose* pose = &item.stamp.pose
    cdef int32_t rise = whole(lift) + whole(<int64_t>height_of(wall) - height_of(shaded_wall))
    cdef int32_t row = row_at(figure, entity.depth, floor)
    if entity.bor.traits.shadow_style & SHADOW_BASE_PLATFORM:
        rise = 0
    elif pose.flip_y:
        rise = -rise
    item.columns = item.rows = 1
    item.stamp.window = display.plain_item(NULL).stamp.window
    item.stamp.brush = Brush(item.stamp.brush.palette, light.blend, light.opacity, light.colour, 0, 0)
    pose.pivot_y += rise
    pose.scale_y = min(abs(light.length * pose.scale_y) // UNIT, <int32_t>LARGEST_FACTOR)
    pose.flip_y ^= light.length < 0
    pose.shift += light.lean
    place_shadow(pose, figure, row, False)
    display.add(&item, shadow_layer(sim, figure), 0)
    if display.setting.mirror:
        pose.pivot_y -= 2 * rise
        pose.flip_y = not pose.flip_y
        place_shadow(pose, figure, whole(reflect(sim, 0) - 2 * figure.top) - row, True)
        display.add(&item, REFLECTED_SHADOW_DEPTH, 0)
    return 0


cdef Item emblem_item(Display display, const Emblem* emblem, int32_t x, int32_t y) except *:
    cdef Item item = display.album_item(emblem.image)
    item.stamp.pose = upright(x, y, emblem.pivot_x, emblem.pivot_y)
    return item


cdef int add_round_shadow(Display display, const Figure* figure) except -1:
    cdef const Sim* sim = display.sim
    cdef const Entity* entity = figure.entity
    cdef int32_t size = figure.stance.shadow if figure.stance.shadow >= 0 else entity.bor.traits.shadow
    if not 0 < size <= SHADOW_SIZES or display.looks.shadows[size - 1].image == NONE:
        return 0
    if hole_at(sim, entity.x, entity.depth, PIT_FLOOR) != NULL and figure.platform == NULL:
        if wall_at(sim, entity.x, entity.depth, entity.height) == NULL:
            return 0

    cdef Item item = emblem_item(display, &display.looks.shadows[size - 1], 0, 0)
    cdef int64_t layer = shadow_layer(sim, figure)
    cdef fixed floor = height_of(wall_at(sim, entity.x, entity.depth, INT32_MAX)) or shaded_slope(sim, entity)
    if shades_platform(figure):
        floor = top_of(sim, figure.platform)
    item.stamp.brush.blend = BLEND_MULTIPLY
    item.stamp.pose.flip_x = entity.facing > 0
    place_shadow(&item.stamp.pose, figure, row_at(figure, entity.depth, floor), False)
    display.add(&item, layer, 0)
    if display.setting.mirror:
        place_shadow(&item.stamp.pose, figure, row_at(figure, reflect(sim, entity.depth), floor), True)
        layer = behind_panels(sim, layer) if shades_platform(figure) else REFLECTED_SHADOW_DEPTH
        display.add(&item, layer, 0)
    return 0


cdef int add_with_shadows(Display display, const Figure* figure) except -1:
    cdef const Entity* entity = figure.entity
    cdef int32_t image = display.sim.tables.frames.image[entity.frame]
    cdef int32_t style = entity.bor.traits.shadow_style
    cdef bint airborne = in_air(entity)
    cdef Item body
    if style & SHADOW_DISABLED or entity.height < 0:
        style = 0
    if image != NONE:
        dress(display, figure, image, &body)
        add_body(display, figure, body)
        if style & (SHADOW_REPLICA_AIR if airborne else SHADOW_REPLICA_GROUND):
            if figure.stance.shadow and display.lighting.casts_shadows:
                add_cast_shadow(display, figure, &body)
    if style & (SHADOW_STATIC_AIR if airborne else SHADOW_STATIC_GROUND):
        add_round_shadow(display, figure)
    return 0


cdef int add_arrow(Display display, const Figure* figure) except -1:
    cdef const Entity* entity = figure.entity
    cdef const Emblem* arrow = &display.looks.wardrobes[entity.model].arrows[entity.player]
    cdef Item item
    if arrow.image != NONE:
        item = emblem_item(display, arrow, figure.x, row_at(figure, entity.depth, entity.height))
        display.add(&item, whole(entity.depth), 2 * figure.order)
    return 0


cdef int add_entities(Display display) except -1:
    cdef const Sim* sim = display.sim
    cdef const Entity* entity
    cdef Figure figure
    cdef int32_t slot
    cdef bint time_runs = not (sim.world.stage.bor.text_box or sim.world.stage.bor.bomber)
    for slot in range(sim.world.slot_count):
        entity = &sim.world.entities[slot]
        if not exists(entity) or entity.leaving or entity.attached:
            continue
        figure.entity = entity
        figure.stance = stance_of(sim, entity)
        figure.platform = platform_below(<Sim*>sim, entity, entity.x, entity.depth, entity.height)
        figure.x = whole(entity.x - widen(whole(sim.world.stage.bor.camera_x)))
        figure.top = widen(whole(screen_top(sim)) - (0 if entity.bor.traits.ignores_quake else display.sway))
        figure.order = order_of(sim, entity, figure.platform)
        if not (entity.bor.blinks and time_runs and in_first_half(sim, FAST_BLINK)):
            add_with_shadows(display, &figure)
        if entity.bor.shows_arrow and entity.player != NONE and is_intangible(entity):
            add_arrow(display, &figure)
    return 0
