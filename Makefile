PYTHON ?= python3
VENV ?= .venv
DEBIAN ?= bookworm trixie
BIN = $(VENV)/bin

.PHONY: play test lint bench gallery snapshots install uninstall boot-test

play: $(VENV)/.play
	@$(BIN)/idiot $(ARGS)

test: $(VENV)/.test
	$(BIN)/python -m pytest -q -n auto --dist loadfile $(ARGS)

lint: $(VENV)/.lint $(VENV)/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict

bench: $(VENV)/.test $(VENV)/.bench
	$(BIN)/python -m tools.bench $(ARGS)

gallery: $(VENV)/.test
	$(BIN)/python -m tools.gallery

snapshots: $(VENV)/.test
	$(BIN)/python -m tools.snapshots

boot-test: $(VENV)/.test
	tests/boot/build.sh build/boot $(DEBIAN)
	set -e; for suite in $(DEBIAN); do $(BIN)/python -m tests.boot.check build/boot $$suite $(PROOFS); done

# On a Pi. It is the installer that a card runs too.
install:
	@test "$$(id -u)" = 0 || { echo "Run: sudo make install" >&2; exit 2; }
	@grep -qs "Raspberry Pi" /proc/device-tree/model || { echo "This is not a Raspberry Pi. To play here: make play" >&2; exit 2; }
	/usr/bin/python3 -B -m firmware.device.installer $(if $(BOARD),--board $(BOARD)) $(if $(MODE),--mode $(MODE)) $(ARGS)

uninstall:
	/opt/idiot/bin/idiot uninstall
	rm -rf /opt/idiot /opt/idiot-versions /var/lib/idiot-installer /usr/local/bin/idiot

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Idiot needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q --disable-pip-version-check -e .
	@touch $@

$(VENV)/.test $(VENV)/.lint $(VENV)/.bench: $(VENV)/.%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q --disable-pip-version-check -e '.[$*]'
	@touch $@
