"""Keyword arguments as the native module takes them."""

import operator
import sys
from collections.abc import Iterable
from typing import TypeAlias, TypeVar

from . import _native
from ._errors import PuzzleError

Box: TypeAlias = tuple[int, int] | None
Variants: TypeAlias = str | Iterable[str]

_T = TypeVar("_T")

PLAIN = _native.Setting(None, [])


def whole(option: str, value: int, least: int = 0, most: int = sys.maxsize) -> int:
    if not least <= operator.index(value) <= most:
        raise PuzzleError(f"{option}: expected a whole number from {least} to {most}, not {value}")
    return value


def unsigned_64(option: str, value: int) -> int:
    return whole(option, value, most=2**64 - 1)


def seconds(option: str, value: float) -> float:
    if not value >= 0:
        raise PuzzleError(f"{option}: expected a number of seconds, 0 or more, not {value}")
    return value


def pair(option: str, value: tuple[_T, _T]) -> tuple[_T, _T]:
    # A range would be taken for its members.
    if not isinstance(value, (tuple, list)) or len(value) != 2:
        raise PuzzleError(f"{option}: expected a pair of numbers, not {value!r}")
    return value[0], value[1]


def whole_pair(option: str, value: tuple[int, int]) -> tuple[int, int]:
    first, second = pair(option, value)
    return whole(option, first), whole(option, second)


def names(variants: Variants) -> list[str]:
    return variants.split(",") if isinstance(variants, str) else list(variants)


def setting(box: Box, variants: Variants) -> _native.Setting:
    rules = names(variants)
    if box is None and not rules:
        return PLAIN
    return _native.Setting(None if box is None else whole_pair("box", box), rules)


def rules(box: Box, variants: Variants) -> dict[str, object]:
    """The keywords as the keys of a request."""
    return {"box": None if box is None else whole_pair("box", box), "variants": names(variants)}


def limit(option: str, value: int | None) -> int:
    return 0 if value is None else unsigned_64(option, value)


def seed(value: int | None) -> int | None:
    return None if value is None else unsigned_64("seed", value)


def solver(timeout: float | None, threads: int | None = None, engine: str = "auto") -> _native.Solver:
    return _native.Solver(
        0 if threads is None else whole("threads", threads, least=1),
        0 if timeout is None else seconds("timeout", timeout),
        engine,
    )
