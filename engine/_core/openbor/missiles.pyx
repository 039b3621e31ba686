"""Knives, stars, bombs and bikes: how they set out, and how they fly."""

from libc.stdint cimport INT32_MAX, int32_t, int64_t

from engine._core.fixed cimport PIXEL, add, fixed, from_pixels, saturate, widen
from engine._core.openbor.actor cimport (
    ACTION_EXPLODE, ACTION_LIE, ACTION_NONE, BUILD_FIGHTER, BUILD_MISSILE, DEAD, FUSE_ARMED, FUSE_HIT,
    FUSE_STRUCK, IDLE_NOT, LEAVES_AFTER_ANIMATION, LEAVES_ON_HIT, MIND_AI, PRIME_BASE_FLOOR, PRIME_BASE_Y,
    PRIME_GLOBAL_KNIFE, PRIME_GLOBAL_SHOT, PRIME_GLOBAL_STAR, PRIME_MODEL_BOMB, PRIME_MODEL_KNIFE,
    PRIME_MODEL_PSHOTNO, PRIME_MODEL_STAR, PRIME_MOVING, PRIME_PROJ_BOMB, PRIME_PROJ_FLASH, PRIME_PROJ_KNIFE,
    PRIME_PROJ_STAR, PRIME_STATIONARY, PRIME_WEAPON, SPAWN_PROJECTILE_BOMB, SPAWN_PROJECTILE_NORMAL,
    SPAWN_PROJECTILE_STAR,
)
from engine._core.openbor.amendments cimport lend_offense
from engine._core.openbor.basics cimport (
    clip_for, either, gap, halt, has, hundredths, in_air, is_a, is_off_screen, obeys, present, roll, rules_of,
    sound, toss, toward, wear_palette,
)
from engine._core.openbor.codes cimport (
    AIATTACK_NOATTACK, AIMOVE_ARROW, AIMOVE_BOMB, AIMOVE_CHASEX, AIMOVE_STAR, ANI_ATTACK, ANI_DOWN, ANI_FALL,
    ANI_IDLE, ANI_RESPAWN, ANI_SPAWN, ANI_UP, ANI_WALK, DEATH_DEATH_GROUND, DEATH_FALL_LAND_GROUND,
    HOOK_ONSPAWN, HURT_NORMAL, MOVE_NO_ADJUST_BASE, MOVE_NO_FLIP, MOVE_NO_MOVE, MOVE_PROJECTILE_BASE_DIE,
    MOVE_PROJECTILE_WALL_BOUNCE, MOVE_SUBJECT_TO_BASEMAP, MOVE_SUBJECT_TO_GRAVITY, MOVE_SUBJECT_TO_HOLE,
    MOVE_SUBJECT_TO_PLATFORM, MOVE_SUBJECT_TO_WALL, SOUND_BIKE, SUBTYPE_CHASE, TYPE_PLAYER, TYPE_PROJECTILE,
    TYPE_PSHOT, numbered,
)
from engine._core.openbor.content cimport Clip, Shot, Span, Traits, Vector
from engine._core.openbor.events cimport announce_plainly
from engine._core.openbor.ground cimport is_open_pit, platform_across, stature, wall_at
from engine._core.openbor.playback cimport show
from engine._core.openbor.reactions cimport knock_over
from engine._core.openbor.relations cimport adopt_allegiance, keeps_the_peace, turned
from engine._core.openbor.spawning cimport conceive, default_speed, deliver, dismiss
from engine._core.openbor.states cimport show_walk
from engine._core.openbor.targeting cimport distance_between, nearest_foe
from engine._core.shapes cimport Quad
from engine._core.state cimport EVENT_SOUND, Entity, Sim, emit, handle_of
from engine._core.tables cimport NONE

cdef enum:
    STAR_COUNT = 3
    OFFSCREEN_LIMIT = 200   # pixels
    STAR_LIMIT = 80
    BIKE_TURNING_MARGIN = 200
    HOMING_RANGE = 999

cdef int32_t TERRAIN = (
    MOVE_SUBJECT_TO_BASEMAP | MOVE_SUBJECT_TO_HOLE | MOVE_SUBJECT_TO_PLATFORM | MOVE_SUBJECT_TO_WALL
)


cdef void bring_to_earth(Entity* entity) noexcept nogil:
    entity.bor.traits.move = entity.bor.traits.move & ~MOVE_NO_ADJUST_BASE | TERRAIN | MOVE_SUBJECT_TO_GRAVITY


cdef int32_t held_projectile(Sim* sim, const Entity* thrower) noexcept nogil:
    cdef const Entity* item = present(sim, thrower.weapon)
    return item.bor.traits.projectile if item != NULL else NONE


