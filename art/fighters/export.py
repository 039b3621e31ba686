"""Renders a character's moves into an entity folder."""

from dataclasses import replace
from pathlib import Path

from art.fighters.body import Body
from art.fighters.boxes import BODY_DEPTH, HIT_DEPTH, body_boxes, combat_bounds, hit_boxes
from art.fighters.entity_folder import EntityFolder, crop
from art.fighters.grappling import grappling_moves
from art.fighters.logic import Json
from art.fighters.moves import Character, EntityType, Frame, Move, Projectile
from art.fighters.palette import Sprite, colour_swap, own_ramps
from art.fighters.rig import solve
from art.fighters.weapons import CARRYING_SLOTS

PLAYER_TIMING = {"jumpDelayFrames": 4, "comboRepetitions": 2, "grabComboRepetitions": 2, "chargeDelay": 50}


def export_character(character: Character, entities: Path) -> None:
    with own_ramps(character.ramps, character.shiny):
        for projectile in character.projectiles:
            _projectile_folder(projectile).save(entities / projectile.folder)
        _character_folder(character).save(entities / character.folder)


def render(body: Body, frame: Frame) -> Sprite:
    skeleton = solve(body.physique, frame.pose)
    sprite = body.render(skeleton)
    for effect in frame.effects:
        effect.paint(sprite, skeleton)
    return sprite[:, :: frame.pose.facing]


def slots_of(character: Character) -> list[Move | None]:
    player = character.entity_type is EntityType.PLAYER
    moves = {**grappling_moves(character.body.physique, player=player), **character.moves}
    # An enemy's slots from 26 up are attacks of its own, which say how they hold a weapon.
    for slot in CARRYING_SLOTS:
        if (move := moves.get(slot)) and (player or slot < 26):
            frames = [replace(frame, grip=frame.grip or character.carry) for frame in move.frames]
            moves[slot] = move._replace(frames=frames)
    return [moves.get(slot) for slot in range(max(moves) + 1)]


def _character_folder(character: Character) -> EntityFolder:
    folder, slots = EntityFolder(), slots_of(character)
    animations = [_animation(move, character.body, folder) if move else None for move in slots]
    folder.add_json("animations.json", {"animations": animations})
    folder.add_image("portrait.png", character.head.view("portrait"))

    playable = character.entity_type is EntityType.PLAYER
    if playable and (standing := slots[0]):
        folder.add_image("preview.png", crop(render(character.body, standing.frames[0]))[0])

    palettes = [colour_swap(swap, folder.used_pixels) for swap in character.ramp_swaps]
    folder.add_json("spriteSettings.json", _without_empty({"pivots": folder.pivots, "palettes": palettes}))
    logic = {
        "displayName": character.display_name,
        **({"isPlayable": True} if playable else {}),
        "entityType": character.entity_type,
        "walkSpeed": character.walk_speed,
        "jumpForce": character.jump_force,
        **(PLAYER_TIMING if playable else {}),
        **({"canUseWeapons": True} if character.carry else {}),
        **character.extra_logic,
        "aiMoves": [move.as_json() for move in character.ai_moves],
        "aiData": character.temperament.table(character.walk_speed) if character.temperament else [],
        "globalCombatBounds": combat_bounds(character.body_box, BODY_DEPTH),
        "animationsLogic": [_move_logic(move, character) if move else None for move in slots],
    }
    folder.add_json("logic.json", _without_empty(logic))
    return folder


def _projectile_folder(projectile: Projectile) -> EntityFolder:
    folder = EntityFolder()
    frames = [
        {"imageId": folder.add_sprite(each), "duration": projectile.ticks} for each in projectile.draw()
    ]
    folder.add_json("animations.json", {"animations": [{"name": "Flying", "frames": frames}]})
    folder.add_json("spriteSettings.json", {"pivots": folder.pivots})
    hit = {
        "frame": 0,
        "damage": projectile.damage,
        "knockDown": projectile.knock_down,
        "combatBounds": combat_bounds(projectile.box, HIT_DEPTH),
    }
    flying = {"name": "Flying", "duration": len(frames) * projectile.ticks, "hitboxes": [hit]}
    folder.add_json("logic.json", {"entityType": EntityType.ITEM, "animationsLogic": [flying]})
    return folder


def _animation(move: Move, body: Body, folder: EntityFolder) -> Json:
    frames = []
    for frame in move.frames:
        entry: Json = {"imageId": folder.add_sprite(render(body, frame)), "duration": frame.ticks}
        if frame.grip:
            entry["weapon"] = frame.grip.overlay(solve(body.physique, frame.pose))
        frames.append(entry)
    return {"name": move.name, "frames": frames}


def _move_logic(move: Move, character: Character) -> Json:
    physique = character.body.physique
    return _without_empty(
        {
            "name": move.name,
            "duration": sum(frame.ticks for frame in move.frames),
            "hitboxes": hit_boxes(move.frames, physique),
            "bodyBoxes": body_boxes(move.frames, physique, character.body_box),
            "nativeEvents": list(move.events),
            **({"throwLogic": move.throw.as_json()} if move.throw else {}),
        }
    )


def _without_empty(fields: Json) -> Json:
    return {key: value for key, value in fields.items() if value != []}
