"""Items on their own: lying about, falling, flying, breaking and blinking away."""

from libc.stdint cimport int32_t, int64_t

from engine._core.animation cimport animation_in, play
from engine._core.combat cimport accept_contact
from engine._core.entities cimport create
from engine._core.fixed cimport PIXEL, add, from_pixels, saturate, sign, to_pixels
from engine._core.movement cimport apply_physics, is_airborne, stop_on_floor_plane
from engine._core.state cimport (
    EVENT_SOUND, EVERYTHING, FIGHTERS, STATUS_INERT, STATUS_LOOSE, STATUS_OBSTACLE, STATUS_VULNERABLE,
    Contact, Entity, Sim, emit, handle_of, is_fighter, model_of, play_cue, player_count,
)
from engine._core.tables cimport (
    CUE_WEAPON_DROP, ITEM_CONTAINER, ITEM_GOODIE, ITEM_PLAIN, ITEM_WEAPON, NONE, ItemKind, Launch, Placement,
)

ITEM_MODES = {
    "idle": ITEM_IDLE,
    "falling": ITEM_FALLING,
    "flying": ITEM_FLYING,
    "grounded": ITEM_GROUNDED,
    "blinking": ITEM_BLINKING,
    "held": ITEM_HELD,
}

cdef enum:
    WEAPON_DROPS = 3
    BLINK_TICKS = 40
    GOODIE_MARGIN = 16      # pixels past the screen's left edge at which a goodie vanishes
    OTHER_MARGIN = 96

ctypedef void (*ItemBehaviour)(Sim* sim, Entity* item) noexcept nogil

cdef int32_t STATUSES[4]
STATUSES[<int>ITEM_PLAIN] = 0
STATUSES[<int>ITEM_GOODIE] = STATUS_VULNERABLE | STATUS_LOOSE
STATUSES[<int>ITEM_WEAPON] = STATUS_VULNERABLE | STATUS_LOOSE
STATUSES[<int>ITEM_CONTAINER] = STATUS_VULNERABLE | STATUS_OBSTACLE


cdef inline ItemKind kind_of(const Sim* sim, const Entity* item) noexcept nogil:
    return model_of(sim, item).item.kind


cdef void set_status(const Sim* sim, Entity* item, int32_t status) noexcept nogil:
    item.status = STATUS_INERT if status & STATUS_INERT else status
    item.intangible = kind_of(sim, item) != ITEM_CONTAINER or not item.status & STATUS_VULNERABLE


cdef inline void show(Sim* sim, Entity* item, int32_t slot) noexcept nogil:
    play(sim, item, slot if animation_in(sim, item, slot) != NULL else 0)


cdef void rest(Sim* sim, Entity* item) noexcept nogil:
    stop_on_floor_plane(item)
    if kind_of(sim, item) != ITEM_WEAPON:
        item.object_mode = ITEM_IDLE
        return
    item.object_mode = ITEM_GROUNDED
    show(sim, item, ITEM_SLOT_LYING)
    if item.wear < 0:
        blink_away(sim, item)


cdef void set_down(Sim* sim, Entity* item) noexcept nogil:
    """Makes a new entity a loose item."""
    item.wear = WEAPON_DROPS
    item.strikes_at = FIGHTERS
    set_status(sim, item, STATUSES[<int>kind_of(sim, item)])
    rest(sim, item)


cdef Entity* create_item(Sim* sim, int32_t model, int64_t x, int64_t depth) noexcept nogil:
    cdef Entity* item = create(sim, model, saturate(x), saturate(depth))
    if item != NULL:
        set_down(sim, item)
    return item


cdef void place_items(Sim* sim) noexcept nogil:
    cdef const Placement* placement
    cdef Entity* item
    cdef int32_t index
    for index in range(sim.level.placement_count):
        placement = &sim.tables.placements[sim.level.first_placement + index]
        sim.rations.spawns = 0      # this is no tick
        item = create_item(sim, placement.model, from_pixels(placement.x), from_pixels(placement.depth))
        if item == NULL:
            return
        item.contents = placement.contents
        item.contents_for_two = placement.for_two_players
        if placement.status != NONE:
            set_status(sim, item, placement.status)
        if placement.slot:
            play(sim, item, placement.slot)
        if placement.mode == ITEM_BLINKING:
            blink_away(sim, item)
        elif placement.mode != ITEM_IDLE:
            item.object_mode = placement.mode


cdef void blink_away(Sim* sim, Entity* item) noexcept nogil:
    item.object_mode = ITEM_BLINKING
    item.mode_timer = item.grace = BLINK_TICKS
    set_status(sim, item, 0)


cdef void send_flying(Sim* sim, Entity* item, const Entity* source, int32_t slot) noexcept nogil:
    """It hits whom its source would."""
    item.object_mode = ITEM_FLYING
    item.owner = handle_of(sim, source) if is_fighter(source) else source.owner
    item.strikes_at = source.strikes_at
    item.facing = source.facing
    item.combo_tick = sim.world.tick
    item.attached = False
    item.touch_strike = sim.world.next_swing
    sim.world.next_swing += 1
    show(sim, item, slot)


