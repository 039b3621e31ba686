from collections.abc import Callable

class Album:
    def __init__(
        self,
        picture_count: int,
        pictures: Callable[[int], tuple[int, int, bytes, bytes | None, bool, bytes | None]],
        palette_count: int,
        palettes: Callable[[int], bytes | None],
    ) -> None: ...
    @property
    def size(self) -> int: ...
