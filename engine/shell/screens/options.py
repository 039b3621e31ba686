"""The options, and the table of bindings."""

from collections.abc import Collection, Sequence

from engine.shell import bindings
from engine.shell.bindings import DEFAULT_BINDINGS, LAYOUTS, PAD, label
from engine.shell.font import Ink
from engine.shell.screens import widgets
from engine.shell.screens.base import Screen
from engine.shell.screens.widgets import HIGHLIGHT, ROW_HEIGHT, Menu, centre
from engine.shell.settings import CHOICES, FULL_VOLUME
from engine.shell.sprite import Frame, fill

ROWS = {
    "difficulty": ("DIFFICULTY", "How tough and eager enemies are"),
    "lives": ("LIVES", "For each player, and for each continue"),
    "credits": ("CREDITS", "How often each player may continue"),
    "rules": ("RULES", "Original or improved; default is the game's choice"),
    "width": ("SCREEN WIDTH", "In pixels; a wider screen shows more of the stage"),
    "fullscreen": ("FULL SCREEN", "F11 also switches, at any time"),
    "music_volume": ("MUSIC", "The volume of the music"),
    "effects_volume": ("EFFECTS", "The volume of blows, voices and menus"),
    "controls": ("CONTROLS", "Change keys and pad buttons"),
    "back": ("BACK", "Changes are saved as you make them"),
}
VOLUMES = ("music_volume", "effects_volume")
COLUMN_TITLES = ("KEYS 1", "KEYS 2", "PADS")
CAPTURE_SECONDS = 5

# Pixels.
PANEL_TOP = 34
NOTE_TOP = 194
COLUMN_WIDTH = 76


def spell(value: object) -> str:
    return ("OFF", "ON")[value] if isinstance(value, bool) else str(value).replace("_", " ").upper()


class OptionsMenu(Screen):
    fades_in = False
    is_still = True
    rows: Sequence[str] = tuple(ROWS)

    def __init__(self, parent: Screen) -> None:
        super().__init__(parent.cabinet)
        self._parent = parent
        self.menu = Menu(self.cabinet, self.rows)

    def update(self) -> Screen | None:
        cabinet, presses = self.cabinet, self.cabinet.presses
        self.menu.steer()
        option = self.menu.item
        if cabinet.goes_back or (presses.confirms and option == "back"):
            cabinet.play("menu_back")
            return self._parent
        if presses.confirms and option == "controls":
            cabinet.play("menu_select")
            return self._open_controls()
        if option in CHOICES and (step := presses.across or int(presses.confirms)):
            choices = CHOICES[option]
            index = choices.index(getattr(cabinet.settings.options, option)) + step
            if option not in VOLUMES or 0 <= index < len(choices):
                cabinet.choose(option, choices[index % len(choices)])
                cabinet.play("menu_move")
        return None

    def _open_controls(self) -> Screen:
        return ControlsMenu(self)

    def draw(self) -> Frame:
        frame, skin, width, pitch = self.backdrop(), self.skin, 256, ROW_HEIGHT + 1
        widgets.heading(skin, frame, "OPTIONS")
        left = widgets.centred_panel(frame, PANEL_TOP, width, pitch * len(ROWS) + 13)
        middle = left + width - 66
        for row, (option, (name, _)) in enumerate(ROWS.items()):
            y, is_current = PANEL_TOP + 9 + pitch * row, row == self.menu.row
            if is_current:
                fill(frame, left + 5, y - 2, width - 10, 13, HIGHLIGHT)
            skin.bold.render(name, Ink.GOLD if is_current else Ink.ICE).draw(frame, left + 12, y)
            if option not in CHOICES:
                continue
            value = getattr(self.cabinet.settings.options, option)
            if option in VOLUMES:
                fill(frame, middle - 3 * FULL_VOLUME - 1, y + 1, 6 * FULL_VOLUME + 1, 7, widgets.OUTLINE)
                widgets.pips(frame, middle - 3 * FULL_VOLUME, y, value, FULL_VOLUME)
            else:
                centre(skin.bold.render(spell(value), Ink.PLAIN), frame, middle, y)
            if is_current:
                centre(skin.left, frame, middle - 48, y)
                centre(skin.right, frame, middle + 48, y)
        skin.small.render(ROWS[self.menu.item][1], Ink.PLAIN).draw_centred(frame, NOTE_TOP)
        key = self.cabinet.key
        widgets.prompts(skin, frame, (key("attack"), "change"), (key("special"), "back"))
        return frame


