"""Builds models from entity folders."""

from collections.abc import Sequence

from engine.content.definitions import PIXEL, FighterTraits, ItemTraits, Model
from engine.content.files import Asset
from engine.content.images import Picture
from engine.formats.pack import schema
from engine.formats.pack.animations import AnimationReader
from engine.formats.pack.boxes import global_body
from engine.formats.pack.documents import Cursor
from engine.formats.pack.events import RAW_PER_UNIT, to_raw
from engine.formats.pack.identities import FIGHTERS, ITEMS, perceive
from engine.formats.pack.lineage import Genealogy, Lineage, pack_with_entity
from engine.formats.pack.links import Links
from engine.formats.pack.packs import Pack, Shelf
from engine.formats.pack.temperament import ai_moves, ai_rows

ROLES_BY_ENTITY_TYPE = ("player", "commoner", "enemy", "item", "effect")
ENGINE_EFFECTS = ("SmallHit", "BigHit", "Explosion")
MAX_SCRIPTS = 64
QUAKE_TICKS = 63
"""What a quake effect of 1.0 lasts."""
SHADOW_MARGIN, MAX_SHADOW, PICK_UP_SHADOW = 8, 80, 10


def _key(pack: Pack, name: str) -> str:
    return f"{pack.root}/{name.lower()}"


def role_of(lineage: Lineage) -> str:
    """What references a Classic item is one, whatever its entityType."""
    logic = lineage.logic
    if any(name in ITEMS for name in lineage.classic_names):
        return "item"
    if logic.entity_type is None:
        return "player" if logic.is_playable else "enemy"
    return ROLES_BY_ENTITY_TYPE[logic.entity_type]


def _palettes(lineage: Lineage) -> tuple[dict[int, int], ...]:
    palettes = next((each.palettes for each in lineage.sprite_settings if each.palettes is not None), [])
    return tuple({int(old[1:], 16): int(new[1:], 16) for old, new in swaps.items()} for swaps in palettes)


