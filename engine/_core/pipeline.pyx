"""One tick: the phases of a rule set, in order."""

from libc.stdint cimport int32_t

from engine._core.animation cimport advance_animations
from engine._core.classic.cast cimport respawn_players
from engine._core.classic.chain cimport run_chains
from engine._core.classic.hazards cimport meet_terrain
from engine._core.classic.holds cimport settle_holds
from engine._core.classic.joypad cimport read_buttons
from engine._core.classic.specials cimport charge_for_specials
from engine._core.classic.waves cimport run_stage
from engine._core.classic.weapons cimport settle_weapons
from engine._core.collision cimport scan_boxes
from engine._core.entities cimport sweep, take_census
from engine._core.openbor.census cimport close_census, refresh_census
from engine._core.openbor.joypad cimport read_joypads
from engine._core.openbor.moments cimport run_closing_scripts, run_opening_scripts
from engine._core.openbor.phases cimport move_everyone, take_turns
from engine._core.openbor.seats cimport refill_seats
from engine._core.openbor.stage cimport direct_level, judge_level
from engine._core.state cimport Sim, renew_rations


cdef void classic_tick(Sim* sim, const int32_t* buttons) noexcept nogil:
    """Boxes are scanned before anyone acts, so what hits is what the last picture showed."""
    renew_rations(sim)
    take_census(sim)
    read_buttons(sim, buttons)
    scan_boxes(sim)
    run_chains(sim)
    advance_animations(sim)
    meet_terrain(sim)
    settle_holds(sim)
    settle_weapons(sim)
    charge_for_specials(sim)
    sweep(sim)
    respawn_players(sim)
    run_stage(sim)
    sim.world.tick += 1


cdef void openbor_tick(Sim* sim, const int32_t* buttons) noexcept nogil:
    """Each entity's hits land in its own turn, before anyone has moved."""
    renew_rations(sim)
    refresh_census(sim)
    read_joypads(sim, buttons)
    run_opening_scripts(sim)
    direct_level(sim)
    take_turns(sim)
    move_everyone(sim)
    refill_seats(sim)
    run_closing_scripts(sim)
    judge_level(sim)
    close_census(sim)
    sim.world.tick += 1
