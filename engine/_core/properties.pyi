from typing import NamedTuple

class Property(NamedTuple):
    number: int
    owner: str
    name: str
    type: str
    unit: str
    help: str
    writable: bool
    parameters: tuple[str, ...] | None
    only: str | None

PROPERTIES: list[Property]
