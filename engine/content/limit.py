"""A bound on what a game may have, with the words in which more is refused."""

from typing import NamedTuple

from engine.content.diagnostics import ContentError, Place


class Limit(NamedTuple):
    most: int
    rule: str
    """With `{}` for the figure, and ending in what to do."""

    def complaint(self) -> str:
        return self.rule.format(f"{self.most:,}")

    def enforce(self, count: int, place: Place) -> None:
        """Ends the loading at once, since reading on is what would take too long."""
        if count > self.most:
            raise ContentError.at(place, self.complaint())
