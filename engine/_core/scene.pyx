"""Draws a world, back to front, without changing it."""

cimport cython
from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.stdint cimport int32_t, int64_t, uint32_t
from libc.stdlib cimport qsort

from engine._core.blocks cimport OVER
from engine._core.cover cimport Cover
from engine._core.draw cimport Canvas, Rectangle, Sprite, SpriteBank, blit, fill, shade_oval
from engine._core.fixed cimport sign, to_pixels
from engine._core.plates cimport Placing, Plate, Press, paint_plate
from engine._core.state cimport MAX_ENTITIES, Entity, Sim, find, is_fighter, model_of
from engine._core.tables cimport NONE, ROLE_EFFECT, Area, Frames, Layer, Model

cdef enum:
    BACKDROP = 0x20243C     # where no layer covers the screen
    BARE_FLOOR = 0x4C5070
    FLOOR_MARGIN = 8        # pixels by which a bare floor extends behind the far wall's limit
    SHUDDER = 1             # pixels that a victim shakes by during hit pause

# Among entities at one depth, later ranks are drawn on top.
cdef enum:
    RANK_FLOOR             # items, and a victim in its thrower's hands
    RANK_REST
    RANK_ATTACKING
    RANK_EFFECT
    RANK_COUNT

# Those of a layer that are on the screen.
cdef struct Copies:
    int32_t left
    int32_t count

cdef struct LayerPlan:
    Rectangle window        # the rows that nearer layers leave open
    Plate* plate            # NULL for whatever is painted from its runs

# What one picture is made with.
cdef struct Kit:
    const Sprite* sprites
    Plate** plates          # by slot
    int64_t* order          # room for a number from each slot
    LayerPlan* layers


cdef void draw_bare_stage(Canvas* canvas, const Sim* sim) noexcept nogil:
    cdef int32_t top = min(max(sim.level.far_depth - FLOOR_MARGIN, 0), canvas.height)
    cdef Canvas floor = Canvas(canvas.pixels + top * canvas.width, canvas.width, canvas.height - top)
    cdef int32_t camera = sim.world.stage.camera
    cdef const Area* pit
    cdef int32_t index, x, y
    fill(canvas, BACKDROP)
    fill(&floor, BARE_FLOOR)
    for index in range(sim.level.pit_count):
        pit = &sim.tables.pits[sim.level.first_pit + index]
        for y in range(max(pit.depth_min, 0), min(pit.depth_max + 1, canvas.height)):
            for x in range(max(pit.x_min - camera, 0), min(pit.x_max + 1 - camera, canvas.width)):
                canvas.pixels[y * canvas.width + x] = 0


