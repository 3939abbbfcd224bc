"""Keyword arguments as the library takes them. Their defaults and their checks are the library's."""

import datetime
import enum
import math
import numbers
import operator
from collections.abc import Iterable
from typing import Any, TypeAlias

from . import _native
from ._errors import PuzzleError


class Default(enum.Enum):
    """Stands for a keyword that is left out, where None means no limit."""

    DEFAULT = enum.auto()

    def __repr__(self) -> str:
        return "default"


DEFAULT = Default.DEFAULT

Box: TypeAlias = tuple[int, int] | None
Variants: TypeAlias = str | Iterable[str]
Limit: TypeAlias = float | Default | None
Seed: TypeAlias = int | str | datetime.date | None
Seconds: TypeAlias = float | Default | None

PLAIN = _native.Setting(None, [], False, [])


def whole(value: int | None) -> int | None:
    return None if value is None else operator.index(value)


def limit(value: Limit) -> int | None:
    """None and infinity are no limit, which a request writes as 0."""
    if value is None or value == math.inf:
        return 0
    return None if value is DEFAULT else operator.index(value)  # type: ignore[arg-type]


def seed(value: Seed) -> str | None:
    if value is None:
        return None
    return str(value if isinstance(value, (str, datetime.date)) else operator.index(value))


def seconds(value: Seconds) -> str | None:
    """As text, since JSON has no infinity."""
    if value is DEFAULT:
        return None
    if not isinstance(value, numbers.Real | None):
        raise TypeError(f"expected a number of seconds, not {type(value).__name__}")
    return str(float(value or 0))


def finite(value: object) -> object:
    """JSON has no infinity or NaN, so they go by name."""
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


def pair(option: str, value: Any) -> list[Any] | None:
    # A range would be taken for its members.
    if value is not None and (not isinstance(value, (tuple, list)) or len(value) != 2):
        raise PuzzleError(f"{option}: expected a pair of numbers, not {value!r}")
    return value and [finite(item) for item in value]


def check_choice(option: str, value: str | None, choices: list[str]) -> None:
    if value is not None and value not in choices:
        raise PuzzleError(f"{option}: {value!r} is not one of: {', '.join(choices)}")


def names(variants: Variants) -> list[str]:
    return variants.split(",") if isinstance(variants, str) else list(variants)


def setting(box: Box, variants: Variants, as_read: bool, **others: object) -> _native.Setting:
    rules, further = names(variants), texts(**others) if others else []
    if box is None and not rules and not as_read and not further:
        return PLAIN
    try:
        return _native.Setting(pair("box", box), rules, bool(as_read), further)
    except OverflowError as error:
        raise PuzzleError(f"box: {box!r} is not rows and columns") from error


def reading(box: Box, variants: Variants, as_read: bool) -> dict[str, object]:
    """The keywords as the keys of a request."""
    return {"box": pair("box", box), "variants": names(variants), "as_read": bool(as_read) or None}


def texts(**options: object) -> list[tuple[str, str]]:
    return [
        (name, str(it).lower() if isinstance(it, bool) else str(it)) for name, it in options.items() if it is not None
    ]


def solver(timeout: Seconds = DEFAULT, threads: int | None = None, engine: str | None = None) -> _native.Solver:
    if timeout is DEFAULT and threads is None and engine is None:
        return _USUAL
    return _native.Solver(texts(threads=whole(threads), timeout=seconds(timeout)), engine)


_USUAL = _native.Solver([], None)
