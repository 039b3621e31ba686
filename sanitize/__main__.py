"""`python -m sanitize [PYTEST ARGUMENTS]`"""

import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from sanitize import build, reports

PYTEST = [
    sys.executable,
    "-m",
    "pytest",
    "-p",
    "sanitize.pace",
    "--override-ini",
    "python_files=test_*.py bot_tour.py",
]


def run(command: list[str], folder: Path = build.COPY) -> int:
    """Fails if the command does, or if any process below it made a report, whatever became of that one."""
    with tempfile.TemporaryDirectory() as logs:
        status = subprocess.run(
            command, cwd=folder, env=build.environment(Path(logs)), check=False
        ).returncode
        found = reports.gather(Path(logs))
    print(*found, "The sanitizers made reports." if found else "The sanitizers made no report.", sep="\n\n")
    return 1 if found or status else 0


def main() -> int:
    if sys.platform != "linux" or not shutil.which(shlex.split(build.COMPILER)[0]):
        sys.exit("The sanitizer build needs Linux and Clang; set CLANG= if it goes by another name.")
    build.runtime()
    print("Compiling with the sanitizers; the first time takes a few minutes.", flush=True)
    build.compile_modules()
    build.copy_sources()
    return run([*PYTEST, *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
