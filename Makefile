PYTHON ?= python3
BIN := .venv/bin

.PHONY: install demo test lint

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -c constraints.txt -e '.[dev]'
	touch $@

demo: install
	mkdir -p build
	$(BIN)/keywright run docs/examples/branches.csv -o build/demo.jsonl
	@$(BIN)/python docs/examples/show.py build/demo.jsonl

# The acceptance tests mostly wait, so two files run at once.
test: install
	$(BIN)/pytest -n 2 --dist loadfile

# mypy cannot follow package-dir, so it reads the three folders through links.
lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	mkdir -p build/mypy/keywright
	for folder in shared scheduler workers; do ln -sfn ../../../$$folder build/mypy/keywright/$$folder; done
	$(BIN)/mypy
	$(BIN)/lint-imports
