from collections.abc import Callable

class Cutout:
    def __init__(
        self, width: int, height: int, pixels: bytes, triples: bytes | None, opaque: bool, mask: bytes | None
    ) -> None: ...

class Album:
    def __init__(
        self,
        picture_count: int,
        pictures: Callable[[int, int], tuple[int, int, bytes, bytes | None, bool, bytes | None]],
        palette_count: int,
        palettes: Callable[[int], bytes | None],
    ) -> None: ...
    @property
    def size(self) -> int: ...
