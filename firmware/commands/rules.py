"""``idiot rules``: a rule set as a card, a code, a file or JSON."""

import json
import textwrap
from argparse import Namespace

from engine.idiot import code
from engine.idiot.rules import Rules
from firmware.config.rule_files import as_toml, find_rules
from firmware.games.idiot.rule_card import rule_card


def _card(rules: Rules) -> str:
    name = rules.to_json()
    lines = [
        f"Idiot: {f'the {name} preset' if isinstance(name, str) else 'house rules'}",
        f"Code: {code.encode(rules)}",
    ]
    for title, sentences in rule_card(rules):
        lines += ["", title]
        lines += [textwrap.fill(each, 78, initial_indent="- ", subsequent_indent="  ") for each in sentences]
    return "\n".join(lines)


def _json(rules: Rules) -> str:
    return json.dumps(rules.to_json())


def run(args: Namespace) -> int:
    rules = find_rules(" ".join(args.source) or "idiot")
    writers = {"card": _card, "code": code.encode, "toml": as_toml, "json": _json}
    print(writers[args.format](rules))
    return 0
