"""Copies compiled content into the flat C tables that worlds read."""

from libc.stdint cimport int32_t

NO_INDEX = NONE
ROLES = {
    "player": ROLE_PLAYER,
    "commoner": ROLE_COMMONER,
    "enemy": ROLE_ENEMY,
    "item": ROLE_ITEM,
    "effect": ROLE_EFFECT,
}
EFFECTS = {
    "set_impulse": EFFECT_SET_IMPULSE,
    "add_impulse": EFFECT_ADD_IMPULSE,
    "shift": EFFECT_SHIFT,
    "push_depth": EFFECT_PUSH_DEPTH,
    "health": EFFECT_HEALTH,
    "follow_on_hit": EFFECT_FOLLOW_ON_HIT,
    "sound": EFFECT_SOUND,
    "shake": EFFECT_SHAKE,
    "launch_item": EFFECT_LAUNCH_ITEM,
    "summon_enemy": EFFECT_SUMMON_ENEMY,
    "flip": EFFECT_FLIP,
    "weapon": EFFECT_WEAPON,
    "quake": EFFECT_QUAKE,
    "unsummon": EFFECT_UNSUMMON,
    "spawn": EFFECT_SPAWN,
    "spawn_on_screen": EFFECT_SPAWN_ON_SCREEN,
    "spawn_in_level": EFFECT_SPAWN_IN_LEVEL,
    "summon": EFFECT_SUMMON,
    "summon_on_screen": EFFECT_SUMMON_ON_SCREEN,
    "summon_in_level": EFFECT_SUMMON_IN_LEVEL,
    "jump": EFFECT_JUMP,
    "throw": EFFECT_THROW,
    "shoot": EFFECT_SHOOT,
    "toss": EFFECT_TOSS,
}
ITEM_KINDS = {"plain": ITEM_PLAIN, "goodie": ITEM_GOODIE, "weapon": ITEM_WEAPON, "container": ITEM_CONTAINER}
SIDES = {None: SIDE_ANY, "front": SIDE_FRONT, "back": SIDE_BACK}
AI_COLUMN_COUNT = AI_COLUMNS
AXES = {"x": AXIS_X, "height": AXIS_HEIGHT, "depth": AXIS_DEPTH}
CUES = {
    "swing": CUE_SWING,
    "jump": CUE_JUMP,
    "land": CUE_LAND,
    "thud": CUE_THUD,
    "enemy_defeat": CUE_ENEMY_DEFEAT,
    "player_defeat": CUE_PLAYER_DEFEAT,
    "go": CUE_GO,
    "grab": CUE_GRAB,
    "throw": CUE_THROW,
    "pick_up": CUE_PICK_UP,
    "weapon_drop": CUE_WEAPON_DROP,
    "hit_heavy": CUE_HIT_HEAVY,
}

ctypedef fused Row:
    Attack
    Box
    Effect
    Animation
    Model
    Spawn
    Wave
    Layer
    Level
    Launch
    ThrowKey
    Throw
    Move
    AiRow
    Placement
    Area
    int32_t


cdef int store(ContentTables owner, Row** table, list rows) except -1:
    cdef Py_ssize_t index
    table[0] = <Row*>owner._allocate(len(rows) * sizeof(Row))
    for index in range(len(rows)):
        table[0][index] = rows[index]
    return 0


cdef int store_frames(ContentTables owner, Frames* frames, list rows) except -1:
    """Each row is a tuple in the order of the struct's columns."""
    cdef int32_t** columns = <int32_t**>frames
    cdef Py_ssize_t index, column, count = sizeof(Frames) // sizeof(int32_t*)
    cdef tuple row
    for column in range(count):
        columns[column] = <int32_t*>owner._allocate(len(rows) * sizeof(int32_t))
    for index in range(len(rows)):
        row = rows[index]
        assert len(row) == count
        for column in range(count):
            columns[column][index] = row[column]
    return 0


cdef class ContentTables:
    """Owns the tables. Each row is a dict with the fields of its struct; indices are trusted."""

    def __init__(self, rows):
        cdef Tables* tables = &self.tables
        self._blocks = []
        store(self, &tables.attacks, rows.attacks)
        store(self, &tables.bodies, rows.bodies)
        store(self, &tables.effects, rows.effects)
        store(self, &tables.animations, rows.animations)
        store(self, &tables.models, rows.models)
        store(self, &tables.spawns, rows.spawns)
        store(self, &tables.waves, rows.waves)
        store(self, &tables.layers, rows.layers)
        store(self, &tables.levels, rows.levels)
        store(self, &tables.launches, rows.launches)
        store(self, &tables.throw_keys, rows.throw_keys)
        store(self, &tables.throws, rows.throws)
        store(self, &tables.moves, rows.moves)
        store(self, &tables.ai_rows, rows.ai_rows)
        store(self, &tables.placements, rows.placements)
        store(self, &tables.pits, rows.pits)
        store(self, &tables.script_entries, rows.script_entries)
        store_frames(self, &tables.frames, rows.frames)
        tables.model_count = len(rows.models)
        tables.level_count = len(rows.levels)
        tables.names = self._strings(rows.names)
        tables.sound_names = self._strings(rows.sound_names)
        tables.sound_name_count = len(rows.sound_names)
        tables.body_spark = rows.body_spark
        for name, cue in CUES.items():
            tables.cues[cue] = rows.cues.get(name, NONE)

    cdef void* _allocate(self, size_t size) except NULL:
        cdef bytearray block = bytearray(size + 1)
        self._blocks.append(block)
        return <char*>block

    cdef char** _strings(self, list texts) except NULL:
        cdef char** strings = <char**>self._allocate(len(texts) * sizeof(char*))
        cdef bytes encoded
        for index, text in enumerate(texts):
            encoded = text.encode(errors="replace")
            self._blocks.append(encoded)
            strings[index] = encoded
        return strings