cdef int32_t first_of(int32_t wanted, int32_t spare, int32_t last_resort) noexcept nogil:
    return wanted if wanted != NONE else spare if spare != NONE else last_resort


cdef int32_t source_of(
    Sim* sim, const Entity* thrower, int32_t named, int32_t by_animation, int32_t otherwise
) noexcept nogil:
    """A PRIME_ flag. `named` is the model that the animation names, or NONE."""
    if named != NONE:
        return by_animation
    return PRIME_WEAPON if held_projectile(sim, thrower) != NONE else otherwise


cdef int32_t knife_source(Sim* sim, const Entity* thrower, const Shot* shot, int32_t model) noexcept nogil:
    """The module's own is the model named Knife, or else Shot."""
    cdef int32_t source = PRIME_MODEL_KNIFE
    if thrower.bor.traits.knife == NONE:
        source = PRIME_GLOBAL_SHOT if sim.tables.names[model][0] in b"Ss" else PRIME_GLOBAL_KNIFE
    return source_of(sim, thrower, shot.knife, PRIME_PROJ_KNIFE, source)


cdef Entity* release_missile(
    Sim* sim, Entity* thrower, const Shot* shot, int32_t model, int32_t flight, fixed ahead
) noexcept nogil:
    """`flight` is its AIMOVE_ flag. A knife counts as one of its thrower's type, or as a player's shot."""
    cdef Vector spot = Vector(
        thrower.x, add(thrower.height, shot.offset.height), add(thrower.depth, shot.offset.depth)
    )
    cdef Entity* missile = conceive(sim, model, spot, 1)
    cdef int32_t type = 0
    cdef Traits* traits
    if missile == NULL:
        return NULL
    traits = &missile.bor.traits
    missile.facing = turned(missile, thrower, shot.turn)
    missile.x = add(missile.x, <int64_t>ahead * missile.facing)
    missile.owner = handle_of(sim, thrower)
    thrower.bor.has_dependants = True
    if flight == AIMOVE_ARROW and not is_a(missile, TYPE_PROJECTILE):
        type = TYPE_PSHOT if is_a(thrower, TYPE_PLAYER) else thrower.bor.traits.type
    show(sim, missile, either(sim, missile, ANI_SPAWN, ANI_RESPAWN))
    missile.passive = True      # so that an enemy's model does not drop in
    deliver(sim, missile, type)
    missile.passive = missile.bor.meets_terrain = False
    missile.bor.ungrabbable = missile.bor.born_ungrabbable = True
    missile.bor.action = ACTION_NONE
    missile.bor.mind = MIND_AI
    missile.bor.build = BUILD_MISSILE
    missile.bor.speed_scale = 2 * PIXEL
    missile.bor.leaves = LEAVES_ON_HIT if traits.spent_by_hit else 0
    if obeys(missile, MOVE_NO_MOVE):
        missile.bor.leaves |= LEAVES_AFTER_ANIMATION
    default_speed(missile, 2 * PIXEL)
    traits.ai_move = flight
    traits.ai_attack = AIATTACK_NOATTACK
    adopt_allegiance(&traits.allegiance, &thrower.bor.traits.allegiance)
    if keeps_the_peace(sim, thrower, thrower):
        traits.allegiance.hostile.types &= ~TYPE_PLAYER
        traits.allegiance.damages.types &= ~TYPE_PLAYER
    if shot.lends_offense:
        lend_offense(thrower, missile)
    if shot.palette != NONE:
        wear_palette(missile, shot.palette if shot.palette >= 0 else thrower.palette)
    bring_to_earth(missile)
    return missile


cdef Entity* launch_knife(Sim* sim, Entity* thrower, const Shot* shot) noexcept nogil:
    cdef const Traits* own = &thrower.bor.traits
    cdef int32_t flying = first_of(shot.knife, held_projectile(sim, thrower), own.knife)
    cdef int32_t standing = NONE
    cdef Entity* knife
    if shot.knife == NONE:
        standing = shot.flash if shot.flash != NONE or flying != NONE else own.standing_shot
    flying = first_of(standing, flying, rules_of(sim).knife)
    knife = release_missile(sim, thrower, shot, flying, AIMOVE_ARROW, shot.offset.x)
    if knife == NULL:
        return NULL
    knife.bor.floor = knife.height
    knife.bor.spawn_type = SPAWN_PROJECTILE_NORMAL
    knife.bor.launch = PRIME_BASE_Y | PRIME_MOVING | knife_source(sim, thrower, shot, flying)
    knife.bor.traits.move &= ~MOVE_SUBJECT_TO_GRAVITY
    knife.bor.traits.move |= MOVE_PROJECTILE_BASE_DIE | MOVE_PROJECTILE_WALL_BOUNCE
    knife.bor.traits.offscreen_limit = knife.bor.traits.offscreen_limit or OFFSCREEN_LIMIT
    if standing != NONE:
        knife.bor.floor = 0
        knife.bor.launch = PRIME_BASE_FLOOR | PRIME_STATIONARY
        knife.bor.launch |= PRIME_PROJ_FLASH if shot.flash != NONE else PRIME_MODEL_PSHOTNO
        knife.bor.leaves |= LEAVES_AFTER_ANIMATION
    if shot.sets_velocity and not obeys(knife, MOVE_NO_MOVE):
        knife.bor.traits.speed = shot.velocity.x
        knife.impulse_up = shot.velocity.height
        knife.impulse_depth = shot.velocity.depth
    announce_plainly(sim, knife, HOOK_ONSPAWN)
    return knife


