"""Brings a module's entities into the world, fitted out for their type, and takes them out again."""

from libc.stdint cimport INT32_MAX, int32_t, int64_t

from engine._core.boundary cimport ENTRY_ON_CREATE, ENTRY_ON_DESTROY
from engine._core.entities cimport allocate
from engine._core.fixed cimport PIXEL, add, fixed, saturate, widen
from engine._core.openbor.actor cimport (
    ACTION_DROP_IN, ACTION_PERFORM, BUILD_BIKER, BUILD_FIGHTER, BUILD_MISSILE, BUILD_OBSTACLE, DEAD,
    LEAVES_AFTER_ANIMATION, MIND_AI, MIND_PASSER_BY, MIND_PLAYER, MIND_STEAMER, MIND_TEXT, MIND_TRAP, NEVER,
    Actor, Scene,
)
from engine._core.openbor.basics cimport (
    Search, after, animation_at, either, gap, in_air, is_a, is_lift, is_off_screen, kind_of, next_in, obeys,
    present, roll, rules_of, search_for,
)
from engine._core.openbor.census cimport enrol, uncount
from engine._core.openbor.codes cimport (
    ALL_TYPES, ANI_JUMP, ANI_RESPAWN, ANI_SPAWN, ANI_WALK, CONSTRAINTS_WRITTEN, HOOK_ONKILL, HOOK_ONSPAWN,
    HURT_LAND, HURT_SUB_ENTITY_PARENT_KILL, KIND_COUNT, MOVE_NO_MOVE, MOVE_SUBJECT_TO_PLATFORM,
    MOVE_SUBJECT_TO_WALL, SUBTYPE_ARROW, SUBTYPE_BIKER, SUBTYPE_NOTGRAB, TYPE_ENEMY, TYPE_ITEM, TYPE_NONE,
    TYPE_NPC, TYPE_OBSTACLE, TYPE_PLAYER, TYPE_PROJECTILE, TYPE_PSHOT, TYPE_STEAMER, TYPE_TEXT, TYPE_TRAP,
)
from engine._core.openbor.content cimport Traits, Vector
from engine._core.openbor.damage cimport doom
from engine._core.openbor.events cimport announce_plainly, mark_lifetime, take_up_hooks
from engine._core.openbor.ground cimport platform_below, top_of, wall_at
from engine._core.openbor.missiles cimport rev_up
from engine._core.openbor.playback cimport carry_frame_over, show
from engine._core.openbor.relations cimport LONGEST_LINE, unlink
from engine._core.openbor.states cimport show_walk, stand
from engine._core.shapes cimport Quad, quad_edge
from engine._core.state cimport Entity, Handle, Sim, handle_of, slot_of
from engine._core.tables cimport NONE

ctypedef void (*Outfitter)(Sim* sim, Entity* entity) noexcept nogil

cdef enum:
    DROP_MARGIN = 30        # pixels off the screen within which an enemy drops in
    DROP_SCATTER = 40
    SCORE_FACTOR = 5
    SORT_SPACING = 100      # leaves room for those who are drawn just before or after it
    DEEPEST_BEREAVEMENT = 16


cdef void default_speed(Entity* entity, fixed speed) noexcept nogil:
    entity.bor.traits.speed = 0 if obeys(entity, MOVE_NO_MOVE) else entity.bor.traits.speed or speed


cdef void outfit_fighter(Entity* entity, int32_t mind) noexcept nogil:
    entity.bor.mind = mind
    entity.bor.build = BUILD_FIGHTER
    entity.bor.meets_terrain = True
    entity.bor.born_ungrabbable = entity.bor.traits.subtype == SUBTYPE_NOTGRAB
    if entity.slot != NONE:
        entity.bor.action = ACTION_PERFORM


cdef void outfit_player(Sim* sim, Entity* entity) noexcept nogil:
    outfit_fighter(entity, MIND_PLAYER)


cdef void outfit_missile(Sim* sim, Entity* entity) noexcept nogil:
    entity.health = 1
    entity.bor.mind = MIND_AI
    entity.bor.build = BUILD_MISSILE
    entity.bor.floor = entity.height
    entity.bor.speed_scale = 2 * PIXEL
    if is_a(entity, TYPE_PROJECTILE):
        entity.bor.meets_terrain = True
    else:
        default_speed(entity, 2 * PIXEL)


cdef void outfit_biker(Sim* sim, Entity* entity) noexcept nogil:
    entity.bor.mind = MIND_AI
    entity.bor.build = BUILD_BIKER
    entity.bor.speed_scale = 2 * PIXEL
    rev_up(sim, entity)


cdef void drop_in(Sim* sim, Entity* entity) noexcept nogil:
    if in_air(entity):
        entity.bor.action = ACTION_DROP_IN
        show(sim, entity, ANI_JUMP)


