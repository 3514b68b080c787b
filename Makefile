PYTHON ?= python3
PORT ?= 8000
# The public address, if known. Chats need it to show a picture with a shared link.
SITE_URL ?=
# Patches to leave out of this build, by the names in docs/performance.md.
WITHOUT ?=
# Another built site, for `make bench` to compare with.
AGAINST ?=
BIN := .venv/bin
RUNTIME := node_modules/.package-lock.json
export PATH := $(CURDIR)/.tools/bin:$(PATH)

.PHONY: run build test test-rules lint test-engines visit bench screenshots boards generate prerequisites browser

run: build
	@$(BIN)/python -m papan --port $(PORT)

build: boards $(RUNTIME)
	$(BIN)/python -m papan.builder dist --url "$(SITE_URL)" --without "$(WITHOUT)"

test: lint browser
	$(BIN)/pytest --no-skips -n 2 --dist worksteal

test-rules: .venv/.dev
	$(BIN)/pytest --no-skips -n 2 tests/games

lint: .venv/.dev $(RUNTIME)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	node_modules/.bin/stylelint 'static/**/*.css'
	node_modules/.bin/eslint static

test-engines: .venv/.dev $(RUNTIME)
	.ci/install engines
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
	@$(BIN)/python -m papan.art
	@$(BIN)/python -m papan.builder.checkout

generate: boards .venv/.dev
	$(BIN)/python -m papan.art.bitmaps

browser: .venv/.dev $(RUNTIME)
	@.ci/install chromium

prerequisites:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
		|| { echo "Papan needs Python 3.11 or later, as $(PYTHON)." >&2; exit 1; }
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null \
		|| { echo "Papan needs Python's venv module (on Debian: python3-venv)." >&2; exit 1; }
	@node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null \
		|| { echo "Papan needs Node 20 or later." >&2; exit 1; }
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
