"""``idiot import``: past games into the history, all of them or none."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from firmware.commands.progress import progress_bar
from firmware.errors import Refusal, harmless, say
from firmware.importing.filing import adding, games_of, undoing
from firmware.importing.plan import Plan
from firmware.importing.plays import clean
from firmware.importing.source import Choices
from firmware.scorekeeper.book import Book
from firmware.scorekeeper.sheet import spelling
from firmware.storage.jobs import Job
from firmware.storage.reading import reader
from firmware.storage.store import Store, default_folder
from firmware.ui.speech import some

NAMES_SHOWN = 12


def _do(job: Job) -> None:
    with progress_bar() as progress:
        for share in job:
            progress(round(100 * share), 100)


def _report(plan: Plan, dry_run: bool) -> Iterator[str]:
    source, names = plan.source, list(plan.new_people.values())
    yield f"{'Would add' if dry_run else 'Added'} {some(len(plan.games), 'game')}."
    if names:
        more = f" and {len(names) - NAMES_SHOWN:,} more" if len(names) > NAMES_SHOWN else ""
        yield f"New people: {', '.join(names[:NAMES_SHOWN])}{more}."
    if plan.outdated:
        yield plan.what_makes_way()
    yield f"Already there: {plan.already_there:,}."
    yield f"Could not be read, or passed over: {source.passed_over.total():,}."
    yield from (f"  {reason}" for reason in plan.reasons())
    if plan.games and source.lost_scores:
        yield f"{some(source.lost_scores, 'score')} could not be read. Those games are kept, with their winners."
    if source.columns_left_out:
        yield f"Columns with no scores, which are left out: {', '.join(source.columns_left_out)}."
    undecided = plan.undecided()
    for lowest, which in ((False, "highest"), (True, "lowest")):
        if titles := [title or "these games" for title in undecided if undecided[title] == lowest]:
            yield f"Where the file does not say who won, the {which} score wins {', '.join(titles)}."
    if undecided:
        first = "" if dry_run else "--undo this, and "
        yield f"If that is wrong, {first}add --wins highest or --wins lowest. Add --lowest-wins GAME for each exception."


def _import(store: Store, args: Namespace) -> None:
    lowest_wins = {spelling(clean(title)): True for title in args.lowest_wins}
    plan = Plan(Book(store), args.file, Choices(args.dates, args.decimal, args.wins, lowest_wins))
    _do(plan.making())
    for title in args.lowest_wins:
        if spelling(clean(title)) not in plan.titles:
            raise Refusal(f"--lowest-wins: {args.file} has no game called {title}; nothing was changed")
    if not args.dry_run:
        _do(adding(store, plan))
    for line in _report(plan, args.dry_run):
        print(harmless(line))


def _undo(store: Store, dry_run: bool) -> None:
    book = Book(store)
    if not book.roster.imports:
        raise Refusal("there is no import to undo")
    added = book.roster.imports[-1]
    games = some(len(games_of(book, added)), "game")
    if not dry_run:
        _do(undoing(store, book))
    print(f"{'Would take' if dry_run else 'Took'} out the {games} from {harmless(added.file)}.")


def _opened(folder: Path, only_to_look: bool) -> Store:
    if only_to_look:
        return reader(folder) if folder.exists() else Store()
    store = Store(folder)
    store.lock()
    if store.fault:
        raise Refusal(f"cannot write in {folder}: {store.fault.lower()}")
    return store


def run(args: Namespace) -> int:
    if bool(args.file) == args.undo:
        raise Refusal("give either a FILE or --undo (see idiot import --help)")
    with closing(_opened(args.data or default_folder(), args.dry_run)) as store:
        if args.undo:
            _undo(store, args.dry_run)
        else:
            _import(store, args)
    for news in store.news:
        say(news)
    return 0
