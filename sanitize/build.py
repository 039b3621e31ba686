"""Makes a copy of the project whose compiled modules are instrumented, and the environment to run it in."""

import os
import platform
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "build" / "sanitize"
COPY = FOLDER / "project"
SUPPRESSIONS = ROOT / "sanitize" / "suppressions.txt"
# GCC's bounds check either skips an array that ends a struct, as a world's entities do, or faults tuples.
COMPILER = os.environ.get("CLANG", "clang")
FLAGS = [
    "-O0",
    "-gline-tables-only",
    # Python's own flags make signed numbers wrap, which MSVC does not promise.
    "-fno-wrapv",
    # A world is one block, so only an array's own bounds show an overrun within it.
    "-fsanitize=address,undefined,float-cast-overflow,array-bounds",
    # Python's method tables cast functions to one type.
    "-fno-sanitize=function",
    # The ordinary build shows the warnings.
    "-w",
]


def compile_modules() -> None:
    """Shares the generated C with the ordinary build, and nothing else."""
    flags, stamp = " ".join(FLAGS), FOLDER / "flags"
    if stamp.exists() and stamp.read_text() != flags:
        shutil.rmtree(FOLDER)
    FOLDER.mkdir(parents=True, exist_ok=True)
    stamp.write_text(flags)
    places = ["--build-lib", str(COPY), "--build-temp", str((FOLDER / "objects").relative_to(ROOT))]
    build = subprocess.run(
        [sys.executable, "setup.py", "--quiet", "build_ext", *places],
        cwd=ROOT,
        env={**os.environ, "CC": COMPILER, "LDSHARED": f"{COMPILER} -shared", "CFLAGS": flags},
        check=False,
    )
    if build.returncode:
        raise SystemExit("The sanitizer build failed.")


def copy_sources() -> None:
    """Real files rather than links, since tests find the project from their own paths."""
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    listed = subprocess.check_output(command, cwd=ROOT, text=True).split("\0")
    names = {Path(name) for name in listed if (ROOT / name).is_file()}
    for name in names:
        source, copy = ROOT / name, COPY / name
        if not copy.exists() or copy.stat().st_mtime_ns != source.stat().st_mtime_ns:
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(source, copy)
    for copy in list(COPY.rglob("*")):
        name = copy.relative_to(COPY)
        origin = name.with_name(name.name.split(".")[0] + ".pyx") if name.suffix == ".so" else name
        if copy.is_file() and name.suffix != ".pyc" and origin not in names:
            copy.unlink()
    # Tests look beside the project for real modules and the pages of the specification.
    if not (FOLDER / "shared").is_symlink():
        (FOLDER / "shared").symlink_to(Path("../../../shared"))


def library(*names: str) -> str:
    """The path of the first of these that the compiler has."""
    for name in names:
        path = subprocess.check_output(
            [*shlex.split(COMPILER), f"-print-file-name={name}"], text=True
        ).strip()
        if Path(path).is_absolute():
            return path
    raise SystemExit(f"{COMPILER} has no {names[0]}; on Debian or Ubuntu, install libclang-rt-dev.")


def runtime() -> str:
    """Python itself is not instrumented, so this is loaded ahead of it. It holds UBSan too."""
    return library("libclang_rt.asan.so", f"libclang_rt.asan-{platform.machine()}.so")


def environment(logs: Path) -> dict[str, str]:
    """Every process that inherits it imports the copy, and writes its reports to a file in `logs`."""
    # The interpreter frees little as it exits, so leaks are not looked for. Running out of memory is tested.
    asan = f"log_path='{logs}/report':detect_leaks=0:allocator_may_return_null=1:malloc_context_size=4"
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return {
        **inherited,
        "PYTHONPATH": str(COPY),
        "BELTLINE_SANITIZED": "1",
        # Python's own allocator would hide small blocks from ASan.
        "PYTHONMALLOC": "malloc",
        # ASan must find C++'s exceptions as it starts, or it fails when a library throws one.
        "LD_PRELOAD": f"{runtime()} {library('libstdc++.so')}",
        "ASAN_OPTIONS": asan,
        "UBSAN_OPTIONS": f"log_path='{logs}/report':print_stacktrace=1:suppressions='{SUPPRESSIONS}'",
    }
