"""A body is a physique and the pieces drawn on its skeleton."""

from dataclasses import dataclass
from typing import Protocol

from art.fighters.canvas import Canvas
from art.fighters.palette import Sprite
from art.fighters.rig import Physique, Skeleton
from art.fighters.shading import shade


class Piece(Protocol):
    """A body part or garment; see `wardrobe`."""

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None: ...


@dataclass(frozen=True)
class Body:
    physique: Physique
    pieces: tuple[Piece, ...]

    def render(self, skeleton: Skeleton) -> Sprite:
        canvas = Canvas()
        for piece in self.pieces:
            canvas.new_part()
            piece.draw(canvas, skeleton)
        return shade(canvas)
