"""Where each released module and name is now."""

OLD_PACKAGES = {"firmware.install", "firmware.score"}

MOVED_MODULES = {
    "engine.bots.idiot": "engine.idiot.bots",
    "engine.bots.review": "engine.coach.review",
    "engine.bots.village": "engine.village.bots",
    "engine.bots.worlds": "firmware.released.search",
    "firmware.archive": "firmware.records.backup",
    "firmware.boards": "firmware.device.boards",
    "firmware.checkup": "firmware.device.checkup",
    "firmware.context": "firmware.screens.context",
    "firmware.files": "firmware.records.files",
    "firmware.handheld": "firmware.shells.device",
    "firmware.install.boot_config": "firmware.device.boot_config",
    "firmware.install.system": "firmware.device.system",
    "firmware.notify": "firmware.device.notify",
    "firmware.options": "firmware.config.options",
    "firmware.rule_files": "firmware.config.rule_files",
    "firmware.score.book": "firmware.records.book",
    "firmware.score.conduct": "firmware.screens.score.conduct",
    "firmware.score.sheet": "firmware.records.sheet",
    "firmware.screens.menu": "firmware.screens.parts.menu",
    "firmware.screens.pages": "firmware.screens.parts.pages",
    "firmware.screens.scores": "firmware.screens.parts.scores",
    "firmware.screens.speller": "firmware.screens.parts.speller",
    "firmware.screens.village.penalties": "firmware.released.penalties",
    "firmware.settings": "firmware.records.settings",
    "firmware.shelf": "firmware.records.rule_sets",
    "firmware.shell": "firmware.shells.common",
    "firmware.simulator": "firmware.shells.script",
    "firmware.sleep": "firmware.screens.idle",
    "firmware.stats": "firmware.records.stats",
    "firmware.store": "firmware.records.store",
    "firmware.typed_toml": "firmware.config.typed_toml",
}

# Each is listed under the module as it is called today.
MOVED_NAMES = {
    "display.art.SUITS": "display.art.SUIT_MARKS",
    "display.faces.FACES": "display.faces.PORTRAITS",
    "engine.bots.strong.CROWDED": "engine.idiot.tactics.CROWDED",
    "engine.bots.strong.EARLY": "engine.idiot.tactics.EARLY",
    "engine.bots.strong.EXPERT": "firmware.released.search.EXPERT",
    "engine.bots.strong.HARD": "firmware.released.search.HARD",
    "engine.bots.strong.LATE": "engine.idiot.tactics.LATE",
    "engine.bots.strong.TRUST": "firmware.released.search.TRUST",
    "firmware.commands.arena.Player": "firmware.commands.arena.PlayBatch",
    "firmware.records.rule_sets.Shelf": "firmware.released.records.Shelf",
    "firmware.records.rule_sets.parse_shelf": "firmware.records.rule_sets.parse_rule_sets",
    "firmware.screens.parts.scores.Board": "firmware.screens.parts.scores.Poster",
    "firmware.screens.rules.referee.Heap": "firmware.screens.rules.referee.CardPicker",
}
