"""What entering a frame of a module's animation sets off."""

from libc.stdint cimport int32_t, int64_t

from engine._core.fixed cimport add, saturate, widen
from engine._core.openbor.actor cimport SPAWN_CMD_SPAWN, SPAWN_CMD_SUMMON, SPAWN_DUST_JUMP
from engine._core.openbor.basics cimport is_dead, present, screen_top, toss
from engine._core.openbor.codes cimport HOOK_ONSPAWN, HURT_SUB_ENTITY_UNSUMMON, SUBTYPE_ARROW
from engine._core.openbor.content cimport Shot, Vector
from engine._core.openbor.damage cimport doom
from engine._core.openbor.events cimport announce_plainly
from engine._core.openbor.missiles cimport launch_bomb, launch_knife, launch_stars
from engine._core.openbor.spawning cimport appear, raise_dust
from engine._core.openbor.states cimport stand
from engine._core.openbor.weapons cimport let_go_of_item, wield
from engine._core.state cimport EVENT_SOUND, Entity, Sim, emit, handle_of
from engine._core.tables cimport (
    EFFECT_FLIP, EFFECT_JUMP, EFFECT_KIND_COUNT, EFFECT_QUAKE, EFFECT_SHOOT, EFFECT_SOUND, EFFECT_SPAWN,
    EFFECT_SPAWN_IN_LEVEL, EFFECT_SPAWN_ON_SCREEN, EFFECT_SUMMON, EFFECT_SUMMON_IN_LEVEL,
    EFFECT_SUMMON_ON_SCREEN, EFFECT_THROW, EFFECT_TOSS, EFFECT_UNSUMMON, EFFECT_WEAPON, NONE, Effect,
)

ctypedef void (*Handler)(Sim* sim, Entity* entity, const Effect* effect) noexcept nogil

cdef enum:
    SCREEN_TOP_MARGIN = 4   # pixels of every panel that lie above the screen


cdef void make_sound(Sim* sim, Entity* entity, const Effect* effect) noexcept nogil:
    emit(sim, EVENT_SOUND, effect.value, entity)


cdef void flip(Sim* sim, Entity* entity, const Effect* effect) noexcept nogil:
    entity.facing = -entity.facing


cdef void change_weapon(Sim* sim, Entity* entity, const Effect* effect) noexcept nogil:
    let_go_of_item(sim, entity, 0)
    wield(sim, entity, effect.value)
    if not effect.x:
        stand(sim, entity)


cdef void quake(Sim* sim, Entity* entity, const Effect* effect) noexcept nogil:
    sim.world.stage.bor.quake = effect.value


cdef void unsummon(Sim* sim, Entity* entity, const Effect* effect) noexcept nogil:
    cdef Entity* summoned = present(sim, entity.bor.summoned)
    entity.bor.summoned = 0
    if summoned != NULL:
        doom(sim, summoned, HURT_SUB_ENTITY_UNSUMMON)


cdef Entity* bring_forth(Sim* sim, Entity* parent, const Effect* effect, int32_t placement) noexcept nogil:
    """`placement` is one of the three kinds of EFFECT_SPAWN."""
    cdef Vector spot = Vector(effect.x, effect.height, effect.depth)
    cdef int32_t facing = -1
    cdef Entity* child
    if placement == EFFECT_SPAWN:
        facing = parent.facing
        spot.x = add(parent.x, <int64_t>spot.x * facing)
        spot.height = add(parent.height, spot.height)
        spot.depth = add(parent.depth, spot.depth)
    elif placement == EFFECT_SPAWN_ON_SCREEN:
        spot.x = add(spot.x, sim.world.stage.bor.camera_x)
        spot.depth = add(spot.depth, screen_top(sim) + widen(SCREEN_TOP_MARGIN))
    elif effect.kind == EFFECT_SPAWN_IN_LEVEL:
        spot.height = add(spot.height, 1)   # an enemy at height 0 would drop in from above
    child = appear(sim, effect.value, spot, facing, 0)
    if child != NULL:
        parent.bor.has_dependants = True
        child.bor.parent = handle_of(sim, parent)
        child.bor.spawn_type = SPAWN_CMD_SPAWN if <int>effect.kind == placement else SPAWN_CMD_SUMMON
        if child.bor.traits.subtype == SUBTYPE_ARROW:
            child.owner = child.bor.parent
    announce_plainly(sim, child, HOOK_ONSPAWN)
    return child


