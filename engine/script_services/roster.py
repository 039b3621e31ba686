"""What scripts ask about the models in models.txt, and whom they let players choose."""

from collections.abc import Mapping

from engine._core.openbor import codes
from engine.formats.openbor.module import Module


class ModelDesk:
    def __init__(self, module: Module, numbers: Mapping[str, int]) -> None:
        self.use(module, numbers)
        self.offers: dict[str, bool] = {}
        """By a player model's name: whether a script has put it on offer, or taken it off."""

    def use(self, module: Module, numbers: Mapping[str, int]) -> None:
        """`numbers` are by name in lower case."""
        self._module, self._numbers = module, numbers

    def fact(self, key: bytes | int, fact: bytes) -> bytes | int | None:
        """None if no model has that name or index."""
        index = self._numbers.get(key.decode(errors="replace").lower()) if isinstance(key, bytes) else key
        if index is None or not 0 <= index < len(self._module.models):
            return None
        model = self._module.models[index]
        hidden = model.looks.hidden_palettes
        facts: dict[bytes, bytes | int] = {
            b"index": index,
            b"name": model.name.encode(),
            b"path": model.path.encode(),
            b"is_loaded_first": int(model.is_loaded_at_boot),
            b"is_selectable": int(model.name in self._module.players),
            b"first_hidden": hidden[0] if hidden else -1,
            b"last_hidden": hidden[-1] if hidden else -1,
        }
        return facts[fact]

    def offer(self, index: int, is_offered: int) -> None:
        model = self._module.models[index]
        if model.type == codes.TYPE_PLAYER:
            self.offers[model.name] = bool(is_offered)
