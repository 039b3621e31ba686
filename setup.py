"""Builds the Cython modules. All other settings are in pyproject.toml."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "auto_pickle": False,
}
# Fused multiply-adds would round differently from one processor to the next.
MSVC_FLAGS = ["/fp:strict"]
GCC_FLAGS = ["-ffp-contract=off"]
# Python's own flags ask for debugging information, which only the sanitizers have a use for.
if "-fsanitize" not in os.environ.get("CFLAGS", ""):
    GCC_FLAGS.append("-g0")


class BuildCore(build_ext):
    """Compiles on every processor, with the flags that determinism needs."""

    def build_extensions(self) -> None:
        flags = MSVC_FLAGS if self.compiler.compiler_type == "msvc" else GCC_FLAGS
        for extension in self.extensions:
            extension.extra_compile_args = flags
        self.parallel = self.parallel or os.cpu_count()
        super().build_extensions()


def extensions() -> list[Extension]:
    sources = sorted([*Path("engine").rglob("*.pyx"), *Path("scripting").rglob("*.pyx")])
    return [Extension(".".join(source.with_suffix("").parts), [source.as_posix()]) for source in sources]


# Where processes are spawned rather than forked, each of Cython's workers imports this file.
if __name__ == "__main__":
    modules = cythonize(
        extensions(), build_dir="build/cython", compiler_directives=DIRECTIVES, nthreads=os.cpu_count() or 1
    )
    setup(ext_modules=modules, cmdclass={"build_ext": BuildCore})
