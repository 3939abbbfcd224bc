"""One puzzle that is given as a list, of rows or of cells."""

from collections.abc import Sequence
from typing import Any

from ._errors import PuzzleError

# Looking a cell up accepts whatever equals a whole number: 5, 5.0, and NumPy's forms of them.
_DIGITS: dict[object, int] = {None: 0} | {digit: digit for digit in range(26)}


def as_list(value: Any) -> Any:
    """An array as nested lists. Anything else stays as it is."""
    return value.tolist() if hasattr(value, "tolist") else value


def text_or_digits(puzzle: Sequence[Any]) -> str | list[int]:
    """Text if the list holds strings, and otherwise the digits in reading order."""
    items = [as_list(item) for item in puzzle]
    if all(isinstance(item, str) for item in items):
        return "".join(items) if all(len(item) == 1 for item in items) else "\n".join(items)
    if not all(isinstance(item, (list, tuple)) for item in items):
        return _digits(items)
    for number, row in enumerate(items, 1):
        if len(row) != len(items):
            raise PuzzleError(f"row {number} has {len(row)} cells, where there are {len(items)} rows")
    cells = [cell for row in items for cell in row]
    return "\n".join(map(" ".join, items)) if all(isinstance(cell, str) for cell in cells) else _digits(cells)


def _digits(cells: list[Any]) -> list[int]:
    return [_digit(index, cell) for index, cell in enumerate(cells)]


def _digit(index: int, cell: object) -> int:
    try:
        return _DIGITS[cell]
    except (KeyError, TypeError):
        raise PuzzleError(f"cell {index} holds {cell!r:.40}, which is neither a digit nor 0 for a blank") from None
