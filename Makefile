PYTHON ?= python3
BIN := .venv/bin

.PHONY: run demo test test-ranges pictures

run: .venv/installed-run
	@$(BIN)/cardtable run $(ARGS)

demo: .venv/installed-demo
	@$(BIN)/cardtable demo $(ARGS)

test: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

# Tests the wheel at both ends of the ranges in pyproject.toml, without constraints.txt or .venv.
RANGES := dist/ranges
UV := $(RANGES)/uv/bin/uv
SMOKE_TESTS := tests/bot/test_demo.py tests/bot/test_monitoring.py tests/bot/test_settings.py \
	tests/bot/test_token_prompt.py tests/bot/test_undocumented.py tests/storage/test_database.py \
	tests/fuzz/test_generated_end_times.py

test-ranges: test-range-lowest-direct test-range-highest

test-range-%: $(UV)
	$(UV) venv --quiet --clear --python $(PYTHON) $(RANGES)/$*
	$(UV) build --quiet --wheel --out-dir $(RANGES)/$*
	$(UV) pip install --python $(RANGES)/$* --resolution $* --requirements pyproject.toml --extra demo --extra postgres
	$(UV) pip install --quiet --python $(RANGES)/$* $(RANGES)/$*/*.whl \
		hypothesis pytest pytest-asyncio pytest-timeout pytest-xdist
	$(RANGES)/$*/bin/pytest $(SMOKE_TESTS) $(ARGS)

$(UV):
	$(PYTHON) -m venv $(RANGES)/uv
	$(RANGES)/uv/bin/pip install --quiet --disable-pip-version-check uv

# Needs Chromium on PATH.
pictures: .venv/installed-dev
	$(BIN)/python -m testkit.readme_pictures

# Keyed on pip, which a half-made environment lacks.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Cardtable needs Python 3.11 or newer. Name one, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

# Each target installs only what it needs, and again only when the requirements change.
.venv/installed-run: EXTRAS := [postgres]
.venv/installed-demo: EXTRAS := [demo]
.venv/installed-dev: EXTRAS := [demo,dev,postgres,train]
.venv/installed-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '.$(EXTRAS)'
	@touch $@
