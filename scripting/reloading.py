"""Takes a host's running scripts from one edition of their game to the next, with their state."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, NamedTuple

from scripting.contracts import LuaObject, Script
from scripting.host import SavedScripts, ScriptHost, pack_of
from scripting.revision import NONE, Revision, find_module, is_same_translation

if TYPE_CHECKING:
    from scripting.openbor import Translation


class TopLevelError(Exception):
    """A changed script cannot start. The message begins with its file and line."""


class Surroundings(NamedTuple):
    """What a reload needs of the world, which has the new content already."""

    rehearse: Callable[[int], AbstractContextManager[object]]
    """Surrounds the top level of a script, by its new number or NONE, and undoes what that does."""
    exists: Callable[[int], bool]
    """Whether a handle that a rehearsal gave still leads anywhere."""
    models: Mapping[int, int]
    repoint: Callable[[int], int] | None
    """What a pointer into the old content has become, or 0. None where scripts have no pointers."""


class _Runs(NamedTuple):
    pack: LuaObject
    control: LuaObject
    fresh: LuaObject


class Reloading:
    """The host must hold `saved`, and have the new scripts. If `run` raises, restore it.

    Unless it `is_strict`, a script that cannot start is left to fail in play, and nothing is printed.
    """

    def __init__(
        self,
        host: ScriptHost,
        saved: SavedScripts | None,
        revision: Revision,
        world: Surroundings,
        is_strict: bool,
    ) -> None:
        self._host, self._saved, self._revision, self._world = host, saved, revision, world
        self._is_strict = is_strict
        with host.unlimited_memory():
            self._steps = host.module(b"reload")
        self._root = host.module(b"program")[b"root"]
        self._environments = self._root[b"environments"]
        self._loaded = {
            before: after for before, after in revision.successors.items() if self._environments[before]
        }

    def run(self) -> None:
        host, revision = self._host, self._revision
        with host.unlimited_memory(), host.finding_former(revision.old):
            if self._world.repoint:
                self._steps[b"repoint"](self._world.repoint)
                self._saved = None if revision.is_empty else host.save()
            self._merge_packs()
            played = self._leave_translations() if host.has_dialect else {}
            self._renumber()
            for script, variables in sorted(played.items()):
                self._resume_translation(script, variables)

    def _merge_packs(self) -> None:
        if self._revision.is_empty:
            return
        packs = [pack for _, pack in sorted(self._root[b"packs"].items())]
        reruns = [self._rerun(pack) for pack in packs if self._is_touched(pack)]
        if self._is_strict:
            self._try_the_unloaded()
        self._host.restore(self._saved)
        for runs in reruns:
            self._steps[b"merge"](*runs, self._world.exists)
        self._steps[b"forgive_modules"]()

    def _scripts_of(self, pack: LuaObject) -> list[int]:
        """Old numbers, in the order of loading."""
        return list(pack[b"scripts"].values())

    def _modules_of(self, pack: LuaObject) -> list[bytes]:
        return sorted(entry[b"name"] for entry in pack[b"modules"].values() if entry)

    def _new_number(self, pack: LuaObject) -> int | None:
        revision = self._revision
        library = revision.old[pack[b"number"]].library
        heirs = (
            after for before, after in revision.successors.items() if revision.old[before].library is library
        )
        return next((pack_of(revision.new, heir) for heir in heirs), None)

    def _is_touched(self, pack: LuaObject) -> bool:
        return self._new_number(pack) is not None and any(
            self._revision.kept[script] == NONE for script in self._scripts_of(pack)
        )

    def _rerun(self, pack: LuaObject) -> _Runs:
        """Runs all that the pack has loaded, as it was and as it is."""
        revision, number = self._revision, self._new_number(pack)
        assert number is not None
        control, fresh = (self._steps[b"new_run"](each) for each in (~pack[b"number"], number))
        for before in self._scripts_of(pack):
            after = revision.successors.get(before, NONE)
            old_fault = self._start(control, before, revision.old[before], after)
            is_changed = revision.kept[before] == NONE
            if after == NONE:
                continue
            fault = self._start(fresh, before, revision.new[after], after, is_heard=is_changed)
            if fault and (is_changed or not old_fault):
                self._refuse(fault)
                del self._loaded[before]
        for name in self._modules_of(pack):
            old_fault = self._attempt(self._steps[b"module_in"](control, name), NONE, "")
            if module := find_module(revision.new[number].library, name.decode(errors="replace")):
                fault = self._attempt(self._steps[b"module_in"](fresh, name), NONE, module.label)
                if fault and not old_fault:
                    self._refuse(fault)
        return _Runs(pack, control, fresh)

    def _try_the_unloaded(self) -> None:
        """They are loaded in earnest when they are first needed, as ever."""
        revision, loaded = self._revision, list(self._loaded.values())
        waiting = [
            each for each in revision.changed if each not in loaded and not revision.new[each].translation
        ]
        for number in sorted({pack_of(revision.new, each) for each in waiting}):
            run = self._steps[b"new_run"](number)
            for script in [*loaded, *waiting]:
                chunk = revision.new[script]
                if not chunk.translation and pack_of(revision.new, script) == number:
                    fault = self._start(run, script, chunk, script)
                    if fault and script in waiting:
                        self._refuse(fault)

    def _start(
        self, run: LuaObject, key: int, script: Script, heir: int, is_heard: bool = False
    ) -> str | None:
        top_level = self._steps[b"script_in"](run, key, *self._host.chunk(script))
        return self._attempt(top_level, heir, script.label, is_heard and self._is_strict)

    def _attempt(self, function: LuaObject, script: int, label: str, is_heard: bool = False) -> str | None:
        with self._world.rehearse(script):
            return self._host.attempt(function, label, is_heard)

    def _refuse(self, fault: str) -> None:
        if self._is_strict:
            raise TopLevelError(fault)

    def _leave_translations(self) -> dict[int, LuaObject]:
        """Unloads the changed ones. Returns, by new number, the variables of those that have any in play."""
        revision, played = self._revision, {}
        for before, after in list(self._loaded.items()):
            if (translation := revision.old[before].translation) and revision.kept[before] == NONE:
                del self._loaded[before]
                if variables := self._played(translation, self._environments[before]):
                    played[after] = variables
        self._carry_imports()
        return played

    def _played(self, translation: "Translation", functions: LuaObject) -> LuaObject | None:
        """None if it has no variables."""
        if not self._steps[b"has_variables"](functions):
            return None
        return self._steps[b"played_variables"](self._host.units.number(translation), functions)

    def _carry_imports(self) -> None:
        units, running = self._host.units, self._root[b"openbor"][b"units"]
        numbers, played = {}, {}
        for unit, functions in sorted(running.items()):
            old = units.translation(unit)
            if not (new := self._revision.import_after(old)):
                continue
            if is_same_translation(old, new):
                numbers[unit] = units.number(new)
            elif variables := self._played(old, functions):
                played[units.number(new)] = variables
        self._steps[b"renumber_units"](self._host.table(numbers))
        for unit, variables in played.items():
            if fault := self._attempt(self._steps[b"unit_import"](unit), NONE, units.translation(unit).label):
                self._refuse(fault)
            else:
                self._steps[b"put_variables"](running[unit], variables)

    def _renumber(self) -> None:
        packs = {number: self._new_number(pack) for number, pack in self._root[b"packs"].items()}
        numberings = self._revision.successors, self._loaded, packs, self._world.models
        self._steps[b"renumber"](*map(self._host.table, numberings))

    def _resume_translation(self, script: int, variables: LuaObject) -> None:
        scripts = self._revision.new
        helpers = scripts[script].helpers
        for each in [scripts.index(helpers), script] if helpers else [script]:
            if self._environments[each] is None and (
                fault := self._attempt(self._host.top_level(each), each, scripts[each].label)
            ):
                self._refuse(fault)
                return
        self._steps[b"put_variables"](self._environments[script], variables)