class Cast:
    """The models of the game and of Classic, and those of other packs that their files name."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._genealogy = Genealogy(shelf)
        self.models: dict[str, Model] = {}
        self.names: dict[str, str] = {}
        self._links = Links(shelf, self.names, self._find)
        homes: dict[str, Pack] = {}
        for pack in shelf.search_order():
            for lower_name, name in pack.entity_names.items():
                if homes.setdefault(lower_name, pack) is pack:
                    self.names[self._spelling(name)] = _key(pack, name)
        self._lineages: dict[str, Lineage | None] = {}
        self._waiting: dict[str, Lineage] = {}
        for name, pack in homes.items():
            self._enrol(pack, name)
        self._build_waiting()

    def find(
        self, reference: schema.EntityReference, origin: Pack, cursor: Cursor, roles: tuple[str, ...]
    ) -> str | None:
        """The key of the model that a file names, or None if something is at fault."""
        key = self._find(reference, origin, cursor, roles)
        self._build_waiting()
        return key

    def _find(
        self, reference: schema.EntityReference, origin: Pack, cursor: Cursor, roles: tuple[str, ...]
    ) -> str | None:
        """Only enrols the model, since entities may spawn each other."""
        packs = self._shelf.search_order(origin)
        if reference.pack_name:
            named = self._shelf.resolve(reference.pack_name, origin, cursor / "packName")
            if named is None:
                return None
            packs = [named]
        pack = pack_with_entity(self._shelf, reference.entity_name, packs, cursor / "entityName")
        lineage = self._enrol(pack, reference.entity_name) if pack else None
        if lineage is None:
            return None
        if role_of(lineage) not in roles:
            types = " or ".join(str(ROLES_BY_ENTITY_TYPE.index(role)) for role in roles)
            (cursor / "entityName").error(
                f"'{lineage[0].name}' is not an {roles[-1]}; give it 'entityType' {types}"
            )
            return None
        return _key(lineage[0].pack, lineage[0].name)

    def _spelling(self, name: str) -> str:
        """One that replaces a Classic entity answers to Classic's spelling of the name."""
        return self._shelf.classic.entity_names.get(name.lower(), name)

    def _enrol(self, pack: Pack, name: str) -> Lineage | None:
        key = _key(pack, name)
        if key not in self._lineages:
            self._lineages[key] = lineage = self._genealogy.lineage(pack, name)
            if lineage is not None:
                self._waiting[key] = lineage
        return self._lineages[key]

    def _build_waiting(self) -> None:
        while self._waiting:
            key = next(iter(self._waiting))
            self.models[key] = self._build(self._waiting.pop(key))

    def _checked_picture(self, lineage: Lineage, *files: str) -> Asset | None:
        asset = lineage.find(*files)
        return asset if asset and self._shelf.picture(asset, lineage[0].logic.cursor) else None

    def _build(self, lineage: Lineage) -> Model:
        own, logic = lineage[0], lineage.logic
        role, name = role_of(lineage), self._spelling(own.name)
        if name in ENGINE_EFFECTS and role != "effect":
            (own.logic.cursor / "entityType").error(
                f"the engine plays '{name}' as an effect; give it 'entityType' 4"
            )
        animations, pictures, parts = self._shelf.reading.recall(
            ("animations", _key(own.pack, own.name)),
            self._links,
            lambda: AnimationReader(self._links, lineage).read_all(),
            [folder.contents for folder in lineage],
        )
        ai_script = self._shelf.script(logic.ai_script, own.pack, own.logic.cursor / "aiScript")
        if len({ai_script, *(each.script for each in animations if each)} - {None}) > MAX_SCRIPTS:
            own.logic.cursor.error(f"an entity may use at most {MAX_SCRIPTS} script files; merge some")
        item = perceive(lineage, ITEMS, ItemTraits())
        body = global_body(lineage)
        shadow = min((body.x_max - body.x_min) // 2 + SHADOW_MARGIN, MAX_SHADOW) if body else 0
        model = Model(
            name=name,
            display_name=logic.display_name or own.name,
            role=role,
            # An enemy built on a fighter is not offered to players unless it says so itself.
            playable=logic.is_playable
            and (role == "player" or (own.logic.data.is_playable and role not in ("item", "effect"))),
            animations=animations,
            palettes=_palettes(lineage),
            shadow=PICK_UP_SHADOW if item.kind in ("goodie", "weapon") else shadow,
            walk_speed=logic.walk_speed * PIXEL // 256,
            jump_impulse=to_raw(logic.jump_force, RAW_PER_UNIT),
            jump_delay=logic.jump_delay_frames,
            combo_repetitions=logic.combo_repetitions,
            quake=round(logic.knocked_down_quake_effect * QUAKE_TICKS),
            ai_script=ai_script,
            portrait=self._checked_picture(lineage, "portrait.png", "icon.png"),
            preview=self._checked_picture(lineage, "preview.png"),
            thrown_quake=round(logic.thrown_quake_effect * QUAKE_TICKS),
            run_speed=logic.run_speed * PIXEL // 256,
            grab_offset=(logic.front_grab_offset, logic.back_grab_offset),
            held_offset=(logic.held_front_grab_offset, logic.held_back_grab_offset),
            grab_repetitions=logic.grab_combo_repetitions,
            charge_delay=logic.charge_delay,
            uses_weapons=logic.can_use_weapons,
            moves=ai_moves(lineage, animations),
            ai_rows=ai_rows(lineage),
            fighter=perceive(lineage, FIGHTERS, FighterTraits()),
            item=item,
        )
        self._charge(model, pictures, parts, own.logic.cursor.lines.file)
        return model

    def _charge(self, model: Model, pictures: Sequence[Picture], parts: int, file: str) -> None:
        """Each entity has its own copy of every picture, in each of its palettes."""
        allowances, copies = self._shelf.allowances, 1 + len(model.palettes)
        rows = len(model.moves) + len(model.ai_rows) + sum(map(len, model.palettes))
        allowances.parts.spend(parts + rows + copies * len(pictures), file)
        portraits = map(Picture, filter(None, (model.portrait, model.preview)))
        pixels = copies * sum(map(self._shelf.pixels_in, pictures)) + sum(
            map(self._shelf.pixels_in, portraits)
        )
        allowances.pixels_drawn.spend(pixels, file)
