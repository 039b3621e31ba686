"""Scans one attacker's boxes against everyone that it can damage, and applies each hit at once."""

from libc.stdint cimport INT32_MAX, int32_t, int64_t

from engine._core.boxes cimport Bounds, has_taken, place_at, remember_strike, touch
from engine._core.fixed cimport add, clamp, fixed, from_pixels, magnitude, widen
from engine._core.openbor.actor cimport (
    ACTION_LIE, FUSE_HIT, FUSE_STRUCK, LEAVES_ON_HIT, NEVER, SPAWN_FLASH, Actor, LastHit,
)
from engine._core.openbor.amendments cimport price_of
from engine._core.openbor.basics cimport (
    Search, after, clip_of, has, in_air, is_dead, is_intangible, next_in, present, rules_of, search_for,
    sound, whole,
)
from engine._core.openbor.codes cimport (
    ANI_ATTACK, ANI_SPECIAL, GROUND_ONLY, GROUND_SPARED, HURT_ITEM, SOUND_BLOCK, SOUND_INDIRECT, numbered,
)
from engine._core.openbor.content cimport Allegiance, Circle, Clip, FlashPlacement, Impact, Vector
from engine._core.openbor.costs cimport pay
from engine._core.openbor.damage cimport hurt
from engine._core.openbor.defence cimport conditions_hold, try_block, try_counter
from engine._core.openbor.events cimport announce_hit, is_confirmed
from engine._core.openbor.items cimport take_item
from engine._core.openbor.playback cimport restart
from engine._core.openbor.relations cimport hostile_types, is_hostile, master_of, seat_of, takes_in, types_in
from engine._core.openbor.spawning cimport appear_briefly, dismiss
from engine._core.rations cimport HIT_VISITS
from engine._core.state cimport EVENT_SOUND, Entity, Player, Sim, emit, handle_of, may_search
from engine._core.tables cimport NONE, Attack, Box, Frames

cdef enum:
    IMMUNE_TICKS = 40
    MOST_SLOWING = 40       # percent; a hit sounds 1% slower for each point of damage above LIGHT_HIT
    LIGHT_HIT = 5
    EXTREME_SOURCE = 255


cdef inline Bounds place_whole(const Box* box, const Entity* entity) noexcept nogil:
    """Modules collide in whole pixels."""
    return place_at(
        box, widen(whole(entity.x)), widen(whole(entity.height)), widen(whole(entity.depth)), entity.facing
    )


