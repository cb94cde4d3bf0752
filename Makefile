PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
# On a CPU, training is much faster if freed memory and compiled kernels are kept.
TUNED = MALLOC_TRIM_THRESHOLD_=4000000000 MALLOC_MMAP_THRESHOLD_=4000000000 ONEDNN_PRIMITIVE_CACHE_CAPACITY=20000
SERVERS ?= postgresql mariadb mysql oxigraph virtuoso trino

.PHONY: demo test test-servers lint model text-models

demo: $(VENV)/.installed
	$(BIN)/kbqa ask fixtures/geography.sqlite "What states border Texas?"
	@echo
	$(BIN)/kbqa ask fixtures/people.ttl "When was Ada Lovelace born?"
	@echo
	$(BIN)/kbqa ask fixtures/shop "total amount by category"

test: $(VENV)/.installed-dev $(VENV)/.pipeline
	$(BIN)/pytest

# Installs the servers outside the system, starts them on loopback, and stops them afterwards.
test-servers: $(VENV)/.installed-dev
	$(BIN)/python -m tests.remote.servers $(SERVERS) -- $(BIN)/pytest tests/remote

lint: $(VENV)/.installed-train
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# SUITES holds spider/, wikisql/ and wtq/. Run it again to resume from the last checkpoint.
model: build/lessons.pickle
	$(TUNED) $(BIN)/python -m kbqa.learning.train $< build/checkpoint.pt
	$(BIN)/python -m kbqa.learning.export build/checkpoint.pt
	$(BIN)/python -m kbqa.learning.ranker $(SUITES)

# All the models for documents, each after those that it builds on.
text-models: $(VENV)/.installed-train $(VENV)/.pipeline
	for recipe in answer_types pronouns text choice merger; do $(BIN)/python -m kbqa.learning.$$recipe $(SUITES) || exit; done

build/lessons.pickle: | $(VENV)/.installed-train
	$(BIN)/python -m kbqa.learning.corpus $(SUITES) build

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

# spaCy's English pipeline is not on PyPI. It comes from conda-forge if micromamba is here, and else from spaCy's releases.
$(VENV)/.pipeline: | $(VENV)/.installed-dev
	if command -v micromamba >/dev/null; then \
		micromamba create --quiet --yes --prefix $(abspath $(VENV))/pipeline -c conda-forge --no-deps spacy-model-en_core_web_sm=3.8 && \
		cp -R $(VENV)/pipeline/en_core_web_sm* "$$($(BIN)/python -c 'import site; print(site.getsitepackages()[0])')"; \
	else $(BIN)/python -m spacy download en_core_web_sm; fi
	@touch $@
