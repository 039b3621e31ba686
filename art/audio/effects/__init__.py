"""Every sound effect, by file name."""

from collections.abc import Callable

from art.audio.effects import combat, objects, signals, voices
from art.audio.synth import Signal

# Each effect's recipe and its peak in dBFS.
EFFECTS: dict[str, tuple[Callable[[], Signal], float]] = {
    "hit_light": (combat.hit_light, -3.5),
    "hit_heavy": (combat.hit_heavy, -3),
    "hit_blade": (combat.hit_blade, -4),
    "hit_pipe": (combat.hit_pipe, -3.5),
    "shock": (combat.shock, -9),
    "whip": (combat.whip, -4),
    "swing": (combat.swing, -11),
    "swing_heavy": (combat.swing_heavy, -9),
    "flame": (combat.flame, -7),
    "slide": (combat.slide, -10),
    "grab": (combat.grab, -8),
    "throw": (combat.throw, -8),
    "dodge": (combat.dodge, -10),
    "jump": (combat.jump, -11),
    "land": (combat.land, -11),
    "thud": (combat.thud, -5),
    "stomp": (combat.stomp, -3),
    "shout_male": (voices.shout_male, -7),
    "shout_female": (voices.shout_female, -8),
    "shout_young": (voices.shout_young, -8),
    "shout_heavy": (voices.shout_heavy, -6.5),
    "laugh": (voices.laugh, -7),
    "enemy_defeat": (voices.enemy_defeat, -7),
    "player_defeat": (voices.player_defeat, -6),
    "charge": (voices.charge, -6),
    "SE14": (objects.break_wood, -4),
    "SE47": (objects.break_drum, -4),
    "SE48": (objects.break_pod, -4),
    "SE49": (objects.break_glass, -4.5),
    "explosion": (objects.explosion, -3),
    "weapon_drop": (objects.weapon_drop, -10),
    "pick_up": (objects.pick_up, -10),
    "eat": (objects.eat, -8),
    "go": (signals.go, -8),
    "pause": (signals.pause, -10),
    "cash": (signals.cash, -9),
    "extra_life": (signals.extra_life, -8),
    "join": (signals.join, -8),
    "menu_move": (signals.menu_move, -15),
    "menu_select": (signals.menu_select, -12),
    "menu_back": (signals.menu_back, -13),
    "tally": (signals.tally, -17),
    "countdown": (signals.countdown, -12),
}