cdef bint launch_stars(Sim* sim, Entity* thrower, const Shot* shot) noexcept nogil:
    cdef int32_t model = first_of(shot.star, held_projectile(sim, thrower), thrower.bor.traits.star)
    cdef int32_t source = PRIME_MODEL_STAR if thrower.bor.traits.star != NONE else PRIME_GLOBAL_STAR
    cdef Entity* star
    cdef int index
    for index in range(STAR_COUNT):
        model = first_of(model, rules_of(sim).star, NONE)
        star = release_missile(sim, thrower, shot, model, AIMOVE_STAR, from_pixels(shot.star_x))
        if star == NULL:
            return False
        star.bor.floor = star.height
        star.bor.spawn_type = SPAWN_PROJECTILE_STAR
        star.bor.launch = PRIME_BASE_Y | PRIME_MOVING
        star.bor.launch |= source_of(sim, thrower, shot.star, PRIME_PROJ_STAR, source)
        star.impulse_x = saturate(<int64_t>shot.star_speeds[index] * star.facing)
        announce_plainly(sim, star, HOOK_ONSPAWN)
    return True


cdef Entity* launch_bomb(Sim* sim, Entity* thrower, const Shot* shot) noexcept nogil:
    cdef int32_t model = first_of(shot.bomb, held_projectile(sim, thrower), thrower.bor.traits.bomb)
    cdef Entity* bomb = release_missile(sim, thrower, shot, model, AIMOVE_BOMB, shot.offset.x)
    if bomb == NULL:
        return NULL
    bomb.bor.build = BUILD_FIGHTER
    bomb.bor.fuse = FUSE_ARMED
    bomb.bor.spawn_type = SPAWN_PROJECTILE_BOMB
    bomb.bor.launch = PRIME_BASE_FLOOR | PRIME_MOVING
    bomb.bor.launch |= source_of(sim, thrower, shot.bomb, PRIME_PROJ_BOMB, PRIME_MODEL_BOMB)
    bomb.bor.leaves &= ~LEAVES_ON_HIT
    bomb.bor.traits.move |= MOVE_PROJECTILE_WALL_BOUNCE
    toss(sim, bomb, shot.velocity.height if shot.sets_velocity else bomb.bor.traits.jump_height)
    if shot.sets_velocity and not obeys(bomb, MOVE_NO_MOVE):
        bomb.bor.traits.speed = shot.velocity.x
        bomb.impulse_depth = shot.velocity.depth
    announce_plainly(sim, bomb, HOOK_ONSPAWN)
    return bomb


cdef bint has_crashed(Sim* sim, const Entity* missile) noexcept nogil:
    cdef const Quad* wall = wall_at(sim, missile.x, missile.depth, INT32_MAX)
    cdef int64_t top = missile.height + stature(sim, missile)
    if wall != NULL and wall.height > missile.height and obeys(missile, MOVE_SUBJECT_TO_WALL):
        return True
    return (
        obeys(missile, MOVE_SUBJECT_TO_PLATFORM)
        and platform_across(sim, missile, missile.x, missile.depth, missile.height, top) != NULL
    )


cdef bint has_landed(const Entity* missile) noexcept nogil:
    return missile.bor.platform != 0 or missile.height <= missile.bor.floor


cdef void go_dead(Sim* sim, Entity* missile) noexcept nogil:
    missile.health = missile.bor.blast = 0
    knock_over(sim, missile, HURT_NORMAL)