cdef void spawn_child(Sim* sim, Entity* entity, const Effect* effect) noexcept nogil:
    bring_forth(sim, entity, effect, effect.kind)


cdef void summon(Sim* sim, Entity* entity, const Effect* effect) noexcept nogil:
    cdef Entity* child = present(sim, entity.bor.summoned)
    if child == NULL or is_dead(child):
        child = bring_forth(sim, entity, effect, <int>effect.kind - <int>EFFECT_SUMMON + <int>EFFECT_SPAWN)
        entity.bor.summoned = handle_of(sim, child) if child != NULL else 0


cdef void leap(Sim* sim, Entity* entity, const Effect* effect) noexcept nogil:
    toss(sim, entity, effect.height)
    entity.impulse_x = saturate(<int64_t>effect.x * entity.facing)
    entity.impulse_depth = effect.depth
    raise_dust(sim, entity, effect.value, SPAWN_DUST_JUMP)


cdef void throw_missile(Sim* sim, Entity* entity, const Effect* effect) noexcept nogil:
    """Unless the animation names one, stars come first in the air and a knife on the ground."""
    cdef const Shot* shot = &sim.tables.module.shots[effect.value]
    cdef bint names_knife = shot.knife != NONE or shot.flash != NONE
    if not names_knife and (shot.star != NONE or entity.bor.jumping):
        if not launch_stars(sim, entity, shot):
            launch_knife(sim, entity, shot)
    elif launch_knife(sim, entity, shot) == NULL:
        launch_stars(sim, entity, shot)
    entity.bor.owes_shot = True


cdef void shoot(Sim* sim, Entity* entity, const Effect* effect) noexcept nogil:
    launch_knife(sim, entity, &sim.tables.module.shots[effect.value])
    entity.bor.owes_shot = True


cdef void lob(Sim* sim, Entity* entity, const Effect* effect) noexcept nogil:
    launch_bomb(sim, entity, &sim.tables.module.shots[effect.value])
    entity.bor.owes_shot = True


cdef Handler HANDLERS[<int>EFFECT_KIND_COUNT]
HANDLERS[<int>EFFECT_SOUND] = make_sound
HANDLERS[<int>EFFECT_FLIP] = flip
HANDLERS[<int>EFFECT_WEAPON] = change_weapon
HANDLERS[<int>EFFECT_QUAKE] = quake
HANDLERS[<int>EFFECT_UNSUMMON] = unsummon
HANDLERS[<int>EFFECT_SPAWN] = spawn_child
HANDLERS[<int>EFFECT_SPAWN_ON_SCREEN] = spawn_child
HANDLERS[<int>EFFECT_SPAWN_IN_LEVEL] = spawn_child
HANDLERS[<int>EFFECT_SUMMON] = summon
HANDLERS[<int>EFFECT_SUMMON_ON_SCREEN] = summon
HANDLERS[<int>EFFECT_SUMMON_IN_LEVEL] = summon
HANDLERS[<int>EFFECT_JUMP] = leap
HANDLERS[<int>EFFECT_THROW] = throw_missile
HANDLERS[<int>EFFECT_SHOOT] = shoot
HANDLERS[<int>EFFECT_TOSS] = lob


cdef void run_frame_effects(Sim* sim, Entity* entity) noexcept nogil:
    cdef const Effect* effects = &sim.tables.effects[sim.tables.frames.first_effect[entity.frame]]
    cdef int32_t index
    for index in range(sim.tables.frames.effect_count[entity.frame]):
        HANDLERS[<int>effects[index].kind](sim, entity, &effects[index])