cdef inline fixed middle(int64_t low, int64_t high) noexcept nogil:
    return from_pixels(whole((low + high) // 2))


cdef inline bint meets(
    const Bounds* reach, const Box* box, const Entity* victim, LastHit* hit
) noexcept nogil:
    cdef Bounds body = place_whole(box, victim)
    if not touch(reach, &body):
        return False
    hit.place = Vector(
        middle(max(reach.x_min, body.x_min), min(reach.x_max, body.x_max)),
        middle(max(reach.height_min, body.height_min), min(reach.height_max, body.height_max)),
        middle(max(reach.depth_min, body.depth_min), min(reach.depth_max, body.depth_max)),
    )
    return True


cdef const Impact* impact_of(const Sim* sim, int32_t attack) noexcept nogil:
    return &sim.tables.module.impacts[sim.tables.attacks[attack].impact]


cdef bint find_contact(
    const Sim* sim, const Entity* attacker, const Entity* victim, LastHit* hit
) noexcept nogil:
    """The lowest attack box that touches, and the lowest body box that it touches.

    A counter also meets the victim's attack boxes, unless theirs is the higher counter.
    """
    cdef const Frames* frames = &sim.tables.frames
    cdef int32_t first_body = frames.first_body[victim.frame], first_rival = frames.first_attack[victim.frame]
    cdef int32_t box, other, counter
    cdef Bounds reach
    for box in range(frames.attack_count[attacker.frame]):
        hit.attack = frames.first_attack[attacker.frame] + box
        reach = place_whole(&sim.tables.attacks[hit.attack].box, attacker)
        for other in range(first_body, first_body + frames.body_count[victim.frame]):
            if meets(&reach, &sim.tables.bodies[other], victim, hit):
                hit.body = other
                return True
        counter = impact_of(sim, hit.attack).counter
        for other in range(first_rival, first_rival + frames.attack_count[victim.frame] * (counter > 0)):
            if impact_of(sim, other).counter <= counter:
                if meets(&reach, &sim.tables.attacks[other].box, victim, hit):
                    hit.body = NONE
                    return True
    return False


cdef inline int32_t box_pairs(const Sim* sim, const Entity* attacker, const Entity* victim) noexcept nogil:
    """The most that find_contact() may compare."""
    cdef const Frames* frames = &sim.tables.frames
    return frames.attack_count[attacker.frame] * (
        frames.body_count[victim.frame] + frames.attack_count[victim.frame]
    )


cdef bint is_fair_game(Sim* sim, Entity* attacker, Entity* victim, const Impact* impact) noexcept nogil:
    cdef const Entity* first_victim = present(sim, attacker.bor.last_victim)
    if is_intangible(victim) and impact.type != HURT_ITEM:
        return False
    if has_taken(victim, attacker.swing) and not impact.ignores_memory:
        return False
    if clip_of(sim, attacker).hits_one and first_victim != NULL and first_victim != victim:
        return False
    if impact.ground == (GROUND_SPARED if victim.bor.action == ACTION_LIE else GROUND_ONLY):
        return False
    if in_air(victim) and impact.juggle_cost > victim.bor.juggle_points:
        return False
    if attacker.bor.traits.hits_from_ground_only and in_air(attacker):
        return False
    return not (attacker.owner and victim.owner) and master_of(sim, attacker) != master_of(sim, victim)


cdef fixed depth_by_source(int64_t source, fixed otherwise, fixed attackers, fixed victims) noexcept nogil:
    if magnitude(source) >= EXTREME_SOURCE:
        return max(attackers, victims) if source > 0 else min(attackers, victims)
    return victims if source > 0 else attackers if source < 0 else otherwise


cdef void flash_at_hit(
    Sim* sim, const Entity* attacker, const Entity* victim, int32_t own, int32_t asked
) noexcept nogil:
    """`own` is the victim's model of flash, and `asked` the attack's."""
    cdef const LastHit* hit = &sim.world.stage.bor.last_hit
    cdef const Impact* impact = impact_of(sim, hit.attack)
    cdef const FlashPlacement* common = &rules_of(sim).flash
    cdef FlashPlacement body = FlashPlacement(0, 0, 0)
    cdef Vector spot = hit.place
    cdef int64_t source
    cdef Entity* flash
    if impact.no_flash:
        return
    if hit.body != NONE:
        body = sim.tables.module.body_details[hit.body].flash
    source = <int64_t>common.depth_source + impact.flash.depth_source + body.depth_source
    spot.depth = depth_by_source(source, spot.depth, attacker.depth, victim.depth)
    asked = own if asked == NONE or victim.bor.traits.keeps_own_flash else asked
    flash = appear_briefly(sim, asked, spot, victim.facing, SPAWN_FLASH)
    if flash == NULL:
        return
    if flash.bor.traits.flips_as_flash:
        flash.facing = 1 if spot.x > victim.x else -1
    source = <int64_t>common.layer_source + impact.flash.layer_source + body.layer_source
    flash.bor.is_flash = True
    flash.bor.flash_layer = add(
        whole(depth_by_source(source, spot.depth, attacker.depth, victim.depth)),
        <int64_t>common.layer_adjust + impact.flash.layer_adjust + body.layer_adjust,
    )


cdef void put_off(Entity* entity, int32_t ticks) noexcept nogil:
    cdef Actor* actor = &entity.bor
    actor.toss_time = add(actor.toss_time, ticks)
    actor.move_time = add(actor.move_time, ticks)
    actor.think_time = add(actor.think_time, ticks)
    if actor.frame_time != NEVER:
        actor.frame_time = add(actor.frame_time, ticks)


cdef void pause_both(const Sim* sim, Entity* attacker, Entity* victim, int32_t ticks) noexcept nogil:
    """An attacker on the ground pauses once, however many it hits."""
    if attacker.bor.pause_time < sim.world.tick or (in_air(attacker) and not rules_of(sim).equal_air_pause):
        put_off(attacker, ticks)
        attacker.bor.pause_time = after(sim, ticks)
    put_off(victim, ticks)


cdef bint land_blow(Sim* sim, Entity* attacker, Entity* victim, const Attack* attack) noexcept nogil:
    cdef Entity* master = master_of(sim, attacker)
    if not hurt(sim, victim, attacker, attack.damage, &sim.tables.module.impacts[attack.impact]):
        return False
    announce_hit(sim, attacker, victim, attack.damage, &sim.tables.module.impacts[attack.impact], False)
    attacker.bor.hits_landed = add(attacker.bor.hits_landed, 1)
    attacker.bor.last_victim = handle_of(sim, victim)
    flash_at_hit(sim, attacker, victim, victim.bor.traits.flash, attack.spark)
    master.bor.chain_time = after(sim, rules_of(sim).chain_ticks)
    pause_both(sim, attacker, victim, max(attack.pause, 0))
    if master.player != NONE and sim.world.hits < INT32_MAX:
        sim.world.hits += 1
    return True


cdef bint resolve_hit(Sim* sim, Entity* attacker, Entity* victim, const LastHit* contact) noexcept nogil:
    """Returns whether it was blocked, countered or taken."""
    cdef LastHit* hit = &sim.world.stage.bor.last_hit
    cdef const Attack* attack = &sim.tables.attacks[contact.attack]
    cdef const Impact* impact = impact_of(sim, contact.attack)
    cdef const Clip* clip
    hit[0] = contact[0]
    hit.attacker = handle_of(sim, attacker)
    hit.victim = handle_of(sim, victim)
    hit.blocked = False
    if not is_confirmed(sim, attacker, victim, attack.damage, impact):
        return False
    if victim.bor.fuse and has(sim, victim, numbered(ANI_ATTACK, 1)):
        victim.bor.fuse |= FUSE_STRUCK
    if attacker.bor.fuse:
        attacker.bor.fuse |= FUSE_HIT
    if in_air(victim):
        victim.bor.juggle_points = add(victim.bor.juggle_points, -<int64_t>impact.juggle_cost)
    hit.blocked = try_block(sim, victim, attacker, attack.damage, impact)
    if hit.blocked or try_counter(sim, victim, attacker, attack.damage, impact):
        flash_at_hit(sim, attacker, victim, victim.bor.traits.block_flash, impact.block_flash)
    elif not land_blow(sim, attacker, victim, attack):
        return False
    remember_strike(victim, attacker.swing)
    victim.bor.immune_time = after(sim, impact.immunity or IMMUNE_TICKS)
    victim.attack_tick = 0
    clip = clip_of(sim, attacker)
    if clip.follow != NONE and conditions_hold(sim, clip.follow_when, attacker, victim, impact, 0):
        restart(sim, attacker, clip.follow)
    return True


cdef void sound_hit(Sim* sim, const Entity* attacker, const LastHit* hit) noexcept nogil:
    cdef const Attack* attack = &sim.tables.attacks[hit.attack]
    cdef int32_t block_sound = impact_of(sim, hit.attack).block_sound, count = sim.event_count
    if hit.blocked and block_sound != NONE:
        emit(sim, EVENT_SOUND, block_sound, attacker)
    elif hit.blocked:
        sound(sim, SOUND_BLOCK, attacker)
    elif attacker.bor.blast and rules_of(sim).sounds[SOUND_INDIRECT] != NONE:
        sound(sim, SOUND_INDIRECT, attacker)
    else:
        emit(sim, EVENT_SOUND, attack.sound, attacker)
        if sim.event_count > count and rules_of(sim).slows_hit_sounds:
            sim.events[count].rate -= clamp(<int64_t>attack.damage - LIGHT_HIT, 0, MOST_SLOWING)


cdef void extend_streak(Sim* sim, Player* player) noexcept nogil:
    if <int64_t>sim.world.tick - player.streak_tick > rules_of(sim).streak_ticks:
        player.streak = 0
    player.streak = add(player.streak, 1)
    player.streak_tick = sim.world.tick
    if player.streak > 1:
        player.bor.best_streak = max(player.bor.best_streak, player.streak)


cdef void reckon(Sim* sim, Entity* attacker, const Clip* clip) noexcept nogil:
    """Once for all the hits of a tick."""
    cdef Entity* master = master_of(sim, attacker)
    cdef const LastHit* hit = &sim.world.stage.bor.last_hit
    if rules_of(sim).pays_only_on_hit and price_of(sim, clip).amount > 0:
        if master != attacker and not attacker.bor.owes_cost:
            pay(sim, master, clip)
        attacker.bor.owes_cost = True
    if master.player != NONE and not hit.blocked:
        extend_streak(sim, seat_of(sim, master))
    sound_hit(sim, attacker, hit)
    if attacker.bor.leaves & LEAVES_ON_HIT:
        dismiss(sim, attacker)


cdef void strike(Sim* sim, Entity* attacker) noexcept nogil:
    """Frames with attack boxes that follow one another are one strike, which hits each victim once."""
    cdef const Allegiance* allegiance = &attacker.bor.traits.allegiance
    cdef const Circle* circle = &allegiance.damages_thrown if attacker.bor.blast else &allegiance.damages
    cdef Search search = search_for(sim, types_in(circle))
    cdef int32_t animation = attacker.animation
    cdef bint connected = False
    cdef Entity* victim
    cdef LastHit contact
    if not attacker.swing:
        attacker.swing = sim.world.next_swing
        sim.world.next_swing = max(sim.world.next_swing + 1U, 1U)
    while attacker.animation == animation and not attacker.leaving:
        victim = next_in(sim, &search)
        if victim == NULL or not may_search(sim):
            break
        if victim.bor.immune_time >= sim.world.tick or not victim.bor.build or is_dead(victim):
            continue
        sim.rations.visits += box_pairs(sim, attacker, victim)
        if not find_contact(sim, attacker, victim, &contact) or not takes_in(sim, attacker, circle, victim):
            continue
        if not is_fair_game(sim, attacker, victim, impact_of(sim, contact.attack)):
            continue
        if impact_of(sim, contact.attack).type == HURT_ITEM:
            take_item(sim, victim, attacker)
            return
        sim.rations.visits += HIT_VISITS
        connected |= resolve_hit(sim, attacker, victim, &contact)
    if connected:
        reckon(sim, attacker, &sim.tables.module.clips[animation])


cdef void set_off_smart_bomb(Sim* sim, Entity* bomber, int32_t row) noexcept nogil:
    """Hits every foe in the world with that row of the attacks."""
    cdef const Attack* attack = &sim.tables.attacks[row]
    cdef Search search = search_for(sim, hostile_types(bomber))
    cdef bint connected = False
    cdef Entity* victim
    while (victim := next_in(sim, &search)) != NULL:
        if victim == bomber or victim.health <= 0 or victim.bor.birth_time == sim.world.tick:
            continue
        if is_intangible(victim):
            continue
        sim.rations.visits += HIT_VISITS * is_hostile(sim, bomber, victim)
        if is_hostile(sim, bomber, victim) and hurt(sim, victim, bomber, attack.damage, impact_of(sim, row)):
            connected = True
            sim.world.stage.bor.last_hit = LastHit(
                Vector(victim.x, victim.height, victim.depth), handle_of(sim, bomber), handle_of(sim, victim),
                row, NONE, False, True,
            )
            flash_at_hit(sim, bomber, victim, victim.bor.traits.block_flash, attack.spark)
    if connected and rules_of(sim).pays_only_on_hit and bomber.slot == ANI_SPECIAL:
        pay(sim, bomber, clip_of(sim, bomber))
