"""The statistics, a page for each game and level."""

from firmware.records.stats import records
from firmware.screens.context import Context
from firmware.screens.parts.pages import Pages


def stats_pages(context: Context) -> Pages:
    topics = []
    for key, record in sorted(records(context.store).items()):
        game, _, level = key.partition(" ")
        share = f" ({record.won / record.played:.0%})" if record.played else ""
        lines = [
            f"PLAYED {record.played}" + (f", GAVE UP {record.given_up}" if record.given_up else ""),
            f"WON {record.won}{share}",
            f"TIMES THE IDIOT {record.idiot}",
            f"STREAK {record.streak}, BEST {record.best_streak}",
            f"WITH HELP: WON {record.retried_won}/{record.retried}",
        ]
        topics.append((f"{game}: {level}".upper(), "\n".join(lines)))
    return Pages(
        topics or [("STATISTICS", "FINISH A GAME AGAINST BOTS, AND IT WILL BE COUNTED HERE.")], "statistics"
    )
