"""Who runs each of a module's Lua files, and what they are offered."""

from collections import defaultdict

from engine._core.openbor.simulation import INVINCIBILITIES
from engine.formats.openbor.compiler import SOUND_FOLDER
from engine.formats.openbor.models.hooks import SCRIPT_FOLDER
from engine.formats.openbor.scripts import offer
from engine.lint.module.subjects import HEADER, Inspection
from engine.lint.paths import nearest_names
from engine.world import LUA_BUTTONS

LUA_GLOBALS = ("get_entity_property", "set_entity_property", "openborconstant")


def check_scripts(inspection: Inspection) -> None:
    source = inspection.module.source
    if not source.files.under("", ".lua"):
        return
    from engine.lint.lua import Chunk, Surface, User, chunk_of, library_in, review_scripts, review_tests

    surface = Surface(
        "module",
        library_in(source.files, SCRIPT_FOLDER),
        entities=[model.name for model in inspection.module.models],
        sounds=[
            each.path[len(SOUND_FOLDER) + 1 : -len(".wav")]
            for each in source.files.under(SOUND_FOLDER, ".wav")
        ],
        tables={"Button": LUA_BUTTONS, "Invincible": INVINCIBILITIES, "openbor": offer().functions},
        functions=dict.fromkeys(LUA_GLOBALS),
    )
    users: dict[Chunk, list[User]] = defaultdict(list)
    for subject in inspection.subjects.values():
        model = subject.model
        animations = {name for relative in subject.relatives for name in relative.animations}
        for script, entries in ((model.script, ("update",)), (model.lua_helpers, ())):
            if script and (asset := source.find(script.label)):
                users[chunk_of(asset)].append(User(model.name, animations, entries))
    written = (
        line.text().replace("\\", "/").lower().removeprefix(f"{SCRIPT_FOLDER}/")
        for subject in inspection.subjects.values()
        for line in subject.sections[HEADER]
        if line.keyword().endswith(".lua")
    )
    has_spares = any(chunk not in users for chunk in surface.library.values())
    review_scripts(
        surface, users, nearest_names(written if has_spares else (), surface.library), inspection.report
    )
    tests = library_in(source.files, "data/tests") | library_in(source.files, "Tests")
    review_tests(surface, tests, inspection.report)