cdef Copies copies_of(const Sim* sim, const Layer* layer, const Sprite* sprite) noexcept nogil:
    cdef int64_t left = layer.x + (<int64_t>layer.drift * sim.world.tick >> 16)
    left -= <int64_t>layer.parallax * sim.world.stage.camera >> 16
    if layer.repeats:
        left = (left % sprite.width - sprite.width) % sprite.width
        return Copies(<int32_t>left, <int32_t>((sim.world.width - left + sprite.width - 1) // sprite.width))
    return Copies(<int32_t>left, -sprite.width < left < sim.world.width)


cdef void trim_layers(Cover cover, const Sim* sim, Kit* kit, bint foreground) noexcept nogil:
    cdef const Layer* layer
    cdef const Sprite* sprite
    cdef Copies copies
    cdef int32_t index, copy
    for index in reversed(range(sim.level.layer_count)):
        layer = &sim.tables.layers[sim.level.first_layer + index]
        if layer.foreground == foreground:
            sprite, kit.layers[index].window = &kit.sprites[layer.sprite], cover.open
            copies = copies_of(sim, layer, sprite)
            for copy in range(copies.count):
                cover.add(sprite, copies.left + copy * sprite.width, layer.y)


cdef inline Placing place(
    Rectangle window, const Sprite* sprite, int64_t left, int64_t top, bint mirrored
) noexcept nogil:
    """By the corner of the whole sprite."""
    left += sprite.width - sprite.bounds.right if mirrored else sprite.bounds.left
    return Placing(window, left, top + sprite.bounds.top, mirrored)


cdef void draw_sprite(
    Canvas* canvas, Rectangle window, const Sprite* sprite, const Plate* plate, int32_t left, int32_t top,
    bint mirrored,
) noexcept nogil:
    """The window is as wide as the canvas."""
    cdef Placing placing = place(window, sprite, left, top, mirrored)
    cdef uint32_t* first_row = canvas.pixels + window.top * canvas.width
    cdef Canvas rows = Canvas(first_row, canvas.width, window.bottom - window.top)
    if plate != NULL:
        paint_plate(canvas, plate, &placing, OVER)
    else:
        blit(&rows, sprite, left, top - window.top, mirrored)


cdef void draw_layers(Canvas* canvas, const Sim* sim, const Kit* kit, bint foreground) noexcept nogil:
    cdef const Layer* layer
    cdef const Sprite* sprite
    cdef LayerPlan plan
    cdef Copies copies
    cdef int32_t index, copy
    for index in range(sim.level.layer_count):
        layer = &sim.tables.layers[sim.level.first_layer + index]
        if layer.foreground == foreground:
            sprite, plan = &kit.sprites[layer.sprite], kit.layers[index]
            copies = copies_of(sim, layer, sprite)
            for copy in range(copies.count):
                draw_sprite(
                    canvas, plan.window, sprite, plan.plate, copies.left + copy * sprite.width, layer.y, False
                )


cdef inline int32_t screen_x(const Sim* sim, const Entity* entity) noexcept nogil:
    return to_pixels(entity.x) - sim.world.stage.camera


cdef inline int32_t sprite_number(const Sim* sim, const Entity* entity) noexcept nogil:
    cdef const Model* model = model_of(sim, entity)
    cdef int32_t image = sim.tables.frames.image[entity.frame]
    if image == NONE or entity.grace & 2:
        return NONE
    return model.first_sprite + entity.palette * model.image_count + image


cdef const Sprite* sprite_of(const Sim* sim, const Entity* entity, const Sprite* sprites) noexcept nogil:
    cdef int32_t number = sprite_number(sim, entity)
    return &sprites[number] if number != NONE else NULL


cdef inline int32_t left_edge(const Sim* sim, const Entity* entity, const Sprite* sprite) noexcept nogil:
    cdef int32_t offset = sim.tables.frames.offset_x[entity.frame]
    return screen_x(sim, entity) + (offset if entity.facing > 0 else -offset - sprite.width)


cdef inline bint is_on_screen(const Sim* sim, const Entity* entity, const Sprite* sprite) noexcept nogil:
    return -sprite.width < left_edge(sim, entity, sprite) < sim.world.width


cdef inline int32_t shaken_left(const Sim* sim, const Entity* entity, const Sprite* sprite) noexcept nogil:
    if entity.pause and entity.reaction_timer:
        return left_edge(sim, entity, sprite) + (SHUDDER if entity.pause & 1 else -SHUDDER)
    return left_edge(sim, entity, sprite)


cdef inline int32_t top_edge(const Sim* sim, const Entity* entity, const Sprite* sprite) noexcept nogil:
    cdef int32_t row = to_pixels(entity.depth) - to_pixels(entity.height)
    return row + sim.tables.frames.offset_y[entity.frame] - sprite.height


cdef void draw_entity(Canvas* canvas, const Sim* sim, const Entity* entity, const Kit* kit) noexcept nogil:
    """One that falls into a pit is hidden by the pit's near edge."""
    cdef const Sprite* sprite = sprite_of(sim, entity, kit.sprites)
    cdef Rectangle window = Rectangle(0, 0, canvas.width, canvas.height)
    if sprite == NULL:
        return
    if entity.pit != NONE:
        window.bottom = min(window.bottom, sim.tables.pits[entity.pit].depth_max + 1)
    draw_sprite(
        canvas, window, sprite, kit.plates[entity - sim.world.entities], shaken_left(sim, entity, sprite),
        top_edge(sim, entity, sprite), entity.facing < 0,
    )


cdef void draw_with_weapon(
    Canvas* canvas, const Sim* sim, const Entity* entity, const Kit* kit
) noexcept nogil:
    cdef const Frames* frames = &sim.tables.frames
    cdef const Entity* weapon = find(<Sim*>sim, entity.weapon if frames.weapon_slot[entity.frame] >= 0 else 0)
    if weapon != NULL and frames.weapon_behind[entity.frame]:
        draw_entity(canvas, sim, weapon, kit)
    draw_entity(canvas, sim, entity, kit)
    if weapon != NULL and not frames.weapon_behind[entity.frame]:
        draw_entity(canvas, sim, weapon, kit)


cdef inline int64_t sort_key(const Sim* sim, int32_t slot) noexcept nogil:
    cdef const Entity* entity = &sim.world.entities[slot]
    cdef int32_t rank = RANK_ATTACKING if sim.tables.animations[entity.animation].strike_count else RANK_REST
    cdef int64_t depth = to_pixels(entity.depth) + 0x8000
    if (not is_fighter(entity) and entity.height <= 0) or (entity.link and entity.owner):
        rank = RANK_FLOOR
    if model_of(sim, entity).role == ROLE_EFFECT:
        # A spark sits at its victim's depth, but must also cover an attacker who stands a little nearer.
        rank = RANK_EFFECT
        depth += 16
    return (depth * <int>RANK_COUNT + rank) * MAX_ENTITIES + slot


cdef int ascending(const void* a, const void* b) noexcept nogil:
    return sign((<const int64_t*>a)[0] - (<const int64_t*>b)[0])


cdef void draw_entities(Canvas* canvas, const Sim* sim, const Kit* kit) noexcept nogil:
    cdef const Entity* entity
    cdef const Sprite* sprite
    cdef int64_t* order = kit.order
    cdef int32_t slot, index, shadow, count = 0
    for slot in range(sim.world.slot_count):
        entity = &sim.world.entities[slot]
        sprite = sprite_of(sim, entity, kit.sprites) if entity.generation and not entity.attached else NULL
        if sprite == NULL or not is_on_screen(sim, entity, sprite):
            continue
        order[count] = sort_key(sim, slot)
        count += 1
        shadow = model_of(sim, entity).shadow
        if shadow and entity.pit == NONE:
            shadow = max(shadow - max(to_pixels(entity.height), 0) // 10, shadow // 2)
            shade_oval(canvas, screen_x(sim, entity), to_pixels(entity.depth) - 1, shadow)

    qsort(order, count, sizeof(int64_t), ascending)
    for index in range(count):
        draw_with_weapon(canvas, sim, &sim.world.entities[order[index] % MAX_ENTITIES], kit)


cdef void draw_scene(Canvas* canvas, const Sim* sim, const Kit* kit, Cover cover) noexcept nogil:
    if sim.level.layer_count:
        cover.fill_gaps(canvas, BACKDROP)
    else:
        draw_bare_stage(canvas, sim)
    draw_layers(canvas, sim, kit, False)
    draw_entities(canvas, sim, kit)
    draw_layers(canvas, sim, kit, True)


cdef int prepare_layers(PackView view, const Sim* sim, Kit* kit, Cover cover) except -1:
    """Decodes them, and finds what they hide and their plates."""
    cdef const Layer* layers = sim.tables.layers + sim.level.first_layer
    cdef const Sprite* sprite
    cdef LayerPlan* plan
    cdef Placing placing
    cdef Copies copies
    cdef int32_t index, copy
    for index in range(sim.level.layer_count):
        if view.sprites[layers[index].sprite].runs == NULL:
            view.load(layers[index].sprite)
    trim_layers(cover, sim, kit, True)
    trim_layers(cover, sim, kit, False)
    for index in range(sim.level.layer_count):
        sprite, plan = &view.sprites[layers[index].sprite], &kit.layers[index]
        plan.plate = view.press.plate(layers[index].sprite, sprite, NULL)
        copies = copies_of(sim, &layers[index], sprite)
        for copy in range(copies.count):
            placing = place(plan.window, sprite, copies.left + copy * sprite.width, layers[index].y, False)
            if plan.plate != NULL and not view.press.make_ready(plan.plate, sprite, &placing):
                plan.plate = NULL
    return 0


cdef int prepare_entities(PackView view, const Sim* sim, Kit* kit, Rectangle screen) except -1:
    cdef const Entity* entity
    cdef const Sprite* sprite
    cdef Plate* plate
    cdef Placing placing
    cdef int32_t slot, number
    for slot in range(sim.world.slot_count):
        entity = &sim.world.entities[slot]
        if not entity.generation or (number := sprite_number(sim, entity)) == NONE:
            continue
        sprite = &view.sprites[number]
        if sprite.runs == NULL:
            view.load(number)
        plate = view.press.plate(number, sprite, NULL)
        placing = place(
            screen, sprite, shaken_left(sim, entity, sprite), top_edge(sim, entity, sprite), entity.facing < 0
        )
        kit.plates[slot] = plate if plate != NULL and view.press.make_ready(plate, sprite, &placing) else NULL
    return 0


@cython.final
cdef class PackView(SpriteBank):
    """Draws the worlds of one pack."""

    def __cinit__(self, int32_t count, source):
        self.press = Press(count)

    cdef int draw(self, const Sim* sim, Canvas* canvas) except -1:
        """Releases the GIL while it paints."""
        cdef Cover cover = Cover.__new__(Cover, canvas.width, canvas.height)
        cdef size_t slots = sim.world.slot_count
        cdef Kit kit = Kit(
            self.sprites, <Plate**>PyMem_Malloc(slots * sizeof(Plate*)),
            <int64_t*>PyMem_Malloc(slots * sizeof(int64_t)),
            <LayerPlan*>PyMem_Malloc(sim.level.layer_count * sizeof(LayerPlan)),
        )
        self.press.begin(canvas)
        try:
            if kit.plates == NULL or kit.order == NULL or kit.layers == NULL:
                raise MemoryError
            prepare_layers(self, sim, &kit, cover)
            prepare_entities(self, sim, &kit, Rectangle(0, 0, canvas.width, canvas.height))
            with nogil:
                draw_scene(canvas, sim, &kit, cover)
        finally:
            self.press.end()
            PyMem_Free(kit.plates)
            PyMem_Free(kit.order)
            PyMem_Free(kit.layers)
        return 0
