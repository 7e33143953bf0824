PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: play test lint bench gallery snapshots install uninstall boot-test

play: $(VENV)/.play
	@$(BIN)/idiot $(ARGS)

test: $(VENV)/.test
	$(BIN)/python -m pytest -q $(ARGS)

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
	tests/boot/build.sh build/boot
	$(BIN)/python -m tests.boot.check build/boot

# On a Pi. lgpio, spidev and Pillow come from apt, because PyPI has no wheels of them for every Pi.
install:
	@test "$$(id -u)" = 0 || { echo "Run: sudo make install" >&2; exit 2; }
	@grep -qs "Raspberry Pi" /proc/device-tree/model || { echo "This is not a Raspberry Pi. To play here: make play" >&2; exit 2; }
	apt-get update
	apt-get install -y --no-install-recommends python3-venv python3-lgpio python3-spidev python3-pil polkitd
	umask 022 && /usr/bin/python3 -m venv --system-site-packages /opt/idiot
	umask 022 && /opt/idiot/bin/pip install --prefer-binary --disable-pip-version-check .
	ln -sf /opt/idiot/bin/idiot /usr/local/bin/idiot
	/opt/idiot/bin/idiot install $(if $(BOARD),--board $(BOARD)) $(if $(MODE),--mode $(MODE)) $(ARGS)
	systemctl try-restart --no-block idiot.service

uninstall:
	/opt/idiot/bin/idiot uninstall
	rm -rf /opt/idiot /usr/local/bin/idiot

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Idiot needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q --disable-pip-version-check -e .
	@touch $@

$(VENV)/.test $(VENV)/.lint $(VENV)/.bench: $(VENV)/.%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q --disable-pip-version-check -e '.[$*]'
	@touch $@
