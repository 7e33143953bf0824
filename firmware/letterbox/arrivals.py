"""What a start finds new in the letterbox: rule files, a backup, scores, or a file that it cannot use."""

from pathlib import Path

from display.font import capitals
from firmware.config import good_settings
from firmware.config.text_files import salvage_text
from firmware.config.typed_file import read_entries
from firmware.device.letterbox import Letterbox, plain_name
from firmware.errors import Refusal
from firmware.letterbox.seen import RULES, Seen, mark_at
from firmware.storage.store import Store
from firmware.ui.context import Context
from firmware.ui.pages import Pages, Topic
from firmware.ui.screen import Screen


def arrivals(context: Context, letterbox: Letterbox) -> list[Screen]:
    """Takes the new rule files in, and gives the screens that tell of it all, the first to be read last."""
    seen = Seen(context.store)
    screens: list[Screen] = []
    if backups := [path for path in letterbox.backups if mark_at(path) not in seen]:
        from firmware.letterbox.restoring import Offer, choose_backup

        screens.append(Offer(context, backups, "A BACKUP ON THE CARD", "RESTORE", choose_backup))
    if scores := [path for path in letterbox.scores if mark_at(path) not in seen]:
        from firmware.letterbox.scores import offer_scores

        screens.insert(0, offer_scores(context, scores))
    topics = _take_rules(context.store, letterbox.rule_files, seen)
    if len(configs := letterbox.configs) > 1:
        text = f"{configs[0].name} is in use, and {configs[1].name} is not. Keep only one on the card."
        topics.append(("TWO CONFIGS", capitals(text)))
    for path in letterbox.strays:
        if (mark := f"{path.name}:{mark_at(path)}") not in seen:
            seen.add(mark)
            text = (
                f"{path.name}. The names of settings and rules must end in .toml, and those of scores in .csv"
            )
            topics.append(("A FILE WAS NOT READ", capitals(text)))
    return [*screens, Pages(topics, "notice")] if topics else screens


def _take_rules(store: Store, paths: list[Path], seen: Seen) -> list[Topic]:
    """A file that cannot be taken is told of at each start, until it is mended or removed."""
    marks = {path: f"{RULES}{plain_name(path)}:{mark_at(path)}" for path in paths}
    seen.forget_rules_but(list(marks.values()))
    taken = []
    topics: list[Topic] = []
    names: dict[str, Path] = {}
    for path, mark in marks.items():
        name = _set_name(path)
        twin = names.setdefault(name, path)
        if mark in seen:
            continue
        try:
            if twin != path:
                raise Refusal(f"{path.name}: its name would be {name}, as is that of {twin.name}. Rename it")
            made = _take(store, path, name)
        except Refusal as refusal:
            topics.append(("BAD RULE FILE", capitals(refusal.briefly)))
        else:
            seen.add(mark)
            taken.append(made if made == name else f"{made}, AS YOU HAVE A {name}")
    if taken:
        text = f"{', '.join(taken)}.\n\nTO PLAY BY THEM, CHANGE RULES WHEN YOU DEAL."
        topics.insert(0, ("RULES FROM THE CARD", text))
    return topics


def _set_name(path: Path) -> str:
    from firmware.house_rules.rule_sets import LONGEST_NAME

    return " ".join(capitals(plain_name(path).removesuffix(".toml")).split())[:LONGEST_NAME].strip()


def _take(store: Store, path: Path, name: str) -> str:
    """Store a rule file as a named set, and return the name that it got."""
    from firmware.config.rule_files import read_rule_file
    from firmware.house_rules.rule_sets import MOST_NAMED, RuleSets, is_unnamed

    if name.startswith("CONFIG") or good_settings(salvage_text(path)):
        raise Refusal(f"{path.name}: this looks like settings, and only config.toml is read for those")
    if not any(read_entries(path)):
        raise Refusal(f"{path.name}: there is no rule in it")
    rules = read_rule_file(path)
    sets = RuleSets(store)
    if not name or is_unnamed(name) or (name in sets.sets and name not in sets.named):
        raise Refusal(f"{path.name}: the name {name} is built in. Rename the file")
    if (made := sets.name_for_file(name, rules)) not in sets.named and len(sets.named) >= MOST_NAMED:
        raise Refusal(
            f"{path.name}: there are {MOST_NAMED} named sets already. Delete one, under house rules"
        )
    sets.put_from_file(name, rules)
    return made
