"""Pictures and sounds of the Rooftops module. Its text files and Lua are not generated."""

from art.rooftops import cast, props, roofs, screens, sound


def build() -> None:
    for part in (cast, props, roofs, screens, sound):
        part.build()