class ControlsMenu(Screen):
    fades_in = False

    def __init__(self, parent: Screen, hidden: Collection[str] = ()) -> None:
        super().__init__(parent.cabinet)
        self._parent = parent
        self._actions = [action for action in self.cabinet.controls.actions if action not in hidden]
        self.menu = Menu(self.cabinet, [*self._actions, "reset all", "back"])
        self._column = 0
        self._capture_ends: float | None = None

    def update(self) -> Screen | None:
        cabinet, presses = self.cabinet, self.cabinet.presses
        if self._capture_ends is not None:
            self._await_input(self._capture_ends)
            return None
        self.menu.steer()
        if cabinet.goes_back or (presses.confirms and self.menu.item == "back"):
            cabinet.play("menu_back")
            return self._parent
        if presses.across and self.menu.item in self._actions:
            self._column = (self._column + presses.across) % len(LAYOUTS)
            cabinet.play("menu_move")
        if presses.confirms:
            cabinet.play("menu_select")
            if self.menu.item in self._actions:
                cabinet.controls.capture(LAYOUTS[self._column])
                self._capture_ends = self.seconds + CAPTURE_SECONDS
            else:
                cabinet.settings.bind(DEFAULT_BINDINGS)
        return None

    def _await_input(self, deadline: float) -> None:
        cabinet, name = self.cabinet, self.cabinet.controls.captured
        if name:
            layouts = cabinet.settings.layouts
            cabinet.settings.bind(bindings.rebound(layouts, LAYOUTS[self._column], self.menu.item, name))
        if name or cabinet.is_escaping or self.seconds >= deadline:
            cabinet.play("menu_select" if name else "menu_back")
            cabinet.controls.capture(None)
            self._capture_ends = None

    def draw(self) -> Frame:
        frame, skin, width = self.backdrop(), self.skin, 308
        widgets.heading(skin, frame, "CONTROLS")
        left = widgets.centred_panel(frame, PANEL_TOP, width, ROW_HEIGHT * (len(self.menu.items) + 1) + 12)
        middles = [left + 112 + COLUMN_WIDTH * column for column in range(len(LAYOUTS))]
        for middle, title in zip(middles, COLUMN_TITLES, strict=True):
            centre(skin.bold.render(title, Ink.ROSE), frame, middle, PANEL_TOP + 7)
        for row, action in enumerate(self.menu.items):
            y, is_current = PANEL_TOP + 8 + ROW_HEIGHT * (row + 1), row == self.menu.row
            if is_current and action in self._actions:
                fill(frame, middles[self._column] - COLUMN_WIDTH // 2, y - 2, COLUMN_WIDTH, 13, HIGHLIGHT)
            elif is_current:
                fill(frame, left + 5, y - 2, width - 10, 13, HIGHLIGHT)
            skin.bold.render(action.upper(), Ink.GOLD if is_current else Ink.ICE).draw(frame, left + 10, y)
            for column, layout in enumerate(LAYOUTS if action in self._actions else ()):
                names = self.cabinet.settings.layouts[layout][action]
                text, ink = label(names[0]) if names else "-", Ink.PLAIN
                if is_current and column == self._column and self._capture_ends is not None:
                    text, ink = "Press..", Ink.GOLD
                centre(skin.small.render(text, ink, COLUMN_WIDTH), frame, middles[column], y)
        skin.small.render(self._note(), Ink.PLAIN, width).draw_centred(frame, NOTE_TOP + 1)
        key = self.cabinet.key
        keys = [(key("attack"), "change"), (key("special"), "back")]
        widgets.prompts(skin, frame, *(keys if self._capture_ends is None else [("ESC", "cancel")]))
        return frame

    def _note(self) -> str:
        layout, action = LAYOUTS[self._column], self.menu.item
        if self._capture_ends is not None:
            return f"Press the {'pad button' if layout == PAD else 'key'} for {action}"
        others = self.cabinet.settings.layouts[layout].get(action, [])[1:]
        return f"Also {', '.join(map(label, others))}" if others else ""
