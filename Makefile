PYTHON ?= python3
BIN := .venv/bin
LOWEST := .venv-lowest
NODE_CLIENTS := clients/typescript/node_modules/.ready clients/web/node_modules/.ready
LIBRARY := clients/typescript/dist/index.js
INSTALL := $(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python -c constraints.txt
BENCHMARKS := speed growth club isolation erasure feed webhooks lobby cluster rewinds streams \
	narration shrinking viewer balance_dungeonquest balance_dungeon_fighter balance_dungeon_noob

.PHONY: serve check test lowest clients client-files docs openapi messages drill long-drill soak fuzz \
	bench tiny-bench $(BENCHMARKS:%=tiny-%) peers installs lint lint-scripts format constraints

serve: .venv/serve-ready
	$(BIN)/dungeonlog serve $(ARGS)

# Lint, and every test that needs no process, database server or browser.
check: lint
	$(BIN)/pytest -n auto --dist worksteal --ignore tests/system $(ARGS)

test: .venv/dev-ready
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

# Our own dependencies are at their lowest versions; theirs, and the tests', at their newest.
lowest: $(BIN)/uv
	$(BIN)/uv venv --quiet --clear --python $(PYTHON) $(LOWEST)
	$(BIN)/uv pip compile --quiet --python $(LOWEST) --resolution lowest-direct pyproject.toml \
		--no-deps -o $(LOWEST)/pins.txt
	$(BIN)/uv pip install --quiet --python $(LOWEST) -c $(LOWEST)/pins.txt -e '.[dev]' -e clients/python
	$(LOWEST)/bin/pytest -n auto tests/api tests/core/store tests/projections \
		tests/system/api tests/system/core tests/system/projections $(ARGS)

# Checks the libraries, and plays every game with them and with generated clients. Needs Node 20.
clients: .venv/dev-ready tests/system/clients/node_modules/.ready $(NODE_CLIENTS)
	$(BIN)/python clients/python/generate.py --check
	cd clients/typescript && npm test
	cd clients/web && npm test
	$(BIN)/pytest -n 2 tests/system/clients/generated.py tests/system/clients/typescript_example.py $(ARGS)

# The libraries' types, from openapi/, and the browser's bundle. Needs Node 20.
client-files: .venv/dev-ready $(NODE_CLIENTS)
	$(BIN)/python clients/python/generate.py
	cd clients/typescript && npm run generate
	cd clients/web && npm run build

# The manual as a site, in build/site. `make docs ARGS=serve` shows it at http://127.0.0.1:8001.
docs: .venv/dev-ready
	$(BIN)/mkdocs $(or $(ARGS),build) --strict

openapi: .venv/serve-ready
	$(BIN)/python -m dungeonlog.api.http.openapi.files openapi

# Brings every catalogue up to the source. `make messages ARGS=de` begins a new language.
messages: .venv/dev-ready
	$(BIN)/python -m tests.support.catalogues $(ARGS)

# The long versions of what `make test` runs small.
drill: .venv/dev-ready
	DRILL_KILLS=20 DRILL_ROUNDS=5 $(BIN)/pytest -s tests/system/drills

# 1,000 faults: each of the mixed drill's eight, 125 times.
long-drill: .venv/dev-ready
	DRILL_ROUNDS=125 $(BIN)/pytest -s tests/system/drills/test_outages.py

soak: .venv/dev-ready
	CONFORMANCE_GAMES=100 $(BIN)/pytest -n auto tests/conformance
	PEOPLE_SEEDS=200 $(BIN)/pytest -n auto tests/api/http/routes/people
	for game in $$(ls core/games | grep -v __ | tr _ -); do \
		$(BIN)/dungeonlog simulate $$game --games 2000 --vary --bot random --bot greedy || exit; \
	done

# `make fuzz FUZZ_SEED=2` tries other files.
fuzz: .venv/dev-ready
	FUZZ_SCALE=40 $(BIN)/pytest -n auto tests/fuzz tests/system/api/http/openapi/test_schemathesis.py $(ARGS)

# About an hour, on a Linux machine that does nothing else. Needs Node, PostgreSQL and Redis.
bench: peers $(LIBRARY)
	for name in $(or $(ARGS),$(BENCHMARKS)); do \
		$(BIN)/python -m tests.benchmarks.$$name || exit; \
	done

# Shows that each benchmark still runs.
tiny-bench: peers $(LIBRARY)
	$(MAKE) --jobs 2 --output-sync --no-print-directory $(BENCHMARKS:%=tiny-%)

$(BENCHMARKS:%=tiny-%): tiny-%:
	BENCH_TINY=1 timeout 300 $(BIN)/python -m tests.benchmarks.$*

# The engines that the benchmarks compare ours with.
peers: .venv/bench-ready tests/benchmarks/peers/node_modules/.ready

# Plays on the last commit, installed for $(PYTHON) as users install it.
installs: .venv/dev-ready | $(BIN)/uv
	.ci/try-installs $(PYTHON)

lint: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Needs Node. It also installs axe-core, which the browser's tests use.
lint-scripts: tests/system/browser/node_modules/.ready
	tests/system/browser/node_modules/.bin/biome check --error-on-warnings $(ARGS)

format: .venv/dev-ready
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

constraints: $(BIN)/uv
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --no-header --no-annotate \
		--quiet -o constraints.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"dungeonlog needs Python 3.11 or later: run make PYTHON=/path/to/python3.11")'
	$(PYTHON) -m venv .venv

$(BIN)/uv: | $(BIN)/pip
	$(BIN)/pip install --quiet uv

.venv/serve-ready: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet -c constraints.txt -e .
	touch $@

.venv/dev-ready: pyproject.toml clients/python/pyproject.toml constraints.txt | $(BIN)/uv
	$(INSTALL) -e '.[dev]' -e clients/python
	touch $@ .venv/serve-ready

.venv/bench-ready: .venv/dev-ready | $(BIN)/uv
	$(INSTALL) -r pyproject.toml --extra bench
	touch $@

$(LIBRARY): $(wildcard clients/typescript/src/*.ts) clients/typescript/node_modules/.ready
	cd clients/typescript && npm run build

%/node_modules/.ready: %/package.json
	@command -v npm > /dev/null || { echo "This needs Node and npm: install them"; exit 1; }
	cd $* && npm install --prefer-offline --no-package-lock --no-audit --no-fund --ignore-scripts
	touch $@
