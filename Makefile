# Every target sets up what it needs in .venv. It takes Python 3.11 or later and a C compiler.

PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PIP_INSTALL := PYTHONWARNINGS=ignore $(BIN)/python -m pip install --quiet --disable-pip-version-check
CYTHON_SOURCES := $(wildcard $(foreach folder,engine/_core engine/_core/* engine/_core/*/* scripting,$(folder)/*.pyx $(folder)/*.pxd))
HAS_DISPLAY := $(if $(filter dummy offscreen,$(SDL_VIDEODRIVER)),false,\
	$(BIN)/python -c 'from engine.shell.app import has_display; raise SystemExit(not has_display())')
# Files go in order of name: sorted by their number of tests, the slowest would come last, on one core.
ON_EVERY_CORE := --numprocesses auto --dist loadfile --no-loadscope-reorder

.PHONY: play test sanitize fuzz lint benchmark art compatibility install clean

play: install
	@if $(HAS_DISPLAY); then \
		$(BIN)/beltline play; \
	else \
		echo "There is no display, so the bot plays the first stage headless."; \
		$(BIN)/beltline run --bot --gif demo.gif && echo "Wrote demo.gif."; \
	fi

test: install .venv/extra-test
	$(BIN)/python -m pytest $(ON_EVERY_CORE)

# TESTS narrows it, with pytest's arguments.
sanitize: .venv/extra-test
	$(BIN)/python -m sanitize $(ON_EVERY_CORE) $(TESTS)

lint: install .venv/extra-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PATH="$(abspath $(BIN)):$$PATH" cython-lint $(CYTHON_SOURCES)
	$(BIN)/mypy

fuzz: install .venv/extra-fuzz
	$(BIN)/python tests/fuzz/run.py $(TARGETS)

benchmark: install
	$(BIN)/python -m benchmarks $(if $(OPENBOR),--openbor "$(OPENBOR)")

art: .venv/extra-art
	$(BIN)/python -m art

compatibility: install
	$(BIN)/python -m engine.formats.openbor.compatibility
	$(BIN)/python -m engine.formats.openbor.property_page

install: .venv/core

clean:
	rm -rf .venv build demo.gif *.egg-info
	find engine scripting \( -name '*.so' -o -name '*.pyd' \) -delete

.venv/project: pyproject.toml setup.py
	@echo "Setting up .venv and compiling the core; this takes a few minutes."
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Beltline needs Python 3.11 or later: set PYTHON=")'
	$(PYTHON) -m venv .venv
	$(PIP_INSTALL) "setuptools>=77" "Cython>=3.1"
	$(PIP_INSTALL) --editable .
	@touch $@ .venv/core

# Installing has just compiled the core, which make cannot know when it plans a first run.
.venv/core: $(CYTHON_SOURCES) $(wildcard engine/_core/*.h) | .venv/project
	@[ -f $@ ] && [ -z "$$(find $^ -newer $@)" ] || $(BIN)/python setup.py --quiet build_ext --inplace
	@touch $@

.venv/extra-%: .venv/project
	$(PIP_INSTALL) $$($(BIN)/python -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["optional-dependencies"]["$*"])')
	@touch $@
