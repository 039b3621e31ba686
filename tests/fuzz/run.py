"""Fuzzes the targets with Atheris, each for a stated CPU time, and goes on past what it finds.

Inputs that reach new code are kept for the next run. Each distinct failure is saved with its traceback.
"""

import argparse
import os
import random
import re
import subprocess
import sys
import tempfile
import time
import traceback
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
SLOW_SECONDS = 5
"""Of CPU time for one input, with the fuzzer's probes in the code."""
HUNG_SECONDS = 120
WORD = re.compile(rb'"[^"\n]*"|[\w./#-]+|[^\s\w]')


def mutator(target, atheris):
    """Half of the changes to a text are to whole words and lines, which byte mutations seldom hit."""

    def mutate(data, longest, seed):
        dice = random.Random(seed)
        spans = [word.span() for word in WORD.finditer(data)] if target.words and seed % 2 else []
        if not spans:
            return atheris.Mutate(data, longest)
        start, end = dice.choice(spans)
        new = dice.choice(target.words)
        if target.commands and dice.random() < 0.6:
            start = end = data.rfind(b"\n", 0, start) + 1
            new = " ".join(
                [dice.choice(target.commands), *dice.choices(target.words, k=dice.randrange(9)), "\n"]
            )
        elif dice.random() < 0.3:
            end, new = start, f"{new} "
        return (data[:start] + new.encode() + data[end:])[:longest]

    return mutate


def fuzz(name, seconds, output):
    """Never returns."""
    import atheris

    sys.path += [str(TESTS), str(TESTS / "openbor")]
    # Left open, since the engine imports much of itself late.
    atheris.instrument_imports(include=["engine", "scripting"]).__enter__()
    from fuzz_targets import FOUND, TARGETS

    corpus, failures = output / "corpus" / name, output / "failures" / name
    for folder in (corpus, failures, output / "scratch"):
        folder.mkdir(parents=True, exist_ok=True)
    target = TARGETS[name](Path(tempfile.mkdtemp(dir=output / "scratch")))
    for number, seed in enumerate([*target.seeds(), *map(Path.read_bytes, (FOUND / name).glob("*"))]):
        (corpus / f"seed-{number}").write_bytes(seed)
        target(seed)
    deadline, count = time.process_time() + seconds, 0

    def keep(label, data, story):
        file = failures / label
        if not file.exists() or len(data) < file.stat().st_size:
            file.write_bytes(data)
            file.with_suffix(".txt").write_text(story, errors="backslashreplace")

    def attempt(data):
        nonlocal count
        count, began = count + 1, time.process_time()
        if began > deadline:
            print(f"{name}: {count:,} inputs in {seconds} s", flush=True)
            os._exit(0)
        try:
            target(data)
        except Exception as error:
            last = traceback.extract_tb(error.__traceback__)[-1]
            keep(
                f"{type(error).__name__}-{Path(last.filename).stem}-{last.lineno}",
                data,
                traceback.format_exc(),
            )
        if (spent := time.process_time() - began) > SLOW_SECONDS:
            keep("slow", data, f"{spent:.0f} s")

    options = [f"-max_len={target.longest}", f"-timeout={HUNG_SECONDS}", f"-artifact_prefix={failures}/"]
    atheris.Setup([name, *options, str(corpus)], attempt, custom_mutator=mutator(target, atheris))
    atheris.Fuzz()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", default=["model", "script", "pak", "zip", "bor", "replay"])
    parser.add_argument("--seconds", type=int, default=300)
    parser.add_argument("--output", type=Path, default=Path("build/fuzz"))
    parser.add_argument("--here", action="store_true", help="fuzz the first target in this process")
    options = parser.parse_args()
    if options.here:
        fuzz(options.targets[0], options.seconds, options.output)
    options.output.mkdir(parents=True, exist_ok=True)
    failures = []
    for name in options.targets:
        log = options.output / f"{name}.log"
        settings = ["--here", "--seconds", str(options.seconds), "--output", options.output]
        with log.open("w") as stream:
            if subprocess.run(
                [sys.executable, __file__, name, *settings], stderr=stream, check=False
            ).returncode:
                failures.append(log)
        failures += sorted((options.output / "failures" / name).glob("*.txt"))
    sys.exit("\n".join(["Failures:", *map(str, failures)]) if failures else 0)


if __name__ == "__main__":
    main()
