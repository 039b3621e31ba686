"""A damaged or extreme pack either plays and passes through `check`, or is refused with a file and line.

BELTLINE_PACK_MUTATIONS sets the number of rounds of each kind.
"""

import copy
import json
import os
import random
import re
from contextlib import suppress
from pathlib import Path

import pytest
from pack_kit import SAMPLE, furnish, sample
from pydantic import ValidationError

import engine
from engine.authoring.schemas import FILES, schema_for
from engine.formats.pack.record import Record
from engine.lint import survey
from engine.viewer import study
from engine.viewer.framedata import as_json

from workshop import WarmWorkshop

ROUNDS = int(os.environ.get("BELTLINE_PACK_MUTATIONS", "6"))

BOUNDS = (0, 1, 2, 3, 4, 8, 16, 29, 99, 120, 216, 255, 320, 1000, 1023, 32000, 32767, 65535, 2_000_000, 2**30)
NUMBERS = (*BOUNDS, *(-each for each in BOUNDS), 0.01, 0.5, 5e-324, 1e-300)
NAMES = ("Thug", "Hero", "Apple", "Crate", "BigHit", "Test", "Classic", "back", "Knife", "falling", "jumping")
EVENTS = (
    *({"type": kind} for kind in ("VelocityEvent", "PositionOffsetEvent", "ShakeEvent", "AccelerationEvent")),
    {"type": "SpawnEnemyEvent", "entityName": "Thug"},
    {"type": "SpawnItemEvent", "entityName": "Crate"},
)
FITTING = (*NUMBERS, *NAMES, True, False, None, {}, [], [{}], [[]], *([event] for event in EVENTS))
ODD = (
    *FITTING,
    2**31,
    2**64,
    1e308,
    float("nan"),
    float("inf"),
    "",
    "7",
    "..",
    "\0",
    "\ud800",
    "\x1b[2J",
    [None],
)
TOKENS = (
    *"{}[]:,\"\\'\n\0\xa0\u201c",
    "//",
    "/*",
    "*/",
    "null",
    "-",
    "1e999",
    "9" * 5000,
    "[" * 40,
    '"type":',
)


def places_in(value):
    """Every holder and key."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places_in(value[key])


def fields_in(record, data):
    """The same for every field that the data may have, whether or not it does."""
    if isinstance(record, list):
        for pair in zip(record, data, strict=True):
            yield from fields_in(*pair)
    elif isinstance(record, Record):
        for name, info in type(record).model_fields.items():
            yield data, info.alias
            if data.get(info.alias):
                yield from fields_in(getattr(record, name), data[info.alias])


def text_of(data):
    return json.dumps(data, indent=1)


def with_extremes(dice):
    """Many changes, each of which the schema allows, so that most of these get to play."""
    files = sample()
    for path in dice.sample(sorted(files), 3):
        kind = FILES[schema_for(path)][1]
        record = kind.model_validate(files[path])
        for _ in range(dice.choice((5, 40))):
            changed = copy.deepcopy(files[path])
            holder, key = dice.choice(list(fields_in(record, changed)))
            holder[key] = copy.deepcopy(dice.choice(FITTING))
            with suppress(ValidationError):
                record, files[path] = kind.model_validate(changed, strict=True), changed
    return {path: text_of(data).encode() for path, data in files.items()}


def with_odd_values(dice):
    data = sample()[path := dice.choice(sorted(SAMPLE))]
    for _ in range(dice.randint(1, 3)):
        places = list(places_in(data))
        (holder, key), (other, other_key) = dice.choice(places), dice.choice(places)
        holder[key] = copy.deepcopy(dice.choice((dice.choice(ODD), other[other_key], [holder[key]] * 70)))
    return {path: text_of(data).encode()}


def with_odd_tokens(dice):
    tokens = re.findall(r'"[^"]*"|[\w.-]+|\s+|.', text_of(SAMPLE[path := dice.choice(sorted(SAMPLE))]))
    for _ in range(dice.randint(1, 3)):
        at = dice.randrange(len(tokens))
        options = ("", dice.choice(TOKENS), dice.choice(tokens), tokens[at].swapcase(), f'"{tokens[at]}"')
        tokens[at] = dice.choice(options) + tokens[at] * (dice.random() < 0.2)
    return {path: "".join(tokens).encode()}


def with_odd_bytes(dice):
    encoding = dice.choice(("utf-8", "utf-8", "utf-16"))
    content = bytearray(text_of(SAMPLE[path := dice.choice(sorted(SAMPLE))]).encode(encoding))
    for _ in range(dice.randint(1, 3)):
        at = dice.randrange(len(content) + 1)
        content[at : at + dice.choice((0, 1, 1, 9, 9999))] = dice.randbytes(dice.randint(0, 2))
    return {path: bytes(content)}


def has_a_place(fault):
    file = Path(fault.file)
    return file.is_file() and 1 <= fault.line <= 1 + sum(map(file.read_bytes().count, b"\r\n"))


def plays_or_is_refused(pack):
    """Whether it played."""
    checked = survey(str(pack.root)).diagnostics
    assert all(map(has_a_place, checked)), checked
    if any(each.severity == "error" for each in checked):
        with pytest.raises(engine.ContentError) as refusal:
            pack.load()
        assert all(map(has_a_place, refusal.value.diagnostics))
        return False
    game = pack.load()
    world, bot = game.start(seed=1), engine.Bot()
    for _ in range(4):
        for _ in range(50):
            world.step(bot.buttons(world))
        assert world.render().shape == (224, 400, 3)
    for name in ("Hero", "Thug"):
        json.dumps(as_json(study(game, name)), allow_nan=False)
    return True


@pytest.fixture(scope="module")
def bench(tmp_path_factory, little_classic):
    return furnish(WarmWorkshop(tmp_path_factory.mktemp("mutated") / "Test"))


def rewrite(pack, changed):
    for path, data in SAMPLE.items():
        pack.write(path, changed.get(path, data))


@pytest.mark.parametrize("mutate", [with_extremes, with_odd_values, with_odd_tokens, with_odd_bytes])
@pytest.mark.reported("chain_crashes")
def test_a_mutated_pack_plays_or_is_refused_with_a_place(bench, mutate):
    outcomes = set()
    for seed in range(ROUNDS):
        rewrite(bench, mutate(random.Random(seed)))
        try:
            outcomes.add(plays_or_is_refused(bench))
        except Exception as error:
            error.add_note(f"with seed {seed}; the pack is in {bench.root}")
            raise
    assert (mutate is with_extremes) in outcomes
