from collections.abc import Callable

class SpriteBank:
    def __init__(
        self, count: int, source: Callable[[int], tuple[bytes, int, int, dict[int, int] | None]]
    ) -> None: ...
