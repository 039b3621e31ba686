"""The traps of OpenBOR modules."""

from engine.content.diagnostics import Report
from engine.formats.openbor.module import Module
from engine.lint.module.models import cast_of, check_fighter, check_offsets
from engine.lint.module.moves import check_moves
from engine.lint.module.scripts import check_scripts
from engine.lint.module.subjects import Inspection


def review_module(module: Module, report: Report) -> None:
    inspection = Inspection(module, report)
    cast = cast_of(inspection)
    for name, subject in inspection.subjects.items():
        check_fighter(inspection, subject, needs_health=cast.get(name, False))
        check_offsets(inspection, subject)
        check_moves(inspection, subject)
    check_scripts(inspection)
