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

class Family(NamedTuple):
    owner: str
    reader: str
    writer: str
    position: int
    prefix: str

PROPERTIES: list[Property]
FAMILIES: list[Family]
CONSTANTS: dict[str, int | float]
