"""The traps of packs."""

from pathlib import Path

from engine.content.diagnostics import Report
from engine.content.files import Files
from engine.formats.pack.packs import Shelf
from engine.lint.pack.files import check_files
from engine.lint.pack.identity import check_identity
from engine.lint.pack.levels import check_levels
from engine.lint.pack.measures import check_measures
from engine.lint.pack.pivots import check_pivots
from engine.lint.pack.scripts import check_scripts
from engine.lint.pack.slots import check_slots, check_starting_slots
from engine.lint.pack.subjects import Inspection
from engine.lint.pack.throws import check_throwing, check_throws


def review_pack(root: Path, overlay: Path | None, report: Report) -> list[Files]:
    """Gives the pack's files, and Classic's. Raises ContentError if it cannot be opened."""
    shelf = Shelf(root, overlay, Report(is_survey=True), thorough=False)
    inspection = Inspection(shelf, report)
    for check in (
        check_files,
        check_measures,
        check_throws,
        check_starting_slots,
        check_levels,
        check_scripts,
    ):
        check(inspection)
    for subject in inspection.subjects:
        for check_entity in (check_identity, check_slots, check_throwing, check_pivots):
            check_entity(inspection, subject)
    return [pack.files for pack in shelf.search_order()]
