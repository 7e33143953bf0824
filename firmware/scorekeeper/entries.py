"""Writing on a sheet: marks, scores, comings and goings, and corrections."""

from firmware.scorekeeper.sheet import Points, Round, Sheet


def mark(sheet: Sheet, player: str) -> None:
    """Mark a player as out or, where places are not ranked, as the Idiot."""
    if sheet.ranked:
        sheet.marked().append(player)
        _close_if_decided(sheet)
    else:
        others = [each for each in sheet.unmarked() if each != player]
        _close(sheet, Round([*sheet.marked(), *others, player], ranked=False))


def enter_score(sheet: Sheet, player: str, score: Points) -> None:
    sheet.entered |= dict.fromkeys(sheet.partners(player, [*sheet.entered, *sheet.players]), score)
    _close_if_decided(sheet)


def take_back_a_score(sheet: Sheet) -> None:
    """The one that was entered last, if there is any in this round."""
    for player in sheet.partners(next(reversed(sheet.entered), ""), sheet.entered):
        del sheet.entered[player]


def _close_if_decided(sheet: Sheet) -> None:
    if not sheet.scoring.points:
        if len(sheet.unmarked()) == 1:
            _close(sheet, Round(sheet.marked() + sheet.unmarked()))
    elif sheet.entered.keys() >= set(sheet.players):
        scores, sheet.entered = sheet.entered, {}
        _close(sheet, Round(_best_first(sheet, scores), scores=scores))


def _close(sheet: Sheet, finished: Round) -> None:
    if sheet.fixing is None:
        sheet.rounds.append(finished)
        sheet.marks, sheet.between = [], True
    else:
        sheet.rounds[sheet.fixing] = finished
        sheet.fixing, sheet.fix_marks = None, []


def _best_first(sheet: Sheet, scores: dict[str, Points]) -> list[str]:
    return sorted(scores, key=lambda player: scores[player], reverse=not sheet.lowest_wins)


def may_join(sheet: Sheet) -> bool:
    return len({*sheet.players, *sheet.marks, *sheet.entered}) < max(sheet.scoring.players)


def may_leave(sheet: Sheet) -> bool:
    return len(sheet.players) > min(sheet.scoring.players)


def leave(sheet: Sheet, player: str) -> None:
    """A leaver's points stay, and so does their entry in this round if they have one."""
    sheet.players.remove(player)
    _close_if_decided(sheet)


def may_reopen_round(sheet: Sheet) -> bool:
    """Whether there is a last round, and its players fit at one table with those who have joined since."""
    if not sheet.rounds or sheet.ended or sheet.entered:
        return False
    return len({*sheet.players, *sheet.rounds[-1].order}) <= max(sheet.scoring.players)


def reopen_round(sheet: Sheet) -> None:
    """Take back the entry that ended the last round. Anyone whom that unmarks is at the table again."""
    last = sheet.rounds[-1]
    delete_round(sheet, len(sheet.rounds) - 1)
    sheet.marks = last.order[:-2] if last.ranked and not last.scores else []
    sheet.entered = dict(last.scores)
    take_back_a_score(sheet)
    sheet.players += [player for player in last.order if player not in sheet.players + sheet.marks]


def delete_round(sheet: Sheet, index: int) -> None:
    """Delete a round, and the rule that its Mayor made."""
    del sheet.rounds[index]
    sheet.between = False
    sheet.rules = [
        rule._replace(after=rule.after - 1) if rule.after and rule.after > index else rule
        for rule in sheet.rules
        if rule.after != index
    ]


def set_score(sheet: Sheet, played: Round, player: str, score: Points) -> None:
    """Change a score in an earlier round, or add one for a player who missed it."""
    played.scores |= dict.fromkeys(sheet.partners(player, [*played.scores, player]), score)
    played.order = _best_first(sheet, played.scores)


def swap_places(played: Round, one: str, other: str) -> None:
    here, there = played.order.index(one), played.order.index(other)
    played.order[here], played.order[there] = other, one