cdef void outfit_enemy(Sim* sim, Entity* entity) noexcept nogil:
    cdef Traits* traits = &entity.bor.traits
    if traits.subtype == SUBTYPE_BIKER:
        outfit_biker(sim, entity)
        return
    if traits.subtype == SUBTYPE_ARROW:
        outfit_missile(sim, entity)
        return
    outfit_fighter(entity, MIND_AI)
    default_speed(entity, PIXEL)
    if is_a(entity, TYPE_ENEMY):
        traits.score_factor = traits.score_factor or SCORE_FACTOR
    if entity.slot != NONE or entity.passive:
        return
    if rules_of(sim).spawns_drop_in:
        if is_lift(sim) or (entity.height == 0 and not is_off_screen(sim, entity, DROP_MARGIN - 1)):
            entity.height = add(entity.height, widen(rules_of(sim).height) + roll(sim, widen(DROP_SCATTER)))
    drop_in(sim, entity)


cdef void outfit_item(Sim* sim, Entity* entity) noexcept nogil:
    entity.bor.meets_terrain = True


cdef void outfit_trap(Sim* sim, Entity* entity) noexcept nogil:
    entity.bor.mind = MIND_TRAP
    entity.bor.build = BUILD_FIGHTER
    entity.bor.speed_scale = 2 * PIXEL
    entity.bor.born_ungrabbable = False


cdef void outfit_obstacle(Sim* sim, Entity* entity) noexcept nogil:
    entity.bor.build = BUILD_OBSTACLE
    if entity.health <= 0:
        entity.bor.death = DEAD


cdef void outfit_steamer(Sim* sim, Entity* entity) noexcept nogil:
    entity.bor.mind = MIND_STEAMER
    entity.bor.floor = entity.height


cdef void outfit_text(Sim* sim, Entity* entity) noexcept nogil:
    entity.bor.mind = MIND_TEXT
    sim.world.stage.bor.text_box = handle_of(sim, entity)


cdef void outfit_scenery(Sim* sim, Entity* entity) noexcept nogil:
    entity.bor.meets_terrain = True
    if show_walk(sim, entity, ANI_WALK):
        entity.impulse_x = saturate(<int64_t>entity.bor.traits.speed * entity.facing)
        entity.bor.mind = MIND_PASSER_BY
    else:
        entity.bor.speed_scale = 2 * PIXEL


cdef Outfitter OUTFITTERS[KIND_COUNT]
OUTFITTERS[kind_of(TYPE_NONE)] = outfit_scenery
OUTFITTERS[kind_of(TYPE_PLAYER)] = outfit_player
OUTFITTERS[kind_of(TYPE_ENEMY)] = outfit_enemy
OUTFITTERS[kind_of(TYPE_NPC)] = outfit_enemy
OUTFITTERS[kind_of(TYPE_ITEM)] = outfit_item
OUTFITTERS[kind_of(TYPE_OBSTACLE)] = outfit_obstacle
OUTFITTERS[kind_of(TYPE_TRAP)] = outfit_trap
OUTFITTERS[kind_of(TYPE_PROJECTILE)] = outfit_missile
OUTFITTERS[kind_of(TYPE_PSHOT)] = outfit_missile
OUTFITTERS[kind_of(TYPE_STEAMER)] = outfit_steamer
OUTFITTERS[kind_of(TYPE_TEXT)] = outfit_text


cdef void find_footing(Sim* sim, Entity* entity) noexcept nogil:
    """One that appears inside a wall goes on top of it, or beside one that is too tall."""
    cdef const Entity* platform = platform_below(sim, entity, entity.x, entity.depth, entity.height)
    cdef const Quad* wall = wall_at(sim, entity.x, entity.depth, INT32_MAX)
    cdef int64_t left, right
    if platform != NULL and obeys(entity, MOVE_SUBJECT_TO_PLATFORM):
        entity.bor.floor = top_of(sim, platform)
    elif wall == NULL or not obeys(entity, MOVE_SUBJECT_TO_WALL):
        return
    elif wall.height <= rules_of(sim).tallest_wall:
        entity.bor.floor = wall.height
    else:
        left = quad_edge(wall, wall.near_left, wall.far_left, entity.depth) - 1
        right = quad_edge(wall, wall.near_right, wall.far_right, entity.depth) + 1
        entity.x = saturate(right if gap(left, entity.x) > gap(right, entity.x) else left)


cdef Entity* conceive(Sim* sim, int32_t model, Vector spot, int32_t facing) noexcept nogil:
    """Its slot is NONE until it plays something. NULL if there is no room, or the model shows nothing."""
    cdef int32_t slot = 0
    cdef Entity* entity
    cdef Actor* actor
    while model != NONE and slot < sim.tables.models[model].slot_count and animation_at(sim, model, slot) < 0:
        slot += 1
    entity = allocate(sim, model, spot.x, spot.depth) if animation_at(sim, model, slot) != NONE else NULL
    if entity == NULL:
        return NULL
    carry_frame_over(sim, entity, animation_at(sim, model, slot), 0)
    actor = &entity.bor
    actor.traits = sim.tables.module.traits[model]
    entity.slot = actor.lender = actor.alias = actor.loot.model = NONE
    entity.height = spot.height
    entity.facing = facing
    entity.goal_x = spot.x
    entity.goal_depth = spot.depth
    entity.health = actor.traits.health
    entity.lifetime = add(actor.traits.lifespan, 2) if actor.traits.lifespan >= 0 else 0
    actor.own_model = model
    actor.mp = actor.traits.mp
    actor.guard_points = actor.traits.guard_points
    actor.juggle_points = actor.traits.juggle_points
    actor.knockdown_count = actor.traits.knockdown_count
    actor.birth_time = sim.world.tick
    actor.think_time = actor.move_time = after(sim, 1)
    actor.sleep_time = after(sim, actor.traits.sleep_wait)
    actor.frame_time = NEVER
    actor.speed_scale = PIXEL
    actor.landing_type = HURT_LAND
    actor.script_model = actor.previous_slot = actor.loot.alias = NONE
    actor.sort_order = slot_of(sim, entity) * SORT_SPACING
    actor.born_ungrabbable = True
    take_up_hooks(sim, entity)
    mark_lifetime(sim, entity, ENTRY_ON_CREATE)
    return entity


