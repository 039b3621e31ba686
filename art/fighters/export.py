"""Renders a character's moves into an entity folder."""

from pathlib import Path

from art.fighters.body import Body
from art.fighters.boxes import BODY_DEPTH, Json, body_boxes, combat_bounds, hit_boxes
from art.fighters.effects import Effect
from art.fighters.entity_folder import EntityFolder, crop
from art.fighters.moves import Character, EntityType, Move
from art.fighters.palette import Sprite, colour_swap
from art.fighters.rig import Pose, solve

STANDING = 0


def export_character(character: Character, entities: Path) -> None:
    folder = EntityFolder()
    slots = [character.moves.get(slot) for slot in range(max(character.moves) + 1)]
    animations = [_animation(move, character.body, folder) if move else None for move in slots]
    folder.add_json("animations.json", {"animations": animations})
    folder.add_image("portrait.png", character.head.view("portrait"))

    playable = character.entity_type is EntityType.PLAYER
    if playable:
        standing = character.moves[STANDING].frames[0]
        folder.add_image("preview.png", crop(_render(character.body, standing.pose, ()))[0])

    palettes = [colour_swap(swap, folder.used_pixels) for swap in character.ramp_swaps]
    folder.add_json("spriteSettings.json", _without_empty({"pivots": folder.pivots, "palettes": palettes}))
    logic = {
        "displayName": character.display_name,
        **({"isPlayable": True} if playable else {}),
        "entityType": character.entity_type,
        "walkSpeed": character.walk_speed,
        "jumpForce": character.jump_force,
        **character.extra_logic,
        "globalCombatBounds": combat_bounds(character.body_box, BODY_DEPTH),
        "animationsLogic": [_move_logic(move, character) if move else None for move in slots],
    }
    folder.add_json("logic.json", logic)
    folder.save(entities / character.folder)


def _render(body: Body, pose: Pose, effects: tuple[Effect, ...]) -> Sprite:
    skeleton = solve(body.physique, pose)
    sprite = body.render(skeleton)
    for effect in effects:
        effect.paint(sprite, skeleton)
    return sprite


def _animation(move: Move, body: Body, folder: EntityFolder) -> Json:
    frames = [
        {"imageId": folder.add_sprite(_render(body, frame.pose, frame.effects)), "duration": frame.ticks}
        for frame in move.frames
    ]
    return {"name": move.name, "frames": frames}


def _move_logic(move: Move, character: Character) -> Json:
    physique = character.body.physique
    return _without_empty(
        {
            "name": move.name,
            "duration": sum(frame.ticks for frame in move.frames),
            "hitboxes": hit_boxes(move.frames, physique),
            "bodyBoxes": body_boxes(move.frames, physique, character.body_box),
        }
    )


def _without_empty(fields: Json) -> Json:
    return {key: value for key, value in fields.items() if value != []}
