PYTHON ?= python3
VENV ?= .venv
DEBIAN ?= bookworm trixie
PORT ?= 8000
MINUTES ?= 10
SEED ?= 1
BIN = $(VENV)/bin

.PHONY: play web play-web release test web-test other-browsers-test explore lint bench gallery snapshots install uninstall boot-test

play: $(VENV)/.play
	@$(BIN)/idiot $(ARGS)

web: $(VENV)/.site
	$(BIN)/python -m tools.web

play-web: web
	@echo "Open http://localhost:$(PORT)/"
	$(BIN)/python -m http.server --bind 127.0.0.1 --directory build/web $(PORT)

# It uses the Chromium that is on the path. As root on Debian, it installs one if there is none.
web-test: web $(VENV)/.test $(VENV)/.web
	@{ command -v chromium || command -v chromium-browser || command -v google-chrome; } >/dev/null || [ "$$(id -u)" != 0 ] || \
		{ apt-get update -qq && apt-get install -qq -y --no-install-recommends chromium >/dev/null; }
	$(BIN)/python -m pytest -q -n auto -o norecursedirs= tests/web $(ARGS)

# It needs firefox-esr, geckodriver, WebKitWebDriver and xvfb-run on the path.
other-browsers-test: web $(VENV)/.test $(VENV)/.web
	xvfb-run -a $(BIN)/python -m pytest -q -o norecursedirs= tests/other_browsers $(ARGS)

release: $(VENV)/.site
	$(BIN)/python -m tools.release $(LITE) --files-at "$(FILES_AT)" --site-at "$(SITE_AT)"

# Reordered, the files with one long test would come last, and leave the other cores idle.
test: $(VENV)/.test
	$(BIN)/python -m pytest -q -n auto --dist loadfile --no-loadscope-reorder --max-worker-restart 0 $(ARGS)

explore: $(VENV)/.test
	$(BIN)/python -m tests.explorer --minutes $(MINUTES) --seed $(SEED)

lint: $(VENV)/.lint $(VENV)/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports --no-cache

bench: $(VENV)/.test $(VENV)/.bench
	$(BIN)/python -m tools.bench $(ARGS)

gallery: $(VENV)/.test
	$(BIN)/python -m tools.gallery

snapshots: $(VENV)/.test
	$(BIN)/python -m tools.snapshots $(ARGS)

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

$(VENV)/.test $(VENV)/.lint $(VENV)/.bench $(VENV)/.site $(VENV)/.web: $(VENV)/.%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q --disable-pip-version-check -e '.[$*]'
	@touch $@
