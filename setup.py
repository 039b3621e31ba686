"""Builds the Cython modules. All other settings are in pyproject.toml."""

import gc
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
# Fused multiply-adds would round differently from one processor to the next; /fp:precise makes none.
# Cython leaves `const` off the temporary of a conditional expression, which C then warns of.
MSVC_FLAGS = ["/fp:precise", "/wd4090"]
GCC_FLAGS = [
    "-ffp-contract=off",
    "-Wno-discarded-qualifiers",
    "-Wno-incompatible-pointer-types-discards-qualifiers",  # Clang's name for it
    "-Wno-unknown-warning-option",
]
# Python's own flags ask for debugging information, which only the sanitizers have a use for.
if "-fsanitize" not in os.environ.get("CFLAGS", ""):
    GCC_FLAGS.append("-g0")

WORKERS = min(os.cpu_count() or 1, 61)  # Windows can wait for no more processes


class BuildCore(build_ext):
    """Compiles on every processor, with the flags that determinism needs."""

    def run(self) -> None:
        """Cython runs only here, so that making the sdist or the metadata is quick."""
        translated = cythonize(
            self.extensions, build_dir="build/cython", compiler_directives=DIRECTIVES, nthreads=WORKERS
        )
        for extension, in_c in zip(self.extensions, translated, strict=True):
            extension.sources, extension.depends = in_c.sources, in_c.depends
        super().run()

    def build_extensions(self) -> None:
        is_msvc = self.compiler.compiler_type == "msvc"
        if is_msvc and not self.compiler.initialized:
            self.compiler.initialize()  # or else the threads race to do it
        for extension in self.extensions:
            extension.extra_compile_args = MSVC_FLAGS if is_msvc else GCC_FLAGS
        self.parallel = self.parallel or WORKERS
        super().build_extensions()


def extensions() -> list[Extension]:
    sources = sorted([*Path("engine").rglob("*.pyx"), *Path("scripting").rglob("*.pyx")])
    return [Extension(".".join(source.with_suffix("").parts), [source.as_posix()]) for source in sources]


gc.set_threshold(200_000)  # Cython's syntax trees live until a module is done, so looking sooner is waste

# Where processes are spawned rather than forked, each of Cython's workers imports this file.
if __name__ == "__main__":
    setup(ext_modules=extensions(), cmdclass={"build_ext": BuildCore})
