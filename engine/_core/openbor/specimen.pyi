from engine._core.openbor.album import Cutout

_Pair = tuple[int, int]

def outline(cutout: Cutout) -> tuple[int, int, int, int]: ...
def paint(
    rgb: bytearray,
    size: _Pair,
    cutout: Cutout,
    row: dict[str, object],
    pivot: _Pair,
    place: _Pair,
    turned: bool,
) -> None: ...
