PYTHON ?= python3
BIN := .venv/bin
# Deno reads assets/deno.json, and would otherwise look online for a newer Deno.
DENO := cd assets && DENO_NO_UPDATE_CHECK=1 "$(abspath $(BIN))/deno"

.PHONY: run test test-elsewhere bench screenshot browser

run: .venv/runtime
	$(BIN)/python app.py $(if $(PORT),--port $(PORT))

test: browser
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(DENO) fmt --check
	$(DENO) lint
	$(DENO) check page.mjs scripts/lookup.mjs scripts/*.js
	$(BIN)/pytest -n 2 --ignore tests/elsewhere

# Needs Firefox, nginx and Hugo on the PATH.
test-elsewhere: browser
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[firefox]'
	$(BIN)/pytest tests/elsewhere

# `make bench ONLY="page load"` runs some of it.
bench: browser
	$(BIN)/python -m benchmarks $(ONLY)

screenshot: browser
	$(BIN)/python -m docs.screenshot

browser: .venv/development
	$(BIN)/python -m tests.chromium

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/runtime: requirements.txt | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/development: pyproject.toml requirements.txt | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@ .venv/runtime
