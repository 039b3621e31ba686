"""get_attack_property(): the attack that openborvariant("lasthit_attack") points to."""

from libc.stdint cimport int32_t, int64_t

from engine._core.boundary cimport Value
from engine._core.openbor.content cimport Impact
from engine._core.openbor.script.arguments cimport ATTACK_POINTER
from engine._core.openbor.script.declaring cimport Fields
from engine._core.openbor.script.parts cimport number_behind
from engine._core.openbor.strikes cimport impact_of
from engine._core.state cimport Sim
from engine._core.table cimport SUBJECT_POINTER, WHOLE, Member
from engine._core.tables cimport NONE, Attack

from engine._core.table import CONSTANTS

# Only their addresses are used.
cdef Attack ATTACK
cdef Impact IMPACT


cdef void* attack_behind(Sim* sim, const Value* given) noexcept nogil:
    cdef int64_t row = number_behind(given, ATTACK_POINTER)
    return <void*>&sim.tables.attacks[row] if row != NONE else NULL


cdef void* impact_behind(Sim* sim, const Value* given) noexcept nogil:
    cdef int64_t row = number_behind(given, ATTACK_POINTER)
    return <void*>impact_of(sim, <int32_t>row) if row != NONE else NULL


cdef Fields fields = Fields("attack_property", "get_attack_property", "", SUBJECT_POINTER, "ATTACK_PROPERTY_")


cdef Member* declare(str name, const void* row, const void* field, str help) except NULL:
    cdef Member* member = fields.add(name, "integer", help, False)
    member.storage, member.offset = WHOLE, <const char*>field - <const char*>row
    member.locate = impact_behind
    if row == &ATTACK:
        member.locate = attack_behind
    CONSTANTS[f"ATTACK_PROP_{name.upper()}"] = CONSTANTS[f"ATTACK_PROPERTY_{name.upper()}"]
    return member


declare("damage_force", &ATTACK, &ATTACK.damage, "Before offense and defense.")
declare("effect_hit_flash", &ATTACK, &ATTACK.spark, "A model's index, or -1.")
declare("reaction_pause_time", &ATTACK, &ATTACK.pause, "Ticks for which both parties stop.")
declare("block_cost", &IMPACT, &IMPACT.guard_cost, "Guard points that it takes.")
declare("block_penetrate", &IMPACT, &IMPACT.penetration, "Against a defense's block power.")
declare("counter", &IMPACT, &IMPACT.counter, "Its rank against other attack boxes.")
declare("damage_land_force", &IMPACT, &IMPACT.landing_damage, "The damage of the victim's landing.")
declare("damage_land_mode", &IMPACT, &IMPACT.landing_mode, "As `damageonlanding`'s second number.")
declare("damage_lethal_disable", &IMPACT, &IMPACT.spares_life, "It leaves a point of health.")
declare("damage_recursive_force", &IMPACT, &IMPACT.drain.force, "Of its recursive damage.")
declare("damage_recursive_index", &IMPACT, &IMPACT.drain.index, "Of its recursive damage.")
declare("damage_recursive_mode", &IMPACT, &IMPACT.drain.mode, "`DAMAGE_RECURSIVE_MODE_` flags.")
declare("damage_recursive_time_expire", &IMPACT, &IMPACT.drain.ticks, "For which that goes on.")
declare("damage_recursive_time_rate", &IMPACT, &IMPACT.drain.interval, "Ticks between two of its hits.")
declare("damage_steal", &IMPACT, &IMPACT.steals, "The attacker gains what the victim loses.")
declare("damage_type", &IMPACT, &IMPACT.type, "An `ATK_` constant.")
declare("effect_block_flash", &IMPACT, &IMPACT.block_flash, "A model's index, or -1.")
declare("effect_hit_flash_disable", &IMPACT, &IMPACT.no_flash, "It makes no flash.")
declare("ground", &IMPACT, &IMPACT.ground, "1 hits those who lie too, and 2 only them.")
declare("map_time", &IMPACT, &IMPACT.tint_ticks, "For which it tints the victim.")
declare("reaction_fall_force", &IMPACT, &IMPACT.knockdown, "Taken off the victim's knockdown count.")
declare("reaction_freeze_mode", &IMPACT, &IMPACT.freezes, "It freezes the victim.")
declare("reaction_freeze_time", &IMPACT, &IMPACT.freeze_ticks, "For so long.")
declare("reaction_invincible_time", &IMPACT, &IMPACT.immunity, "In ticks; 0 for the usual.")
declare("reaction_pain_skip", &IMPACT, &IMPACT.painless, "The victim does not react.")
declare("reaction_reposition_mode", &IMPACT, &IMPACT.pull, "1 moves the victim, and 2 both.")
declare("seal_cost", &IMPACT, &IMPACT.seal, "The dearest move that it leaves the victim.")
declare("seal_time", &IMPACT, &IMPACT.seal_ticks, "For so long.")
declare("staydown_rise", &IMPACT, &IMPACT.rise_delay, "Ticks added to how long the victim lies.")
declare("staydown_riseattack", &IMPACT, &IMPACT.rise_attack_delay, "The same for a rise attack.")
declare("tag", &IMPACT, &IMPACT.tag, "For scripts alone.")
