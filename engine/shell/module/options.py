"""The shell's options and bindings, in a module's own fonts."""

from engine.shell.bindings import LAYOUTS, label
from engine.shell.module.art import CHOSEN, HEADING, PLAIN
from engine.shell.module.cabinet import ModuleCabinet
from engine.shell.module.page import Page
from engine.shell.screens.base import Screen
from engine.shell.screens.options import COLUMN_TITLES, ROWS, ControlsMenu, OptionsMenu, spell
from engine.shell.settings import CHOICES
from engine.shell.sprite import Frame

ACTION_NAMES = {
    **{way: f"Move {way.title()}" for way in ("up", "down", "left", "right")},
    **{f"attack{number}": f"Attack {number or 1}" for number in ("", 2, 3, 4)},
}
NAME_COLUMN, LAYOUT_COLUMNS = -17, (-7, 1, 9)
"""Of the 36 that a 320 px screen has."""


class ModuleOptions(OptionsMenu):
    """Lives, credits, rules and the picture's size are the module's to set."""

    rows = ("fullscreen", "music_volume", "effects_volume", "controls", "back")
    cabinet: ModuleCabinet

    def _open_controls(self) -> Screen:
        return ModuleControls(self, self.cabinet.art.looks.hidden_actions)

    def draw(self) -> Frame:
        art = self.cabinet.art
        page = Page(art, art.backdrop())
        page.centre(-4, HEADING, art.say("Options"))
        for line, option in enumerate(self.rows, -2):
            font, name = CHOSEN if option == self.menu.item else PLAIN, art.say(ROWS[option][0].title())
            if option in CHOICES:
                value = spell(getattr(self.cabinet.settings.options, option)).title()
                page.pair(line, font, name, art.say(value))
            else:
                page.centre(line + 1, font, name)
        return page.frame


class ModuleControls(ControlsMenu):
    cabinet: ModuleCabinet

    def draw(self) -> Frame:
        art, items = self.cabinet.art, self.menu.items
        page, top = Page(art, art.backdrop()), -len(items) // 2
        page.centre(top - 3, HEADING, art.say("Controls"))
        lefts = [art.video.width * (column + 18) // 36 for column in (NAME_COLUMN, *LAYOUT_COLUMNS)]
        for left, title in zip(lefts[1:], COLUMN_TITLES, strict=True):
            page.write(left, page.line_y(PLAIN, top - 1), HEADING, art.say(title.title()))
        for line, action in enumerate(items, top):
            is_current, y = action == self.menu.item, page.line_y(PLAIN, line)
            name = art.say(art.looks.action_names.get(action) or ACTION_NAMES.get(action, action.title()))
            if action not in self._actions:
                page.centre(line + 1, CHOSEN if is_current else PLAIN, name)
                continue
            page.write(lefts[0], y, CHOSEN if is_current else PLAIN, name)
            for column, layout in enumerate(LAYOUTS):
                names = self.cabinet.settings.layouts[layout][action]
                text, is_chosen = label(names[0]) if names else "-", is_current and column == self._column
                if is_chosen and self._capture_ends is not None:
                    text = art.say("Press...")
                page.write(lefts[1 + column], y, CHOSEN if is_chosen else PLAIN, text)
        page.centre(top + len(items) + 2, PLAIN, self._note())
        return page.frame
