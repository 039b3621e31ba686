"""Gives the loader the numbers of codes.pxd."""


def slot_in(int family, int number):
    return numbered(family, number)


def named(str prefix):
    """The codes that start with `prefix`, by the rest of their names in lower case."""
    return {
        name.removeprefix(prefix).lower(): code
        for name, code in globals().items() if name.startswith(prefix) and name != f"{prefix}COUNT"
    }