cdef void deliver(Sim* sim, Entity* entity, int32_t type) noexcept nogil:
    """Completes conceive(). It is fitted out for its model's type, then becomes `type` unless that is 0."""
    cdef Outfitter outfit = OUTFITTERS[kind_of(entity.bor.traits.type)]
    # Modules drive trams and cars through walls, so by default only some types are stopped by anything.
    entity.bor.meets_terrain = obeys(entity, CONSTRAINTS_WRITTEN)
    if outfit != NULL:
        outfit(sim, entity)
    entity.bor.ungrabbable = entity.bor.born_ungrabbable
    entity.bor.traits.type = type or entity.bor.traits.type
    entity.bor.traits.score_factor = max(entity.bor.traits.score_factor, 0)
    enrol(sim, entity)
    if entity.slot == NONE:
        stand(sim, entity)
    find_footing(sim, entity)


cdef Entity* appear(Sim* sim, int32_t model, Vector spot, int32_t facing, int32_t type) noexcept nogil:
    """NULL as for conceive(); `model` may be NONE."""
    cdef Entity* entity = conceive(sim, model, spot, facing)
    if entity != NULL:
        show(sim, entity, either(sim, entity, ANI_SPAWN, ANI_RESPAWN))
        deliver(sim, entity, type)
    return entity


cdef Entity* appear_briefly(
    Sim* sim, int32_t model, Vector spot, int32_t facing, int32_t cause
) noexcept nogil:
    """A spark or a puff, which stays at its height and leaves when its animation ends."""
    cdef Entity* entity = appear(sim, model, spot, facing, 0)
    if entity != NULL:
        entity.bor.floor = spot.height
        entity.bor.spawn_type = cause
        entity.bor.leaves |= LEAVES_AFTER_ANIMATION
    announce_plainly(sim, entity, HOOK_ONSPAWN)
    return entity


cdef void raise_dust(Sim* sim, const Entity* entity, int32_t model, int32_t cause) noexcept nogil:
    if model != NONE:
        appear_briefly(sim, model, Vector(entity.x, entity.height, entity.depth), entity.facing, cause)


cdef void bereave(Sim* sim, const Entity* leaver) noexcept nogil:
    """Its projectiles pass to its owner, and what it has spawned may die with it."""
    cdef Handle handle = handle_of(sim, leaver)
    cdef Search search = search_for(sim, ALL_TYPES)
    cdef Entity* other
    while (other := next_in(sim, &search)) != NULL:
        if other.owner == handle:
            other.owner = leaver.owner
        if other.bor.parent != handle:
            continue
        other.bor.parent = 0
        if leaver.bor.traits.summon_kill == 2 or (
            leaver.bor.traits.summon_kill == 1 and leaver.bor.summoned == handle_of(sim, other)
        ):
            doom(sim, other, HURT_SUB_ENTITY_PARENT_KILL)


cdef void dismiss(Sim* sim, Entity* entity) noexcept nogil:
    """Takes it out of play at once; its slot is freed at the end of the tick."""
    cdef Scene* scene = &sim.world.stage.bor
    cdef Entity* weapon
    cdef Search texts = search_for(sim, TYPE_TEXT)
    cdef const Entity* text
    if entity.leaving or entity.bor.is_taking_leave:
        return
    entity.bor.is_taking_leave = True
    announce_plainly(sim, entity, HOOK_ONKILL)
    mark_lifetime(sim, entity, ENTRY_ON_DESTROY)
    weapon = present(sim, entity.weapon)
    uncount(sim, entity)
    entity.leaving = True
    unlink(sim, entity)
    if weapon != NULL and sim.rations.chain >= LONGEST_LINE:
        weapon.attached = False
    elif weapon != NULL:
        sim.rations.chain += 1
        dismiss(sim, weapon)
        sim.rations.chain -= 1
    if scene.bomber == handle_of(sim, entity):
        scene.bomber = 0
    if scene.text_box == handle_of(sim, entity):
        text = next_in(sim, &texts)
        scene.text_box = handle_of(sim, text) if text != NULL else 0
    if entity.bor.has_dependants and sim.scratch.census.nesting < DEEPEST_BEREAVEMENT:
        sim.scratch.census.nesting += 1
        bereave(sim, entity)
        sim.scratch.census.nesting -= 1
