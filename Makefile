PYTHON ?= python3
BIN := .venv/bin
export DO_NOT_TRACK := 1

.PHONY: install bench demo docs test lint install-warehouses test-warehouses test-slow test-release

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit("Python 3.11 or later is needed; set PYTHON." if sys.version_info < (3, 11) else 0)'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode --constraint constraints.txt --editable '.[dev]'
	touch $@

demo: install
	$(BIN)/ticket-assets demo

bench: install
	$(BIN)/python -m benchmarks.quiet
	$(BIN)/python -m benchmarks.names
	$(BIN)/python -m benchmarks.export
	$(BIN)/python -m benchmarks.fivetran 1000000
	$(BIN)/python -m benchmarks.api 100000
	$(BIN)/python -m benchmarks.api_build 1000000

docs: install
	$(BIN)/python -m tests.docs.reference
	$(BIN)/python -m tests.build.declarations

test: install
	$(BIN)/pytest --numprocesses 2 --dist loadgroup

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	! grep -rnE --include='*.sql' '.{121}' dbt_models/models
	$(BIN)/sqlfluff lint --processes 2 $$(find dbt_models/models -name '*.sql' -not -path '*/no_migration/*')
	$(BIN)/sqlfluff lint --config .ci/no_migration.sqlfluff dbt_models/models/intermediate/no_migration

install-warehouses: install
	$(BIN)/uv pip install --quiet --python $(BIN)/python --constraint constraints.txt --editable '.[dev,test-warehouses]'
	bash .ci/install postgresql
	command -v java >/dev/null || bash .ci/install default-jre-headless

test-warehouses: install-warehouses
	$(BIN)/pytest -m 'warehouses and not release' --numprocesses 2 --dist loadgroup

# By default, files with few tests would come last, and those take the longest.
test-slow: install
	$(BIN)/pytest -m 'slow and not release' --numprocesses 2 --dist loadgroup --no-loadscope-reorder

test-release: install-warehouses
	$(BIN)/pytest -m release --numprocesses 2 --dist loadgroup
