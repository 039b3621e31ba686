"""The results of a game's tests as text, as JSON and as JUnit XML."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from xml.etree import ElementTree

from engine.testing.results import Result
from engine.testing.stage import OutputLine

MOST_LINES_SHOWN = 20
_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def nearby(file: str) -> str:
    """From the current folder, if it lies within, so that an editor can follow it."""
    path, here = Path(file), Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def output_text(line: OutputLine) -> str:
    return f"tick {line.tick}: {'warning: ' if line.kind == 'warning' else ''}{line.text}"


def failure_lines(result: Result) -> Iterator[str]:
    assert result.failure
    for index, spot in enumerate(result.failure.trace):
        place = f"{nearby(spot.file)}:{spot.line}"
        yield f"{place}: {result.failure.message}" if index == 0 else f"called from {place}"
        if spot.source:
            yield f"    {spot.source}"
    if not result.case.fault:
        yield f"at tick {result.ticks}, with seed {result.seed}"
    if shown := result.output[-MOST_LINES_SHOWN:]:
        yield "printed:" if shown == result.output else f"printed, the last {len(shown)} lines:"
        yield from (f"    {output_text(line)}" for line in shown)
    yield from (f"see {picture}" for picture in result.pictures)


def as_json(game: str, results: Sequence[Result]) -> dict[str, object]:
    failed = sum(result.failure is not None for result in results)
    tests = [
        {
            "file": nearby(result.case.asset.location),
            "line": result.case.line,
            "name": result.case.name,
            "seed": result.seed,
            "passed": result.failure is None,
            "ticks": result.ticks,
            "failure": result.failure
            and {
                "message": result.failure.message,
                "trace": [spot._asdict() | {"file": nearby(spot.file)} for spot in result.failure.trace],
            },
            "output": [line._asdict() for line in result.output],
            "pictures": result.pictures,
        }
        for result in results
    ]
    return {"game": game, "passed": len(results) - failed, "failed": failed, "tests": tests}


def _element(parent: ElementTree.Element, tag: str, text: str = "", **fields: object) -> ElementTree.Element:
    attributes = {key: _NOT_IN_XML.sub("?", str(value)) for key, value in fields.items()}
    element = ElementTree.SubElement(parent, tag, attributes)
    element.text = _NOT_IN_XML.sub("?", text)
    return element


def as_junit(game: str, results: Sequence[Result], names_seeds: bool) -> bytes:
    root = ElementTree.Element("testsuites")
    for asset, group in groupby(results, lambda result: result.case.asset):
        of_file = list(group)
        suite = _element(
            root,
            "testsuite",
            name=f"{game}/{asset.path}",
            tests=len(of_file),
            failures=sum(result.failure is not None for result in of_file),
            errors=0,
            time=f"{sum(result.seconds for result in of_file):.3f}",
        )
        for result in of_file:
            case = _element(
                suite,
                "testcase",
                classname=f"{game}.{asset.path[: -len('.lua')].replace('/', '.')}",
                name=result.case.name + (f" (seed {result.seed})" if names_seeds else ""),
                file=nearby(asset.location),
                line=result.case.line,
                time=f"{result.seconds:.3f}",
            )
            if result.failure:
                _element(case, "failure", "\n".join(failure_lines(result)), message=result.failure.message)
            if result.output:
                _element(case, "system-out", "\n".join(map(output_text, result.output)))
    ElementTree.indent(root)
    document: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return document + b"\n"
