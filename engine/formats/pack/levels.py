"""Builds levels from `Levels/*.json`."""

from engine.content.definitions import PIXEL, Layer, Level, Spawn, Wave
from engine.content.files import Asset
from engine.formats.pack import schema
from engine.formats.pack.documents import Cursor, read_document
from engine.formats.pack.entities import Cast
from engine.formats.pack.events import to_raw
from engine.formats.pack.lineage import pack_with_entity
from engine.formats.pack.packs import Pack, Shelf

NEAR_DEPTH = 216


class LevelReader:
    def __init__(self, shelf: Shelf, cast: Cast, pack: Pack) -> None:
        self._shelf = shelf
        self._cast = cast
        self._pack = pack

    def read(self, asset: Asset) -> Level | None:
        document = read_document(asset, schema.Level, self._shelf.report)
        if document is None:
            return None
        level, cursor = document.data, document.cursor
        name = asset.path[len("Levels/") : -len(".json")]
        layers = (self._layer(layer, cursor / "layers" / index) for index, layer in enumerate(level.layers))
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
            music=self._music(level.music, cursor / "music") if level.music else None,
        )

    def _music(self, path: str, cursor: Cursor) -> Asset | None:
        asset = self._shelf.find(path, self._pack)
        if asset is None:
            cursor.warning(
                f"there is no {path}, so the level has no music; give a path from the pack's folder"
            )
        return self._shelf.playable(asset)

    def _layer(self, layer: schema.LevelLayer, cursor: Cursor) -> Layer | None:
        asset = self._shelf.find(layer.image, self._pack)
        if asset is None:
            (cursor / "image").error(f"there is no {layer.image}; give a path from the pack's folder")
            return None
        picture = self._shelf.picture(asset, cursor / "image")
        if picture is None:
            return None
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

    def _model_key(self, enemy: schema.EnemySpawn, cursor: Cursor) -> str | None:
        packs = self._shelf.search_order(self._pack)
        if enemy.pack_name:
            named = self._shelf.resolve(enemy.pack_name, self._pack, cursor / "packName")
            if named is None:
                return None
            packs = [named]
        pack = pack_with_entity(enemy.entity_name, packs, cursor / "entityName")
        return self._cast.add(pack, enemy.entity_name) if pack else None

    def _spawn(self, enemy: schema.EnemySpawn, cursor: Cursor) -> Spawn | None:
        key = self._model_key(enemy, cursor)
        if key is None:
            return None
        model = self._cast.models[key]
        if model.role not in ("commoner", "enemy"):
            (cursor / "entityName").error(f"'{model.name}' is not an enemy; give it 'entityType' 1 or 2")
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
            palette=palette,
            score=enemy.death_score,
            boss=enemy.use_boss_slot,
        )
