"""An animation's frame data, as numbers and as the words that tables and pictures show."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from engine.viewer.subject import Cel, Clip, Hit, Subject

Phase = Literal["plain", "startup", "active", "gap", "recovery"]

_SIGNS = {
    "KD": "KD knocks down.",
    "(": "(n) is a gap between hits.",
    "/": "a/b: the boxes of one hit differ.",
    "[": "[n] misses one who is still immune from the hit before.",
}


class FrameData(NamedTuple):
    """A number is None where it does not apply, or where a frame that stays for ever leaves it open."""

    total: int | None
    startup: int | None
    """Ticks before the first that hits, launches or releases."""
    recovery: int | None
    """Ticks after the last."""
    reach: int | None
    reach_behind: int | None
    travel: int


def _action(clip: Clip) -> tuple[int, int] | None:
    """From the first tick of its business to just after the last. A release takes no time."""
    spans = [(hit.start, hit.end) for hit in clip.hits]
    spans += [(each.tick, each.tick) for each in clip.launches if each.damage is not None]
    if clip.throw and not spans:
        spans.append((clip.throw.release, clip.throw.release))
    return (min(start for start, _ in spans), max(end for _, end in spans)) if spans else None


def _holds(clip: Clip, start: int, end: int) -> bool:
    return any(cel.is_held and start <= cel.start < end for cel in clip.cels)


def frame_data(clip: Clip) -> FrameData:
    action, is_open = _action(clip), _holds(clip, 0, clip.ticks)
    return FrameData(
        total=None if is_open else clip.ticks,
        startup=action[0] if action and not _holds(clip, 0, action[0]) else None,
        recovery=max(clip.ticks - action[1], 0) if action and not is_open else None,
        reach=max((hit.reach for hit in clip.hits), default=None),
        reach_behind=max((hit.reach_behind for hit in clip.hits), default=None),
        travel=round(clip.cels[-1].spots[-1].x),
    )


def phase_at(clip: Clip, tick: int) -> Phase:
    if (action := _action(clip)) is None:
        return "plain"
    if any(hit.start <= tick < hit.end for hit in clip.hits):
        return "active"
    return "startup" if tick < action[0] else "gap" if tick < action[1] else "recovery"


def phase_of(clip: Clip, cel: Cel) -> Phase:
    return phase_at(clip, cel.start)


def damage_text(damage: int, knocks_down: bool) -> str:
    return f"{damage} KD" if knocks_down else str(damage)


def _hit_text(hit: Hit) -> str:
    text = "/".join(damage_text(*each) for each in hit.damages)
    return text if hit.times else f"[{text}]"


def _damage_text(clip: Clip) -> str:
    runs = [
        (text, sum(max(hit.times, 1) for hit in hits)) for text, hits in groupby(clip.hits, key=_hit_text)
    ]
    parts = [text if count == 1 else f"{text} x{count}" for text, count in runs]
    return ", ".join(parts + ([f"{clip.throw.damage} on landing"] if clip.throw else []))


def _active_text(clip: Clip) -> str:
    """`3 (6) 4` is three active ticks, a gap of six, and four more. `x5` repeats what is before it."""

    def length(start: int, end: int) -> str:
        return "held" if _holds(clip, start, end) else str(end - start)

    beats = [
        length(hit.start, hit.end) + (f" ({length(hit.end, after.start)})" if after.start > hit.end else "")
        for hit, after in pairwise((*clip.hits, *clip.hits[-1:]))
    ]
    parts = []
    for beat, run in groupby(beats):
        count = len(list(run))
        parts += [f"{beat} x{count}"] if count > 2 else [beat] * count
    return ", ".join(parts).replace("), ", ") ")


def _reach_text(clip: Clip, data: FrameData) -> str:
    """A box that only covers the attacker's own back is not worth a mention."""
    if data.reach is None or data.reach_behind is None:
        return ""
    back = max((-box.x_min for cel in clip.cels for box in cel.bodies), default=0)
    if data.reach_behind <= back:
        return str(data.reach)
    return f"{data.reach}, " * (data.reach > 0) + f"{data.reach_behind} behind"


