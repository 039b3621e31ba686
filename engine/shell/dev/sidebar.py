"""The inspector's panel, and the list of entities under it."""

from engine import Entity
from engine.shell.dev.inspector import Findings, role_of
from engine.shell.dev.sketch import (
    BACKDROP,
    DIM,
    GOLD,
    GREEN,
    INK,
    LARGE,
    RAISED,
    SMALL,
    Rect,
    Sketch,
    faded,
    shorten,
    tag_width,
)

ROW = 19
LABEL_WIDTH = 74
GAP = 10


class Sidebar:
    """Draws downward, for one frame."""

    def __init__(self, sketch: Sketch, area: Rect) -> None:
        sketch.panel(area)
        self._sketch = sketch
        self._area = area.inset(14, 12)
        self._y = self._area.y

    def heading(self, text: str) -> None:
        area = self._area
        end = self._sketch.write(area.x, self._y + GAP, text, DIM, SMALL)
        self._sketch.fill(Rect(end + 8, self._y + GAP + 8, area.right - end - 8, 1), RAISED)
        self._y += GAP + ROW + 2

    def describe(self, findings: Findings) -> None:
        sketch, area = self._sketch, self._area
        left = sketch.write_before(area.right, self._y + 6, findings.role, DIM)
        sketch.write(area.x, self._y, shorten(findings.name, left - area.x - 8, LARGE), GOLD, LARGE)
        self._y += 31
        self._health(findings.health, findings.max_health)
        for label, value in findings.facts.items():
            sketch.write(area.x, self._y, label, DIM)
            sketch.write(area.x + LABEL_WIDTH, self._y, shorten(value, area.width - LABEL_WIDTH + 10))
            self._y += ROW
        self.heading("TICK ENDED BY" if findings.link else "NO TURN IN THIS TICK")
        self._chain(findings.chain, findings.link)
        self.heading("CUSTOM VALUES")
        self._custom_values(findings.custom_values)

    def _health(self, health: int, most: int) -> None:
        sketch, area = self._sketch, self._area
        sketch.write(area.x, self._y, "health", DIM)
        sketch.write(area.x + LABEL_WIDTH, self._y, f"{health} / {most}")
        bar = Rect(area.right - 100, self._y + 5, 100, 8)
        sketch.fill(bar, RAISED)
        sketch.fill(bar._replace(width=bar.width * min(max(health / max(most, 1), 0), 1)), GREEN)
        self._y += ROW

    def _chain(self, chain: tuple[str, ...], last: str | None) -> None:
        x = self._area.x
        for link in chain:
            if x + tag_width(link) > self._area.right:
                x, self._y = self._area.x, self._y + ROW + 3
            colours = (BACKDROP, GOLD) if link == last else (DIM, RAISED)
            x = self._sketch.tag(x, self._y, link, *colours).right + 4
        self._y += ROW

    def _custom_values(self, values: list[float]) -> None:
        rows = len(values) // 2
        for number, value in enumerate(values):
            x, y = self._area.x + number // rows * self._area.width / 2, self._y + number % rows * ROW
            self._sketch.write_before(x + 16, y, str(number + 1), DIM)
            self._sketch.write(
                x + 28, y, f"{value:.3f}".rstrip("0").rstrip("."), INK if value else faded(DIM, 130)
            )
        self._y += rows * ROW

    def list_cast(self, cast: list[Entity], subject: Entity) -> list[tuple[Rect, Entity]]:
        """As many as fit, the subject among them. Returns where each is."""
        self.heading(f"ENTITIES  {len(cast)}")
        sketch, area = self._sketch, self._area
        room = max(int((area.bottom + 8 - self._y) // ROW), 1)
        first = max(cast.index(subject) + 1 - room, 0)
        rows = []
        for entity in cast[first : first + room]:
            rows.append((Rect(area.x - 6, self._y - 1, area.width + 12, ROW), entity))
            if entity == subject:
                sketch.fill(rows[-1][0], RAISED)
            left = sketch.write_before(area.right, self._y + 1, role_of(entity), DIM, SMALL)
            sketch.write(
                area.x, self._y, shorten(entity.name, left - area.x - 8), GOLD if entity == subject else INK
            )
            self._y += ROW
        return rows