cdef bint rebounds(Sim* sim, Entity* missile) noexcept nogil:
    if not (obeys(missile, MOVE_PROJECTILE_WALL_BOUNCE) and has(sim, missile, ANI_FALL)):
        return False
    if not has_crashed(sim, missile):
        return False
    missile.impulse_x = -(missile.impulse_x // 4)
    missile.impulse_depth = missile.bor.floor = 0
    toss(sim, missile, hundredths(250) + roll(sim, PIXEL))
    bring_to_earth(missile)
    go_dead(sim, missile)
    return True


cdef void home_in(Sim* sim, Entity* missile) noexcept nogil:
    cdef const Clip* walk = clip_for(sim, missile, ANI_WALK)
    cdef Span distances = walk.range_x if walk != NULL else Span(0, HOMING_RANGE)
    cdef const Entity* target = nearest_foe(sim, missile, &distances)
    cdef int64_t speed = saturate(3 * <int64_t>missile.bor.traits.speed // 2), distance
    cdef int32_t family = ANI_WALK
    if target != NULL:
        distance = max(distance_between(missile, target), 1)
        if not obeys(missile, MOVE_NO_FLIP):
            missile.facing = toward(missile, target)
        missile.impulse_x = saturate(speed * gap(missile.x, target.x) // distance * missile.facing)
        missile.impulse_depth = saturate(speed * (<int64_t>target.depth - missile.depth) // distance)
        if missile.impulse_depth:
            family = either(sim, missile, ANI_UP if missile.impulse_depth < 0 else ANI_DOWN, ANI_WALK)
    elif not missile.impulse_x and not missile.impulse_depth:
        missile.impulse_x = saturate(<int64_t>missile.bor.traits.speed * missile.facing)
    if not obeys(missile, MOVE_NO_MOVE) and not show_walk(sim, missile, family):
        show(sim, missile, ANI_IDLE)


cdef void fly_straight(Sim* sim, Entity* missile) noexcept nogil:
    if missile.bor.launch & PRIME_STATIONARY:
        missile.bor.leaves |= LEAVES_AFTER_ANIMATION
    if missile.bor.traits.subtype == SUBTYPE_CHASE or missile.bor.traits.ai_move & AIMOVE_CHASEX:
        home_in(sim, missile)
    else:
        missile.impulse_x = saturate(<int64_t>missile.bor.traits.speed * missile.facing)
    if not rebounds(sim, missile) and obeys(missile, MOVE_PROJECTILE_BASE_DIE):
        if has_landed(missile) and has(sim, missile, ANI_FALL):
            go_dead(sim, missile)


cdef void fly_as_star(Sim* sim, Entity* star) noexcept nogil:
    cdef int32_t death = star.bor.traits.death
    if is_off_screen(sim, star, STAR_LIMIT) or (has_landed(star) and death & DEATH_DEATH_GROUND):
        dismiss(sim, star)
    elif not rebounds(sim, star) and has_landed(star):
        star.health = 0
        star.bor.death = DEAD
        sim.scratch.census.is_stale = True
        star.bor.action = ACTION_LIE
        if death & DEATH_FALL_LAND_GROUND:
            star.bor.playing = 0


cdef void detonate(Sim* sim, Entity* bomb) noexcept nogil:
    bomb.bor.action = ACTION_EXPLODE
    bomb.bor.idle = IDLE_NOT
    if not is_open_pit(sim, bomb, bomb.x, bomb.depth):
        bomb.bor.floor = bomb.height
        bomb.impulse_up = 0
        halt(bomb)
    emit(sim, EVENT_SOUND, bomb.bor.traits.death_sound, bomb)
    if bomb.bor.fuse & (FUSE_HIT | FUSE_STRUCK) and show(sim, bomb, numbered(ANI_ATTACK, 1)):
        return
    if (bomb.bor.fuse & FUSE_HIT and bomb.bor.traits.spent_by_hit) or not show(sim, bomb, ANI_ATTACK):
        dismiss(sim, bomb)


cdef void fly_as_bomb(Sim* sim, Entity* bomb) noexcept nogil:
    if rebounds(sim, bomb):
        return
    if bomb.bor.fuse > FUSE_ARMED or (bomb.bor.fuse and (not in_air(bomb) or has_crashed(sim, bomb))):
        detonate(sim, bomb)
    else:
        bomb.impulse_x = saturate(<int64_t>bomb.bor.traits.speed * bomb.facing)


cdef void rev_up(Sim* sim, Entity* bike) noexcept nogil:
    cdef fixed speed = bike.bor.traits.speed or hundredths(170) + roll(sim, hundredths(60))
    bike.impulse_x = saturate(<int64_t>speed * bike.facing)


cdef void ride_to_and_fro(Sim* sim, Entity* bike) noexcept nogil:
    cdef bint is_leaving = (bike.x > sim.world.stage.bor.camera_x) == (bike.facing > 0)
    if is_leaving and is_off_screen(sim, bike, BIKE_TURNING_MARGIN):
        bike.facing = -bike.facing
        bike.swing = 0
        bike.depth = from_pixels(sim.level.far_depth)
        bike.depth = add(bike.depth, roll(sim, widen(sim.level.near_depth) - bike.depth))
        sound(sim, SOUND_BIKE, bike)
        rev_up(sim, bike)
