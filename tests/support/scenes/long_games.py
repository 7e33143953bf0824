"""Set-ups that take seconds to play."""

from functools import cache, wraps

from tests.support.player import Person


def played_once(set_up):
    """The first journey that needs it plays it. Each is given a new device with what that one saved."""

    @cache
    def saves(worst):
        store = set_up(worst).store
        store.close()
        return [(name, store.peek(name)) for name in store.saves if store.has(name)]

    @wraps(set_up)
    def switched_on_again(worst):
        return Person(saves=saves(worst))

    return switched_on_again
