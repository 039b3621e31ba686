"""Builds models from entity folders."""

from engine.content.definitions import PIXEL, Model
from engine.formats.pack import schema
from engine.formats.pack.animations import AnimationReader, box_of
from engine.formats.pack.events import RAW_PER_UNIT, to_raw
from engine.formats.pack.lineage import Genealogy, Lineage
from engine.formats.pack.packs import Pack, Shelf

ROLES_BY_ENTITY_TYPE = ("player", "commoner", "enemy", "prop", "effect")
MAX_SCRIPTS = 64
QUAKE_TICKS = 63
"""What a quake effect of 1.0 lasts."""
SHADOW_MARGIN, MAX_SHADOW = 8, 80


def _key(pack: Pack, name: str) -> str:
    return f"{pack.root}/{name.lower()}"


def _role(logic: schema.Logic) -> str:
    if logic.entity_type is None:
        return "player" if logic.is_playable else "enemy"
    return ROLES_BY_ENTITY_TYPE[logic.entity_type]


def _palettes(lineage: Lineage) -> tuple[dict[int, int], ...]:
    palettes = next((each.palettes for each in lineage.sprite_settings if each.palettes is not None), [])
    return tuple({int(old[1:], 16): int(new[1:], 16) for old, new in swaps.items()} for swaps in palettes)


class Cast:
    """The models of a game, each built when it is first asked for."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._genealogy = Genealogy(shelf)
        self.models: dict[str, Model] = {}
        self.names: dict[str, str] = {}
        homes: dict[str, Pack] = {}
        for pack in shelf.search_order():
            for lower_name, name in pack.entity_names.items():
                if homes.setdefault(lower_name, pack) is pack:
                    self.names[name] = _key(pack, name)
        self._sparks = {name: _key(homes[name.lower()], name) for name in ("SmallHit", "BigHit")}
        for name, pack in homes.items():
            self.add(pack, name)

    def add(self, pack: Pack, name: str) -> str | None:
        """Returns the model's key, or None if its files are at fault."""
        key = _key(pack, name)
        if key not in self.models:
            lineage = self._genealogy.lineage(pack, name)
            if lineage is None:
                return None
            self.models[key] = self._build(lineage)
        return key

    def _build(self, lineage: Lineage) -> Model:
        own, logic = lineage[0], lineage.logic
        role = _role(logic)
        if role == "prop":
            cursor = lineage.owner_of("entity_type").logic.cursor / "entityType"
            cursor.warning("items are not supported by this version; this one cannot be hit or picked up")
        animations = AnimationReader(self._shelf, lineage, self._sparks).read_all()
        ai_script = self._shelf.script(logic.ai_script, own.pack, own.logic.cursor / "aiScript")
        if len({ai_script, *(each.script for each in animations if each)} - {None}) > MAX_SCRIPTS:
            own.logic.cursor.error(f"an entity may use at most {MAX_SCRIPTS} script files; merge some")
        portrait = lineage.find("portrait.png", "icon.png")
        if portrait is not None:
            self._shelf.picture(portrait, own.logic.cursor)
        body = box_of(logic.global_combat_bounds)
        return Model(
            name=own.name,
            display_name=logic.display_name or own.name,
            role=role,
            # An enemy built on a fighter is not offered to players unless it says so itself.
            playable=logic.is_playable and (role == "player" or own.logic.data.is_playable),
            animations=animations,
            palettes=_palettes(lineage),
            shadow=min((body.x_max - body.x_min) // 2 + SHADOW_MARGIN, MAX_SHADOW) if body else 0,
            walk_speed=logic.walk_speed * PIXEL // 256,
            jump_impulse=to_raw(logic.jump_force, RAW_PER_UNIT),
            jump_delay=logic.jump_delay_frames,
            combo_repetitions=logic.combo_repetitions,
            quake=round(logic.knocked_down_quake_effect * QUAKE_TICKS),
            ai_script=ai_script,
            portrait=portrait,
        )
