"""The buttons of one player."""

from enum import IntFlag


class Button(IntFlag):
    """Replays store these numbers, and the core's state.pxd repeats those that it reads."""

    NONE = 0
    LEFT = 1
    RIGHT = 2
    UP = 4
    DOWN = 8
    ATTACK = 16
    JUMP = 32
    SPECIAL = 64
    START = 128
    ATTACK2 = 256
    ATTACK3 = 512
    ATTACK4 = 1024
