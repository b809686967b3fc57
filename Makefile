# Each target sets up what it needs, in .venv. Only Python 3.11+ and make are required.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python --constraint requirements.lock

.PHONY: run test test-postgres test-wheel bench soak lint docs lock

run: .venv/.demo
	@$(BIN)/escarmouche $(ARGS)

test: .venv/.dev
	$(BIN)/python -m pytest -q -n auto --maxprocesses 4 $(ARGS)

# The tests that depend most on the database, on a throwaway PostgreSQL cluster.
ON_POSTGRES := tests/storage tests/fights/test_write_path.py tests/delivery/test_outbox_sender.py \
	$(addprefix tests/cogs/,test_whole_fight.py test_field_cases.py sheets/test_characters.py) \
	$(addprefix tests/cogs/,gm/test_undo.py server/test_server.py sheets/test_portraits.py) \
	tests/cogs/party/test_give.py::test_a_repeat_gives_once_and_gifts_at_the_same_time_cannot_overdraw \
	tests/process/test_sharing.py
test-postgres: .venv/.dev
	.ci/with-postgres $(BIN)/python -m pytest -q -n auto --maxprocesses 4 $(or $(ARGS),$(ON_POSTGRES))

# Builds the sdist and from it the wheel, and runs that, without extras, outside the checkout.
test-wheel: .venv/.dev
	folder=$$(mktemp -d) && trap 'rm -rf "$$folder"' EXIT && \
	$(BIN)/uv build --quiet --python $(BIN)/python --out-dir "$$folder" && \
	$(BIN)/uv venv --quiet --python $(BIN)/python "$$folder/venv" && \
	$(BIN)/uv pip install --quiet --python "$$folder/venv" --constraint requirements.lock \
		"$$folder"/*.whl && \
	BOT_PYTHON="$$folder/venv/bin/python" $(BIN)/python -m pytest -q \
		tests/process/test_package.py tests/process/test_restart.py -k "package or midway"

# A few minutes, and 4 GB in the temporary folder. ARGS=--small for a quick look.
bench: .venv/.dev
	$(BIN)/python -m benchmarks.speed $(ARGS)
	$(BIN)/python -m benchmarks.stalls
	$(BIN)/python -m benchmarks.overdue
	$(BIN)/python -m benchmarks.forecast
	$(BIN)/python -m benchmarks.field
	$(BIN)/python -m benchmarks.board

# 200 kills of the real process, the random user and the parsers' fuzz: see docs/reliability.md.
soak: .venv/.dev
	.ci/with-postgres $(BIN)/python -m tests.soak $(ARGS)
	$(BIN)/python -m pytest -q -s tests/random_user/long_run.py
	$(BIN)/python -m tests.soak.fuzz

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The command reference and the manifest of commands, from the command tree.
docs: .venv/.dev
	$(BIN)/python -m tests.support.command_tree

# Pins every dependency, for every platform. Add ARGS=--upgrade for newer versions.
lock: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --all-extras --python-version 3.11 \
		--no-header --no-annotate pyproject.toml -o requirements.lock $(ARGS)

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed: make PYTHON=python3.11")'
	@echo "Setting up .venv (once)..."
	@$(PYTHON) -m venv .venv || { echo "On Debian or Ubuntu, install python3-venv first." >&2; exit 1; }
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check uv

.venv/.demo .venv/.dev: .venv/.%: pyproject.toml requirements.lock | $(BIN)/uv
	@$(INSTALL) --editable ".[$*]"
	@touch $@
