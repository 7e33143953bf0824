"""Checks that stored JSON has the types that we wrote. Each raises ``ValueError``, which counts as damage."""

from typing import Any, TypeVar

T = TypeVar("T")


def one(kind: type[T], value: Any) -> T:
    if type(value) is not kind:
        raise ValueError(f"{kind.__name__} expected")
    return value


def many(kind: type[T], value: Any) -> list[T]:
    return [one(kind, each) for each in one(list, value)]


def by_name(kind: type[T], value: Any) -> dict[str, T]:
    return {key: one(kind, each) for key, each in one(dict, value).items()}
