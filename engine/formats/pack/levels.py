"""Builds levels from `Levels/*.json`."""

from engine.content.definitions import PIXEL, Area, Layer, Level, Placement, Spawn, Wave
from engine.content.files import Asset
from engine.content.images import Picture
from engine.formats.pack import schema
from engine.formats.pack.documents import Cursor
from engine.formats.pack.entities import Cast
from engine.formats.pack.events import RAW_IDS_A_SLOT, to_raw
from engine.formats.pack.packs import Pack, Shelf

NEAR_DEPTH = 216
WEAPONS_BY_INTRODUCTION = {3: "Knife", 4: "Pipe"}


def _pit(pit: schema.Pit, cursor: Cursor) -> Area:
    if pit.x_min > pit.x_max or pit.depth_min > pit.depth_max:
        cursor.error("this pit has a minimum above its maximum; swap them")
    return Area(pit.x_min, pit.x_max, pit.depth_min, pit.depth_max)


class LevelReader:
    def __init__(self, shelf: Shelf, cast: Cast, pack: Pack) -> None:
        self._shelf = shelf
        self._cast = cast
        self._pack = pack
        self._pictures: set[Picture] = set()

    def read(self, asset: Asset) -> Level | None:
        self._shelf.allowances.levels.spend(1, asset.location)
        document = self._pack.document(asset, schema.Level)
        if document is None:
            return None
        level, cursor = document.data, document.cursor
        name = asset.path[len("Levels/") : -len(".json")]
        layers = (self._layer(layer, cursor / "layers" / index) for index, layer in enumerate(level.layers))
        items = (self._placement(item, cursor / "items" / index) for index, item in enumerate(level.items))
        return Level(
            name=name,
            display_name=level.display_name or name,
            length=level.length,
            far_depth=level.far_wall,
            near_depth=NEAR_DEPTH,
            start_x=level.start_x,
            start_depth=level.start_y,
            clock=level.clock,
            waves=self._waves(level, cursor / "waves"),
            layers=tuple(filter(None, layers)),
            placements=tuple(filter(None, items)),
            pits=tuple(_pit(pit, cursor / "pits" / index) for index, pit in enumerate(level.pits)),
            music=self._music(level.music, cursor / "music"),
            boss_music=self._music(level.boss_music, cursor / "bossMusic"),
        )

    def _music(self, path: str | None, cursor: Cursor) -> Asset | None:
        if path is None:
            return None
        asset = self._shelf.find(path, self._pack)
        if asset is None:
            cursor.warning(
                f"there is no {path}, so the level has no music; give a path from the pack's folder"
            )
        elif fault := self._shelf.blame_sound(asset):
            cursor.warning(fault)
        return self._shelf.playable(asset)

    def _layer(self, layer: schema.LevelLayer, cursor: Cursor) -> Layer | None:
        asset = self._shelf.find(layer.image, self._pack)
        if asset is None:
            (cursor / "image").error(f"there is no {layer.image}; give a path from the pack's folder")
            return None
        picture = self._shelf.picture(asset, cursor / "image")
        if picture is None:
            return None
        if picture not in self._pictures:
            self._pictures.add(picture)
            self._shelf.allowances.pixels_drawn.spend(self._shelf.pixels_in(picture), cursor.lines.file)
        parallax, drift = to_raw(layer.parallax, PIXEL), to_raw(layer.drift, PIXEL)
        return Layer(picture, layer.x, layer.y, parallax, drift, layer.repeat, layer.foreground)

    def _waves(self, level: schema.Level, cursor: Cursor) -> tuple[Wave, ...]:
        waves: list[Wave] = []
        for index, wave in enumerate(level.waves):
            at = cursor / index / "at"
            if wave.at > level.length:
                at.error(f"'at' is {wave.at}, past the level's length of {level.length}; lower it")
            elif waves and wave.at < waves[-1].at:
                at.error(f"'at' is {wave.at}, before the previous wave's {waves[-1].at}; list waves in order")
            spawns = (
                self._spawn(enemy, cursor / index / "enemies" / number)
                for number, enemy in enumerate(wave.enemies)
            )
            waves.append(Wave(wave.at, wave.lock, tuple(filter(None, spawns))))
        return tuple(waves)

    def _placement(self, item: schema.LevelItem, cursor: Cursor) -> Placement | None:
        key = self._cast.find(item, self._pack, cursor, ("item",))
        contents = None
        if item.contained_item_entity_name:
            inside = schema.EntityReference.model_construct(
                pack_name=item.contained_item_pack_name, entity_name=item.contained_item_entity_name
            )
            contents = self._cast.find(inside, self._pack, cursor / "containedItemEntityName", ("item",))
        if key is None:
            return None
        slot = item.animation // RAW_IDS_A_SLOT
        return Placement(
            key, item.pos_x, item.pos_y, item.status, item.mode, slot, contents, item.for_two_players
        )

    def _spawn(self, enemy: schema.EnemySpawn, cursor: Cursor) -> Spawn | None:
        key = self._cast.find(enemy, self._pack, cursor, ("commoner", "enemy"))
        if key is None:
            return None
        model = self._cast.models[key]
        palette = enemy.palette or int(enemy.use_alternative_palette)
        if palette > len(model.palettes):
            if self._pack is self._shelf.game:
                (cursor / "palette").warning(
                    f"'{model.name}' has no palette {palette} and keeps its own colours; "
                    "add it to 'palettes' in spriteSettings.json"
                )
            palette = 0
        return Spawn(
            model=key,
            x=enemy.pos_x,
            depth=enemy.pos_y,
            health_code=enemy.health,
            aggressiveness=enemy.enemy_agressiveness,
            trigger=enemy.trigger_type,
            argument=enemy.trigger_argument,
            minimum_difficulty=enemy.minimum_difficulty,
            minimum_players=enemy.minimum_players,
            palette=palette,
            score=enemy.death_score,
            boss=enemy.use_boss_slot,
            introduction=enemy.introduction_type,
            weapon=WEAPONS_BY_INTRODUCTION.get(enemy.introduction_type),
        )
