"""Work that is done in slices."""


def answer(work):
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value
