"""Draws a world, back to front, without changing it."""

from libc.stdint cimport int32_t, int64_t
from libc.stdlib cimport qsort

from engine._core.draw cimport Canvas, Sprite, SpriteBank, blit, fill, shade_oval
from engine._core.fixed cimport sign, to_pixels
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


cdef void draw_layers(Canvas* canvas, const Sim* sim, const Sprite* sprites, bint foreground) noexcept nogil:
    cdef const Layer* layer
    cdef const Sprite* sprite
    cdef int64_t left
    cdef int32_t index
    for index in range(sim.level.layer_count):
        layer = &sim.tables.layers[sim.level.first_layer + index]
        if layer.foreground != foreground:
            continue
        sprite = &sprites[layer.sprite]
        left = layer.x + (<int64_t>layer.drift * sim.world.tick >> 16)
        left -= <int64_t>layer.parallax * sim.world.stage.camera >> 16
        if layer.repeats:
            left = (left % sprite.width - sprite.width) % sprite.width
        while -sprite.width < left < canvas.width:
            blit(canvas, sprite, <int32_t>left, layer.y, False)
            if not layer.repeats:
                break
            left += sprite.width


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


cdef int load_sprites(const Sim* sim, SpriteBank bank) except -1:
    """Decodes those that the next draw_scene() needs."""
    cdef const Entity* entity
    cdef int32_t index, number
    for index in range(sim.level.layer_count):
        number = sim.tables.layers[sim.level.first_layer + index].sprite
        if bank.sprites[number].runs == NULL:
            bank.load(number)
    for index in range(sim.world.slot_count):
        entity = &sim.world.entities[index]
        number = sprite_number(sim, entity) if entity.generation else NONE
        if number != NONE and bank.sprites[number].runs == NULL:
            bank.load(number)
    return 0


cdef inline int32_t left_edge(const Sim* sim, const Entity* entity, const Sprite* sprite) noexcept nogil:
    cdef int32_t offset = sim.tables.frames.offset_x[entity.frame]
    return screen_x(sim, entity) + (offset if entity.facing > 0 else -offset - sprite.width)


cdef void draw_entity(
    Canvas* canvas, const Sim* sim, const Entity* entity, const Sprite* sprites
) noexcept nogil:
    """One that falls into a pit is hidden by the pit's near edge."""
    cdef const Sprite* sprite = sprite_of(sim, entity, sprites)
    cdef Canvas visible = canvas[0]
    cdef int32_t left, bottom
    if sprite == NULL:
        return
    left = left_edge(sim, entity, sprite)
    bottom = to_pixels(entity.depth) - to_pixels(entity.height) + sim.tables.frames.offset_y[entity.frame]
    if entity.pause and entity.reaction_timer:
        left += SHUDDER if entity.pause & 1 else -SHUDDER
    if entity.pit != NONE:
        visible.height = min(visible.height, sim.tables.pits[entity.pit].depth_max + 1)
    blit(&visible, sprite, left, bottom - sprite.height, entity.facing < 0)


cdef void draw_with_weapon(
    Canvas* canvas, const Sim* sim, const Entity* entity, const Sprite* sprites
) noexcept nogil:
    cdef const Frames* frames = &sim.tables.frames
    cdef const Entity* weapon = find(<Sim*>sim, entity.weapon if frames.weapon_slot[entity.frame] >= 0 else 0)
    if weapon != NULL and frames.weapon_behind[entity.frame]:
        draw_entity(canvas, sim, weapon, sprites)
    draw_entity(canvas, sim, entity, sprites)
    if weapon != NULL and not frames.weapon_behind[entity.frame]:
        draw_entity(canvas, sim, weapon, sprites)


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


cdef void draw_scene(Canvas* canvas, const Sim* sim, const Sprite* sprites, int64_t* order) noexcept nogil:
    cdef const Entity* entity
    cdef const Sprite* sprite
    cdef int32_t slot, index, shadow, count = 0
    if sim.level.layer_count:
        fill(canvas, BACKDROP)
    else:
        draw_bare_stage(canvas, sim)
    draw_layers(canvas, sim, sprites, False)

    for slot in range(sim.world.slot_count):
        entity = &sim.world.entities[slot]
        sprite = sprite_of(sim, entity, sprites) if entity.generation and not entity.attached else NULL
        if sprite == NULL or not -sprite.width < left_edge(sim, entity, sprite) < canvas.width:
            continue
        order[count] = sort_key(sim, slot)
        count += 1
        shadow = model_of(sim, entity).shadow
        if shadow and entity.pit == NONE:
            shadow = max(shadow - max(to_pixels(entity.height), 0) // 10, shadow // 2)
            shade_oval(canvas, screen_x(sim, entity), to_pixels(entity.depth) - 1, shadow)

    qsort(order, count, sizeof(int64_t), ascending)
    for index in range(count):
        draw_with_weapon(canvas, sim, &sim.world.entities[order[index] % MAX_ENTITIES], sprites)
    draw_layers(canvas, sim, sprites, True)
