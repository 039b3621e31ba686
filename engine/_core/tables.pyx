"""Copies compiled content into the flat C tables that worlds read."""

from libc.stdint cimport int32_t

NO_INDEX = NONE
ROLES = {
    "player": ROLE_PLAYER,
    "commoner": ROLE_COMMONER,
    "enemy": ROLE_ENEMY,
    "prop": ROLE_PROP,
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
}
AXES = {"x": AXIS_X, "height": AXIS_HEIGHT, "depth": AXIS_DEPTH}
CUES = {
    "swing": CUE_SWING,
    "jump": CUE_JUMP,
    "land": CUE_LAND,
    "thud": CUE_THUD,
    "enemy_defeat": CUE_ENEMY_DEFEAT,
    "player_defeat": CUE_PLAYER_DEFEAT,
    "go": CUE_GO,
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


cdef int store(ContentTables owner, Row** table, list rows) except -1:
    cdef Py_ssize_t index
    table[0] = <Row*>owner._allocate(len(rows) * sizeof(Row))
    for index in range(len(rows)):
        table[0][index] = rows[index]
    return 0


cdef class ContentTables:
    """Owns the tables. Each row is a dict with the fields of its struct; indices are trusted."""

    def __init__(self, rows):
        cdef Tables* tables = &self.tables
        cdef Frames* frames = &tables.frames
        cdef bytes encoded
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
        tables.model_count = len(rows.models)
        tables.level_count = len(rows.levels)

        frames.start = self._column(rows.frames, "start")
        frames.duration = self._column(rows.frames, "duration")
        frames.number = self._column(rows.frames, "number")
        frames.image = self._column(rows.frames, "image")
        frames.offset_x = self._column(rows.frames, "offset_x")
        frames.offset_y = self._column(rows.frames, "offset_y")
        frames.first_attack = self._column(rows.frames, "first_attack")
        frames.attack_count = self._column(rows.frames, "attack_count")
        frames.first_body = self._column(rows.frames, "first_body")
        frames.body_count = self._column(rows.frames, "body_count")
        frames.first_effect = self._column(rows.frames, "first_effect")
        frames.effect_count = self._column(rows.frames, "effect_count")

        tables.names = <char**>self._allocate(len(rows.names) * sizeof(char*))
        for index, name in enumerate(rows.names):
            encoded = name.encode(errors="replace")
            self._blocks.append(encoded)
            tables.names[index] = encoded
        for name, cue in CUES.items():
            tables.cues[cue] = rows.cues.get(name, NONE)

    cdef void* _allocate(self, size_t size) except NULL:
        cdef bytearray block = bytearray(size + 1)
        self._blocks.append(block)
        return <char*>block

    cdef int32_t* _column(self, list rows, str name) except NULL:
        cdef int32_t* column = <int32_t*>self._allocate(len(rows) * sizeof(int32_t))
        cdef Py_ssize_t index
        for index in range(len(rows)):
            column[index] = rows[index][name]
        return column
