PYTHON ?= $(firstword $(foreach name,python3 python,$(if $(shell $(name) -c "print(1)" 2>&1 | grep -x 1),$(name))))
BIN = $(if $(filter Windows_NT,$(OS)),.venv/Scripts,.venv/bin)
PREPARE = $(or $(PYTHON),$(error Playhall needs Python 3.11 or newer, and none was found)) scripts/prepare.py

.PHONY: run share test lint

run:
	@$(PREPARE) run
	@$(BIN)/playhall serve $(ARGS)

share:
	@$(PREPARE) run
	@$(BIN)/playhall serve --share $(ARGS)

lint:
	@$(PREPARE) test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	client/node_modules/.bin/biome check --error-on-warnings .
	cd client && npx --no-install tsc

test: lint
	cd client && npx --no-install vitest run
	$(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder $(ARGS)
