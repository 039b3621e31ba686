"""What an entity does and does not get from its reference."""

from engine.formats.pack import schema
from engine.formats.pack.boxes import global_body
from engine.lint.pack.subjects import Inspection, Subject, is_damaged
from engine.lint.traps import Trap
from engine.lint.units import figure

MOST_RESIZING = 1.4
"""Up to this factor a picture still fits the boxes that it was drawn for."""


def _check_ai_script(inspection: Inspection, subject: Subject) -> None:
    own, *ancestors = subject.lineage
    script = ancestors[0].logic.data.ai_script if ancestors else None
    if script and not own.logic.data.ai_script and not is_damaged(own.logic.cursor / "aiScript"):
        home = script.pack_name or ancestors[0].pack.name
        reference = f'"packName": "{home}", "scriptName": "{script.script_name}"'
        message = (
            f"the 'aiScript' of '{ancestors[0].name}' is not inherited; add \"aiScript\": {{{reference}}}"
        )
        inspection.warn(Trap.NOT_INHERITED, own.logic.cursor / "referenceEntityName", message)


def _check_type(inspection: Inspection, subject: Subject) -> None:
    own = subject.lineage[0].logic
    written, cursor = own.data.entity_type, own.cursor / "entityType"
    if subject.role == "item" and written not in (None, schema.ITEM_TYPE):
        message = (
            f"'entityType' {written} changes nothing: what references '{subject.lineage.classic_names[0]}' "
            "is an item; remove it, or reference another entity"
        )
        inspection.warn(Trap.IDENTITY, cursor, message)
    elif written == 0 and not subject.logic.is_playable and not is_damaged(own.cursor / "isPlayable"):
        message = "'entityType' 0 alone does not offer it as a fighter; add \"isPlayable\": true"
        inspection.warn(Trap.IDENTITY, cursor, message)


def _check_body(inspection: Inspection, subject: Subject) -> None:
    own = subject.lineage[0].logic
    if subject.role == "item" and own.data.global_body_box:
        message = "an item ignores 'globalBodyBox'; give slot 0 'bodyBoxes' instead"
        inspection.warn(Trap.IGNORED_BOX, own.cursor / "globalBodyBox", message)
    elif (subject.fights or subject.item_kind == "container") and 0 in subject.slots:
        is_given = any(folder.logic.data.global_combat_bounds for folder in subject.lineage)
        is_known = not any(folder.logic.cursor.lines.damaged for folder in subject.lineage)
        if is_known and not (is_given or global_body(subject.lineage) or subject.slots[0].logic.body_boxes):
            box = '{"xMin": -12, "xMax": 12, "heightMax": 72}'
            message = (
                f"'{subject.name}' has no body, so nothing can hit it; add \"globalCombatBounds\": {box}"
            )
            inspection.warn(Trap.NO_BODY, own.cursor, message)


def _check_scale(inspection: Inspection, subject: Subject) -> None:
    """Sprites of its own may well be drawn at another size."""
    own = subject.lineage[0]
    scale = own.sprites.data.scale if own.sprites else None
    if not (own.sprites and scale) or inspection.pack.files.under(f"Entities/{own.name}", ".png"):
        return
    ratio = scale / next((each.scale for each in subject.lineage.sprite_settings[1:] if each.scale), 1)
    has_boxes = own.logic.data.global_combat_bounds or own.logic.data.animations_logic
    if subject.fights and max(ratio, 1 / ratio) > MOST_RESIZING and not has_boxes:
        message = (
            f"'scale' {figure(scale)} resizes only the picture, and the boxes stay as they were; "
            "give it 'globalCombatBounds' and hitboxes to match"
        )
        inspection.warn(Trap.SCALE, own.sprites.cursor / "scale", message)


def _check_portraits(inspection: Inspection, subject: Subject) -> None:
    choices = {"portrait.png": ("icon.png",), "preview.png": ()}
    missing = [name for name, others in choices.items() if not subject.lineage.find(name, *others)]
    if subject.is_playable and subject.logic.is_playable and missing:
        message = f"'isPlayable' needs pictures for the select screen; add {' and '.join(missing)} here"
        inspection.warn(Trap.PORTRAIT, subject.field("is_playable"), message)


def check_identity(inspection: Inspection, subject: Subject) -> None:
    for check in (_check_ai_script, _check_type, _check_body, _check_scale, _check_portraits):
        check(inspection, subject)
