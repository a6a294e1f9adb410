# Every target sets up what it needs, in .venv and node_modules.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile
# Python compiles only the modules that are used, once, in far less time than pip takes for all.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play site serve-site quick test other-browsers check check-workflows format screenshots pins minimums chromium caddy webkit-firefox compiled

play: .venv/play
	@$(BIN)/windfall $(ARGS)

# Alone, the site installs only its own tools. Beside another target it takes them from the
# development pins, so that no two installers run at once.
SITE_TOOLS := $(if $(filter-out site serve-site,$(MAKECMDGOALS)),.venv/dev,.venv/site)
BUILD_SITE := PYTHONPATH=src $(BIN)/python -m scripts.site
site: $(SITE_TOOLS) node_modules/installed
	@$(BUILD_SITE)

PORT ?= 8080
serve-site: $(SITE_TOOLS) node_modules/installed
	@$(BUILD_SITE) --serve $(PORT)

quick: compiled node_modules/installed
	$(BIN)/pytest --numprocesses auto -m "not slow" $(ARGS)

test: chromium caddy compiled site
	$(BIN)/pytest --numprocesses auto $(ARGS)

# Each game and the site in WebKit and Firefox, side by side. This needs Debian's packages.
other-browsers: .venv/other-browsers webkit-firefox site
	$(BIN)/pytest tests/other_browsers --numprocesses 2 --dist loadgroup $(ARGS)

check: .venv/dev node_modules/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m scripts.page_types --check
	$(BIN)/python -m scripts.page_floors
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc
	node_modules/.bin/tsc --project tsconfig.service-worker.json

# Apart from `check`, since actionlint is in neither PyPI nor npm. Unless it is on the PATH, it
# comes from conda-forge.
ACTIONLINT := $(or $(shell command -v actionlint),.venv/actionlint/bin/actionlint)
check-workflows: $(ACTIONLINT)
	$(ACTIONLINT) .github/workflows/*.yml

.venv/actionlint/bin/actionlint: | .venv/made
	@command -v micromamba >/dev/null || { echo "Install actionlint, or micromamba to fetch it."; exit 1; }
	micromamba create --quiet --yes --prefix "$(CURDIR)/.venv/actionlint" --channel conda-forge actionlint=1.7

format: .venv/dev node_modules/installed
	$(BIN)/ruff format --quiet
	$(BIN)/ruff check --fix --quiet
	$(BIN)/python -m scripts.page_types
	node_modules/.bin/biome check --write

screenshots: .venv/dev chromium
	$(BIN)/python -m scripts.screenshots

# Choose versions afresh, after a change to the dependencies in pyproject.toml.
# The extras `openspiel` and `search` are left out: their libraries come only where they have wheels.
PIN := $(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 \
	--no-header --no-annotate
pins: .venv/made
	$(PIP) uv
	$(PIN) --extra cluster --extra plots --extra rl --group dev --output-file requirements/dev.txt
	$(BIN)/uv pip compile --group site --quiet --universal --python-version 3.11 \
		--no-header --no-annotate --constraint requirements/dev.txt \
		--output-file requirements/site.txt
	$(BIN)/uv pip compile --group other-browsers --quiet --python-platform linux --python-version 3.11 \
		--no-header --no-annotate --constraint requirements/dev.txt \
		--output-file requirements/other-browsers.txt

# The oldest versions that pyproject.toml allows, installed afresh and tried.
OLDEST := .venv/oldest
minimums: .venv/dev
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(OLDEST)
	$(BIN)/uv pip install --quiet --python $(OLDEST) --resolution lowest-direct --editable '.[plots]'
	$(OLDEST)/bin/python -m scripts.smoke

# These follow npm and each other, so that no two use the system's package manager at once.
chromium: node_modules/installed
	@scripts/need chromium

# A real reverse proxy, for one test.
caddy: chromium .venv/made
	@scripts/need caddy

webkit-firefox: caddy
	@scripts/need other-browsers

compiled: .venv/dev
	@$(BIN)/python -c 'from importlib.util import find_spec; from windfall.games.orchard import coach; find_spec("numba") and coach.prepare()'

.venv/made:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Windfall needs Python 3.11 or later: try make PYTHON=python3.12")'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || scripts/need venv
	$(PYTHON) -m venv .venv
	@touch $@

.venv/play: .venv/made pyproject.toml requirements/dev.txt
	$(PIP) --constraint requirements/dev.txt --editable .
	@touch $@

.venv/site: .venv/made requirements/site.txt
	$(PIP) --requirement requirements/site.txt
	@touch $@

.venv/dev: .venv/play
	$(PIP) --requirement requirements/dev.txt
	@touch $@

.venv/other-browsers: .venv/dev requirements/other-browsers.txt
	$(PIP) --requirement requirements/other-browsers.txt
	@touch $@

node_modules/installed: package-lock.json
	@scripts/need npm
	npm ci --silent
	@touch $@
