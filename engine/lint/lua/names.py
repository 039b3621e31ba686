"""Text that should name an entity, a sound, an animation, a script, or a constant or property of OpenBOR."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from engine.content.diagnostics import Report, suggest
from engine.lint.lua.flow import Flow
from engine.lint.lua.hooks import User
from engine.lint.lua.parser import Chunk
from engine.lint.lua.surface import Surface
from engine.lint.lua.values import Builtin, Call, Constant, Handle, Method, Reading, Values, numbers_in, solid
from engine.lint.paths import warn_of_case
from engine.lint.traps import Trap

_TAKING_ENTITIES = ("spawn", "spawn_dummy", "spawn_player", "find", "find_all")
"""Functions of tests."""


def _texts(values: Values) -> Iterator[Constant]:
    return (each for each in values if isinstance(each, Constant) and isinstance(each.value, str))


class Names:
    """`users` has, for each file, all who run it, themselves or through a script that requires it."""

    def __init__(
        self, flow: Flow, surface: Surface, users: Mapping[Chunk, Sequence[User]], report: Report
    ) -> None:
        self._facts = flow.facts
        self._surface = surface
        self._users = users
        self._report = report
        self._is_module = surface.kind == "module"
        self._asks_for_animations = any(each.name == "has_animation" for each in flow.facts.accesses)

    def check(self) -> None:
        for call in self._facts.calls:
            callees = list(solid(call.callees))
            if len(callees) == 1 and isinstance(callees[0], Builtin) and call.arguments:
                self._builtin(callees[0].name.removeprefix("openbor."), call.arguments)
            methods = [each for each in callees if isinstance(each, Method)]
            if (
                len(methods) == len(callees)
                and len({each.member for each in methods}) == 1
                and call.arguments
            ):
                self._method(methods[0].member.name, call)
        for _, left, sign, right in self._facts.comparisons:
            if sign in ("==", "~="):
                self._compared(left, right)
                self._compared(right, left)

    def _look_up(self, given: Values, what: str, known: Collection[str], mend: str, any_case: bool) -> None:
        """One of several values that is like no name may be there for another purpose."""
        folded = {name.lower() for name in known} if any_case else ()
        for each in _texts(given):
            name = str(each.value)
            if name not in known and name.lower() not in folded:
                advice = suggest(name, known, mend if len(solid(given)) == 1 else "")
                if advice:
                    Trap.NAME.warn(self._report, each.place, f"there is no {what} '{name}'; {advice}")

    def _method(self, method: str, call: Call) -> None:
        first = call.arguments[0]
        if method in ("spawn", "try_spawn_item"):
            mend = "list it in models.txt" if self._is_module else "add it to Entities"
            self._look_up(first, "entity", self._surface.entities, mend, any_case=True)
        elif method == "play_sound":
            folder = "data/sounds" if self._is_module else "Sounds"
            self._look_up(
                first,
                "sound",
                self._surface.sounds,
                f"name a file of {folder}, with no ending",
                any_case=True,
            )
        elif method == "set_animation":
            self._played(call)
        elif method in ("has_animation", "is_in_range"):
            self._animation_names(call.arguments[-1])

    def _animation_names(self, given: Values) -> None:
        from engine.formats.openbor.models.slots import KNOWN_NAMES, find_animation

        for each in _texts(given):
            name = str(each.value).lower()
            found = find_animation(name)
            if found is None:
                numbered = [f"{stem}{number}" for stem in ("attack", "follow") for number in range(1, 10)]
                known = [*numbered, *(each for each in KNOWN_NAMES if each not in ("attack", "follow"))]
                rest = solid(given) - set(_texts(given)) | {each}
                self._look_up(rest, "animation", known, "name an 'anim'" * (len(solid(given)) == 1), True)
            elif found[0] != name:
                Trap.NAME.warn(self._report, each.place, f"Lua calls '{name}' otherwise; write '{found[0]}'")

    def _played(self, call: Call) -> None:
        site, given = call.site, call.arguments[0]
        texts = [str(each.value).lower() for each in _texts(given)]
        wanted: Sequence[str | float] = numbers_in(given)
        if self._is_module:
            from engine.formats.openbor.models.slots import find_animation

            self._animation_names(given)
            asks = self._asks_for_animations
            wanted = [name for name in texts if (find_animation(name) or ("",))[0] == name and not asks]
        elif texts and len(texts) == len(solid(given)):
            message = "a pack's animations go by number; write the slot, such as 29"
            Trap.NAME.warn(self._report, site.place, f"{site.quote}: {message}")
        users = self._users.get(site.function.chunk, ())
        is_own = all(
            each.handle == Handle("entity", True) for each in call.callees if isinstance(each, Method)
        )
        for name in wanted if users and is_own else ():
            if not any(user.animations is None or name in user.animations for user in users):
                if isinstance(name, str):
                    lack = f"animation '{name}'; add 'anim {name}' to the model"
                else:
                    lack = f"slot {name:g}; add it to 'slotOverrides', or play another"
                message = f"{site.quote}: '{users[0].name}' has no {lack}"
                Trap.MISSING_ANIMATION.warn(self._report, site.place, message)

    def _compared(self, left: Values, right: Values) -> None:
        members = {each.member.name if isinstance(each, Reading) else "" for each in solid(left)}
        if members == {"animation_name"}:
            self._animation_names(right)
        elif members in ({"name"}, {"model_name"}):
            self._look_up(right, "entity", self._surface.entities, "", any_case=False)

    def _builtin(self, function: str, arguments: list[Values]) -> None:
        if function == "require":
            self._required(arguments[0])
        elif function in _TAKING_ENTITIES and function in self._surface.functions:
            self._look_up(arguments[0], "entity", self._surface.entities, "correct the name", any_case=True)
        elif self._is_module and function in self._surface.tables["openbor"]:
            from engine.formats.openbor.scripts import offer

            catalogue = offer()
            selector = catalogue.selectors.get(function)
            if function == "openborconstant":
                known = [*catalogue.constants, *catalogue.late_constants]
                self._look_up(arguments[0], "constant", known, "correct the name", any_case=True)
            elif selector and not selector.is_open and selector.position < len(arguments):
                known = [name for name in selector.names if isinstance(name, str)]
                self._look_up(arguments[selector.position], "property", known, "correct the name", True)

    def _required(self, given: Values) -> None:
        for each in _texts(given):
            name = str(each.value)
            if real := self._surface.spelling_of(name):
                written = name.removesuffix(".lua").replace(".", "/").replace("\\", "/")
                if written != real and "." not in real:
                    warn_of_case(
                        self._report, each.place, name, real.replace("/", "/" if "/" in name else ".")
                    )
            else:
                folder = "data/scripts" if self._is_module else "Scripts"
                advice = suggest(name, self._surface.library, f"add {folder}/{name.replace('.', '/')}.lua")
                Trap.NAME.warn(self._report, each.place, f"there is no script '{name}' to require; {advice}")
