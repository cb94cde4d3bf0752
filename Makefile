PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
# On a CPU, training is much faster if freed memory and compiled kernels are kept.
TUNED = MALLOC_TRIM_THRESHOLD_=4000000000 MALLOC_MMAP_THRESHOLD_=4000000000 ONEDNN_PRIMITIVE_CACHE_CAPACITY=20000

.PHONY: demo test lint model

demo: $(VENV)/.installed
	$(BIN)/kbqa ask fixtures/geography.sqlite "What states border Texas?"
	@echo
	$(BIN)/kbqa ask fixtures/people.ttl "When was Ada Lovelace born?"
	@echo
	$(BIN)/kbqa ask fixtures/shop "total amount by category"

test: $(VENV)/.installed-dev
	$(BIN)/pytest

lint: $(VENV)/.installed-train
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# SUITES holds spider/, wikisql/ and wtq/. Run it again to resume from the last checkpoint.
model: build/lessons/lessons.pickle
	$(TUNED) $(BIN)/python -m kbqa.learning.train build/lessons
	$(BIN)/python -m kbqa.learning.export build/lessons
	$(BIN)/python -m kbqa.learning.ranker $(SUITES)

build/lessons/lessons.pickle: | $(VENV)/.installed-train
	$(BIN)/python -m kbqa.learning.corpus $(SUITES) build/lessons

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("kbqa needs Python 3.11 or later: set PYTHON")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ $(VENV)/.installed

$(VENV)/.installed-train: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev,train]'
	@touch $@ $(VENV)/.installed-dev $(VENV)/.installed
