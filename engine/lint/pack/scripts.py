"""Who runs each of a pack's scripts, and what they are offered."""

import re
from collections import defaultdict
from collections.abc import Iterator

from engine._core.classic.items import ITEM_MODES
from engine._core.classic.modes import MODES
from engine.content.lenient_json import plain_json
from engine.formats.pack import schema
from engine.lint.lua import Chunk, Surface, User, chunk_of, library_in, review_scripts, review_tests
from engine.lint.pack.subjects import Inspection, Subject
from engine.lint.paths import nearest_names
from engine.world import LUA_BUTTONS

ENTRIES = ("update", "on_frame")
AT_EASE = (0, 1)
"""An animation's script may mean to be untouchable, but hardly in these slots."""


def _users_in(subject: Subject) -> Iterator[tuple[schema.ScriptReference, User]]:
    is_enemy = subject.fights and not subject.is_playable
    side = "player" if subject.role == "player" else "enemy" if is_enemy else None
    user = User(subject.name, None if subject.has_lost_slots else subject.slots, ENTRIES, side)
    can_be_hit, ai_script = subject.fights or subject.item_kind == "container", subject.logic.ai_script
    if ai_script:
        yield ai_script, user._replace(must_take_hits=can_be_hit)
    for number, slot in subject.slots.items():
        if slot.logic.script and slot.origin("script")[0] is subject.lineage[0].pack:
            is_alone = can_be_hit and not ai_script and number in AT_EASE
            yield slot.logic.script, user._replace(must_take_hits=is_alone)


def _mentioned(inspection: Inspection, library: dict[str, Chunk]) -> set[str]:
    """Even by a misspelt name or key, or in a broken file: each of those has its own message."""
    texts = (
        plain_json(chunk_of(asset).text) for asset in inspection.pack.files.under("Entities", "logic.json")
    )
    words = {word for text in texts for word in re.findall(r'script\w*"\s*:\s*"([^"\n]+)', text.lower())}
    return nearest_names(words, library)


def check_scripts(inspection: Inspection) -> None:
    pack, shelf = inspection.pack, inspection.shelf
    library = library_in(pack.files, "Scripts")
    entities = {name.lower(): name for each in (pack, shelf.classic) for name in each.entity_names.values()}
    tables = {"Mode": MODES, "ItemMode": ITEM_MODES, "Button": LUA_BUTTONS}
    surface = Surface("pack", library, list(entities.values()), shelf.sounds(), tables)

    def script_of(reference: schema.ScriptReference) -> Chunk | None:
        is_own = pack.answers_to(reference.pack_name or pack.name)
        return surface.required(reference.script_name) if is_own else None

    users: dict[Chunk, list[User]] = defaultdict(list)
    for subject in inspection.subjects:
        for reference, user in _users_in(subject):
            if script := script_of(reference):
                users[script].append(user)
    for reference, cursor in inspection.each(schema.ScriptReference):
        folder = re.split(r"[\\/]", cursor.lines.file)[-2]
        if (script := script_of(reference)) and inspection.subject(folder) is None:
            users[script].append(User(folder, None, ENTRIES, must_take_hits=cursor.path == ("aiScript",)))
    review_scripts(surface, users, _mentioned(inspection, library), inspection.report)
    review_tests(surface, library_in(pack.files, "Tests"), inspection.report)
