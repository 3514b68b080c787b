PYTHON ?= python3
PORT ?= 8000
# The public address, if known. Chats need it to show a picture with a shared link.
SITE_URL ?=
# Patches to leave out of this build, by the names in docs/performance.md.
WITHOUT ?=
# Another built site, for `make bench` to compare with.
AGAINST ?=
BIN := .venv/bin
# Through bash, since a ZIP or an upload in the browser loses the script's mode.
INSTALL := bash .ci/install
RUNTIME := node_modules/.package-lock.json
export PATH := $(CURDIR)/.tools/bin:$(PATH)

.PHONY: run build test test-rules gate lint test-engines visit bench screenshots boards generate prerequisites browser

run: build
	@$(BIN)/python -m papan --port $(PORT)

build: boards $(RUNTIME)
	$(BIN)/python -m papan.builder dist --url "$(SITE_URL)" --without "$(WITHOUT)"

test: lint browser
	$(BIN)/pytest --no-skips -n 2 --dist worksteal

test-rules: .venv/.dev
	$(BIN)/pytest --no-skips -n 2 tests/games

# What must hold before a site is published, whatever its names, words, timings and boards.
gate: .venv/.dev $(RUNTIME)
	@$(BIN)/python -m papan.slips --lint
	$(BIN)/pytest --no-skips -n 2 -m gate tests/games

lint: .venv/.dev $(RUNTIME)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	node_modules/.bin/stylelint 'static/**/*.css'
	node_modules/.bin/eslint static

test-engines: .venv/.dev $(RUNTIME)
	$(INSTALL) engines
	$(BIN)/pytest --no-skips -n 2 -m engines tests/engines

# Plays dist/ as it stands, and so does not build it.
visit: browser
	$(BIN)/python -m tests.visit dist

bench: build browser
	$(BIN)/python -m tests.bench $(if $(AGAINST),--against "$(AGAINST)")

screenshots: build browser
	$(BIN)/python -m tests.screenshots

# The committed files that code writes. Every build renews the SVGs and pyscript.toml.
boards: .venv/.run
	@$(BIN)/python -m papan.slips
	@$(BIN)/python -m papan.art
	@$(BIN)/python -m papan.builder.checkout

generate: boards .venv/.dev
	$(BIN)/python -m papan.art.bitmaps

browser: .venv/.dev $(RUNTIME)
	@$(INSTALL) chromium

prerequisites:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
		|| { echo "Papan needs Python 3.11 or later, as $(PYTHON)." >&2; exit 1; }
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null \
		|| { echo "Papan needs Python's venv module (on Debian: python3-venv)." >&2; exit 1; }
	@node --version 2>/dev/null | grep -Eq '^v(20\.(19|[2-9][0-9])|22\.(1[3-9]|[2-9][0-9])|2[4-9]|[3-9][0-9])\.' \
		|| { echo "Papan needs Node 20.19+, 22.13+ or 24+, as its locked packages do." >&2; exit 1; }
	@command -v npm >/dev/null || { echo "Papan needs npm, which comes with Node." >&2; exit 1; }

.venv/.run: pyproject.toml | prerequisites
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/.dev: .venv/.run
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@

$(RUNTIME): package-lock.json | prerequisites
	npm ci --ignore-scripts
