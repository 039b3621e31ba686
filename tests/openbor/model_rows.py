"""Compiles one model, written as for ModuleKit.model(), and finds its rows."""

from types import SimpleNamespace

from module_rows import Loaded, faults

from engine._core.openbor import codes
from engine._core.tables import EFFECTS
from engine.formats.openbor.models.slots import find_animation

PIXEL = 65536
FRAME_COLUMNS = """start ticks number image offset_x offset_y first_attack attack_count first_body body_count
    first_effect effect_count weapon_ahead weapon_height weapon_slot weapon_behind stance"""
EFFECT_NAMES = {code: name for name, code in EFFECTS.items()}


def raw(number):
    return round(number * PIXEL)


def flag_names(flags, prefix):
    return {name for name, flag in codes.named(prefix).items() if flags & flag}


def edges(box):
    return tuple(box[f"{axis}_{end}"] for axis in ("x", "height", "depth") for end in ("min", "max"))


class Subject(Loaded):
    """The model named Subject. Without `text`, the kit has it already."""

    def __init__(self, kit, text=None):
        if text is not None:
            kit.model("Subject", text)
        super().__init__(kit.folder)
        self.rows = self.compiled.rows
        self.index = self.number("Subject")
        self.definition = self.compiled.models[self.index]
        self.traits = self.tables.traits[self.index]

    @property
    def warnings(self):
        """Each as the text of its line, and its message."""
        return [
            (line, message) for _, file, line, message in faults(self.diagnostics) if file == "subject.txt"
        ]

    def animation(self, name):
        """Its number, or -1."""
        slot = find_animation(name)[1]
        if slot >= self.rows.models[self.index]["slot_count"]:
            return -1
        return self.tables.slots[self.tables.repertoires[self.index]["first_slot"] + slot]

    def clip(self, name="idle"):
        return self.tables.clips[self.animation(name)]

    def frames(self, name="idle"):
        first = self.rows.animations[self.animation(name)]["first_frame"]
        return [self._frame(row) for row in self.rows.frames[first:][: self.clip(name)["frame_count"]]]

    def attack(self, frame=0):
        """Of `idle`: the fields of its first Attack and of that one's Impact."""
        return self.frames()[frame].attacks[0]

    def defense(self, attack_type):
        return self.tables.defenses[self.traits["first_defense"] + attack_type]

    def offense(self, attack_type):
        return self.tables.offenses[self.traits["first_offense"] + attack_type]

    @property
    def commands(self):
        return self.tables.commands[self.traits["first_command"] :][: self.traits["command_count"]]

    def sound(self, number):
        return self.compiled.sounds[number].path if number >= 0 else None

    def _frame(self, row):
        frame = SimpleNamespace(**dict(zip(FRAME_COLUMNS.split(), row, strict=True)))
        attacks = self.rows.attacks[frame.first_attack :][: frame.attack_count]
        effects = self.rows.effects[frame.first_effect :][: frame.effect_count]
        frame.attacks = [self.tables.impacts[attack["impact"]] | attack for attack in attacks]
        frame.bodies = self.rows.bodies[frame.first_body :][: frame.body_count]
        frame.details = self.tables.body_details[frame.first_body :][: frame.body_count]
        frame.effects = [effect | {"kind": EFFECT_NAMES[effect["kind"]]} for effect in effects]
        frame.stance = self.tables.stances[frame.stance]
        return frame