cdef Entity* launch_item(Sim* sim, const Entity* source, const Launch* launch) noexcept nogil:
    cdef Entity* item = create_item(
        sim, launch.model, source.x + <int64_t>launch.x * source.facing,
        <int64_t>source.depth + launch.depth,
    )
    if item == NULL:
        return NULL
    send_flying(sim, item, source, launch.slot)
    item.height = max(add(source.height, launch.height), 0)
    item.impulse_x = saturate(<int64_t>launch.speed_x * source.facing)
    item.impulse_up = launch.speed_up
    item.impulse_depth = launch.speed_depth
    item.weightless = not launch.falls
    item.pierces = launch.pierces
    item.lifetime = launch.lifetime
    if kind_of(sim, item) == ITEM_WEAPON:
        item.touch_damage = THROWN_WEAPON_DAMAGE
    return item


cdef void let_fall(Sim* sim, Entity* item, int32_t direction) noexcept nogil:
    """A weapon spins to the floor, one drop the worse."""
    item.object_mode = ITEM_FALLING
    item.attached = item.weightless = False
    item.owner = item.touch_damage = item.lifetime = item.strikes_at = 0
    item.wear -= 1
    item.impulse_x = PIXEL * direction
    item.impulse_up = 2 * PIXEL
    show(sim, item, ITEM_SLOT_SPINNING)


cdef bint explode(Sim* sim, Entity* item) noexcept nogil:
    cdef int32_t model = model_of(sim, item).item.explosion
    cdef Entity* blast = create(sim, model, item.x, item.depth) if model != NONE else NULL
    if blast != NULL:
        blast.owner = item.owner
        blast.strikes_at = EVERYTHING
    return model != NONE


cdef void spill(Sim* sim, Entity* container) noexcept nogil:
    """`anchor_x` is where the container stood."""
    cdef Entity* item
    if container.contents != NONE and (not container.contents_for_two or player_count(sim) >= 2):
        item = create_item(sim, container.contents, container.anchor_x, container.depth)
        if item != NULL and kind_of(sim, item) == ITEM_WEAPON:
            show(sim, item, ITEM_SLOT_LEVEL)
    container.contents = NONE


cdef bint check_item_hit(Sim* sim, Entity* item) noexcept nogil:
    """Any hit breaks a container."""
    cdef const Contact* contact = accept_contact(sim, item)
    if contact == NULL:
        return False
    emit(sim, EVENT_SOUND, model_of(sim, item).item.sound, item)
    explode(sim, item)
    blink_away(sim, item)
    show(sim, item, ITEM_SLOT_BROKEN)
    item.anchor_x = item.x
    item.impulse_x = PIXEL * contact.direction
    item.impulse_up = 2 * PIXEL
    if sim.world.improved:
        spill(sim, item)
    return True


cdef void lie_about(Sim* sim, Entity* item) noexcept nogil:
    cdef int32_t margin = GOODIE_MARGIN if kind_of(sim, item) == ITEM_GOODIE else OTHER_MARGIN
    apply_physics(sim, item)
    if to_pixels(item.x) <= sim.world.stage.camera - margin:
        item.leaving = margin == GOODIE_MARGIN or not sim.level.is_arena


cdef void tumble(Sim* sim, Entity* item) noexcept nogil:
    apply_physics(sim, item)
    if not is_airborne(item):
        play_cue(sim, CUE_WEAPON_DROP, item)
        rest(sim, item)


cdef void fly(Sim* sim, Entity* item) noexcept nogil:
    cdef bint has_hit = item.last_hit_tick > item.combo_tick and not item.pierces
    if not has_hit:
        apply_physics(sim, item)
        if item.weightless or is_airborne(item):
            return
    if explode(sim, item) or kind_of(sim, item) == ITEM_PLAIN:
        item.leaving = True
    elif kind_of(sim, item) == ITEM_WEAPON:
        let_fall(sim, item, -sign(item.impulse_x))
    else:
        item.object_mode = ITEM_FALLING
        item.weightless = False


cdef void blink(Sim* sim, Entity* item) noexcept nogil:
    apply_physics(sim, item)
    if not is_airborne(item):
        stop_on_floor_plane(item)
    item.mode_timer = add(item.mode_timer, -1)
    if item.mode_timer <= 0:
        spill(sim, item)
        item.leaving = True


cdef void be_held(Sim* sim, Entity* item) noexcept nogil:
    """Its holder places it; see weapons.pyx."""


cdef ItemBehaviour BEHAVIOURS[<int>ITEM_HELD + 1]
BEHAVIOURS[<int>ITEM_IDLE] = lie_about
BEHAVIOURS[<int>ITEM_FALLING] = tumble
BEHAVIOURS[<int>ITEM_FLYING] = fly
BEHAVIOURS[<int>ITEM_GROUNDED] = lie_about
BEHAVIOURS[<int>ITEM_BLINKING] = blink
BEHAVIOURS[<int>ITEM_HELD] = be_held


cdef void control_item(Sim* sim, Entity* item) noexcept nogil:
    if not check_item_hit(sim, item):
        BEHAVIOURS[item.object_mode](sim, item)
