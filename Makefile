# Needs only Python 3.11 or later. Every target makes .venv for itself.
PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
INSTALLED := .venv/installed
BUILD := $(BIN)/jupyter-book build . --warningiserror --keep-going --nitpick $(BOOK_FLAGS)
# One file's tests share a core, and so its browser or its small book. tests/conftest.py orders the files.
# numpy gets one thread, since its idle ones would take time from the other cores' tests.
PYTEST := OPENBLAS_NUM_THREADS=1 $(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=loadfile --no-loadscope-reorder
QUICK_WHEN_IDLE := nice -n 19 $(MAKE) --no-print-directory quick
LAB := $(BIN)/jupyter-lab --allow-root $(LAB_FLAGS)

.PHONY: book site serve pdf lab author quick test test-site lint pyodide chromium bench clean
.NOTPARALLEL:

# Run the chapters that changed and build the site. BOOK_FLAGS=--all runs every chapter.
book: $(INSTALLED)
	$(BUILD)
	@echo "$(CURDIR)/_build/html/index.html"

# All that is published: the pages, with links to the PDFs, and then the PDFs of the book and the slides.
site: chromium $(INSTALLED)
	BOOK_PDF=1 $(BUILD)
	$(BIN)/python book/_ext/pdf.py
	cp _build/counting-tiles.pdf _build/html/
	$(BIN)/python book/_ext/slides_pdf.py
	@echo "$(CURDIR)/_build/html"

# "Run in your browser" needs an http address. A site with its PDF is served as it is: `make book` would drop the PDF.
serve: $(if $(wildcard _build/html/counting-tiles.pdf),,book)
	@echo "Open http://127.0.0.1:$(PORT) in a browser. Ctrl+C stops the server."
	@$(PYTHON) -m http.server --bind 127.0.0.1 --directory _build/html $(PORT)

pdf: chromium book
	$(BIN)/python book/_ext/pdf.py
	$(BIN)/python book/_ext/slides_pdf.py

# For readers: working copies of the plain notebooks.
lab: book
	$(BIN)/python book/_ext/working_copies.py _build/html/counting-tiles-notebooks.zip my-notebooks
	$(LAB) --LabApp.app_settings_dir="$(CURDIR)/book/_ext/lab/reader" my-notebooks

# For authors: the sources. The settings make a double-click open a chapter as a notebook.
author: $(INSTALLED)
	$(LAB) --LabApp.app_settings_dir="$(CURDIR)/book/_ext/lab/author" book

# The linters, and the tests that need no book, browser or network.
quick: lint
	$(PYTEST) -q -m "not slow and not publishing"

# The quick checks use the time that the build leaves idle. Their report waits in the pipe until it is done.
test: SHELL := bash
test: $(INSTALLED)
	set -o pipefail; $(QUICK_WHEN_IDLE) 2>&1 | { $(BUILD) < /dev/null; built=$$?; cat; exit $$built; }
	$(PYTEST) -m "slow and not publishing"

# After `make site`: run every downloaded notebook, and a whole chapter in the browser, which needs the internet.
test-site: $(INSTALLED)
	$(PYTEST) --dist=load -m publishing tests/book

lint: $(INSTALLED)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	DENO_NO_UPDATE_CHECK=1 $(BIN)/deno lint --rules-exclude=no-window,no-window-prefix src/burnside/explorers book/_static tests/wasm

# Fetch the Python that runs in browsers, for the tests. This needs Node.js.
pyodide: $(INSTALLED)
	$(BIN)/python tests/wasm/runtime.py

chromium:
	@$(PYTHON) book/_ext/chromium.py > /dev/null

bench: $(INSTALLED)
	$(BIN)/python -m pip install --quiet --editable ".[bench]"
	@set -e; for script in tests/benchmarks/bench_*.py; do echo "== $$script"; $(BIN)/python $$script; done

clean:
	rm -rf _build

$(INSTALLED): requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --disable-pip-version-check --requirement requirements.txt
	touch $@