def _notes(clip: Clip, data: FrameData) -> Iterator[str]:
    if clip.throw:
        yield f"throw, released at {clip.throw.release}"
    for (name, damage, knocks_down), run in groupby(clip.launches, lambda launch: launch[1:]):
        ticks = ", ".join(str(launch.tick) for launch in run)
        if damage is None:
            yield f"spawns {name} at {ticks}"
        else:
            yield f"launches {name} ({damage_text(damage, knocks_down)}) at {ticks}"
    if data.travel:
        yield f"moves {data.travel} px"
    if clip.follow_up is not None:
        yield f"on hit: {clip.follow_up}"
    if clip.remark:
        yield clip.remark
    if clip.loop and len(clip.cels) > 1:
        yield "loops"
    if clip.is_scripted:
        yield "scripted"


def describe(clip: Clip) -> dict[str, str]:
    """The text of each column, by its heading; empty where there is nothing to say."""
    data = frame_data(clip)
    startup, recovery = ("" if each is None else str(each) for each in (data.startup, data.recovery))
    return {
        "Total": "held" if data.total is None else str(data.total),
        "Start-up": startup,
        "Active": _active_text(clip),
        "Recovery": recovery,
        "Damage": _damage_text(clip),
        "Reach": _reach_text(clip, data),
        "Notes": "; ".join(_notes(clip, data)),
    }


def units(subject: Subject) -> str:
    return f"Times are ticks, {subject.tick_rate} a second. Reach is pixels from where the feet began."


def notation(subject: Subject) -> str:
    """Explains the signs that its columns use."""
    text = " ".join(describe(clip)[column] for clip in subject.clips for column in ("Active", "Damage"))
    return " ".join(meaning for sign, meaning in _SIGNS.items() if sign in text)


def _cel_json(cel: Cel) -> dict[str, object]:
    def edges(box: tuple[int, ...]) -> dict[str, int]:
        names = ("x_min", "x_max", "height_min", "height_max", "depth_min", "depth_max")
        return dict(zip(names, box, strict=False))

    return {
        "frame": cel.number,
        "start": cel.start,
        "ticks": None if cel.is_held else cel.ticks,
        "picture": cel.source and cel.source._asdict(),
        "bodies": [edges(box) for box in cel.bodies],
        "attacks": [{**edges(box), "damage": damage, "knockdown": fells} for box, damage, fells in cel.blows],
        "weapon": cel.grip and {"x": cel.grip[0], "height": cel.grip[1]},
    }


def _clip_json(clip: Clip) -> dict[str, object]:
    hits = [
        {
            "start": hit.start,
            "ticks": None if _holds(clip, hit.start, hit.end) else hit.ticks,
            "damage": hit.damages[0][0],
            "knockdown": hit.damages[0][1],
            "reach": hit.reach,
            "reach_behind": hit.reach_behind,
            "times": hit.times,
        }
        for hit in clip.hits
    ]
    launches = [
        {"tick": tick, "name": name, "damage": damage, "knockdown": fells}
        for tick, name, damage, fells in clip.launches
    ]
    return {
        "slot": clip.slot,
        "name": clip.name,
        **frame_data(clip)._asdict(),
        "hits": hits,
        "throw": clip.throw and clip.throw._asdict(),
        "launches": launches,
        "on_hit": clip.follow_up,
        "loops": bool(clip.loop),
        "scripted": clip.is_scripted,
        "frames": [_cel_json(cel) for cel in clip.cels],
    }


def as_json(subject: Subject) -> dict[str, object]:
    return {
        "entity": subject.name,
        "game": subject.game,
        "tick_rate": subject.tick_rate,
        "palettes": subject.palette_count,
        "animations": [_clip_json(clip) for clip in subject.clips],
    }
