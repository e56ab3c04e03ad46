BIN := .venv/bin
SERVE ?=

.PHONY: run test check lock site-packages dev-packages

run: site-packages
	$(BIN)/python manage.py serve $(SERVE)

test: dev-packages
	$(BIN)/python -m pytest -n 2 -m "not slow and not services"

check: dev-packages node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run
	$(BIN)/python manage.py translations --check
	npm run --silent check

# Needs uv. The second file adds the extras and the tools to the first one's versions.
lock:
	uv pip compile -q --universal --python-version 3.11 --no-annotate --custom-compile-command "make lock" pyproject.toml -o requirements.txt
	uv pip compile -q --universal --python-version 3.11 --no-annotate --custom-compile-command "make lock" pyproject.toml -c requirements.txt --extra postgres --extra redis --extra dev -o requirements-dev.txt

site-packages:
	@sh deploy/venv.sh requirements.txt

dev-packages:
	@sh deploy/venv.sh requirements-dev.txt

node_modules: package-lock.json
	npm ci --silent
	touch $@
