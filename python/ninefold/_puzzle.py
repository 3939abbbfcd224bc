"""Puzzles and solutions."""

from __future__ import annotations

import json
import math
from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeAlias, final

from . import _cells, _native, _options
from ._options import Box, Variants


@final
class Puzzle:
    """Givens under some rules, or the candidates of every cell. It cannot be changed, and can be hashed.

    `str` gives the cells as one line, without the rules. A notebook draws it.
    Every function that takes a puzzle also takes what this class is made from.

    Args:
        puzzle: One of these:
            text or bytes, in any format that the command line reads;
            a list or an array, of rows or of cells, with 0 for a blank;
            a dict like a JSON record, with "puzzle" and any of "box", "variants", "regions" and "cages".
        box: The rows and columns of a box, which fix the size too. By default, the squarest that fits.
        variants: Further rules: "x", "windoku", "antiknight", "antiking" or "disjoint", or a list of them.

    Raises:
        PuzzleError: It cannot be read. Givens that clash can.
    """

    __slots__ = ("_native",)
    _native: _native.Puzzle

    def __init__(self, puzzle: PuzzleLike, *, box: Box = None, variants: Variants = ()) -> None:
        self._native = parse(puzzle, box, variants)

    @property
    def size(self) -> int:
        """The number of rows, of columns, and of digits."""
        return self._native.size()

    @property
    def rows(self) -> list[list[int]]:
        """The givens, with 0 for a blank. Among pencilmarks, a lone candidate counts as a given."""
        return _rows(self._native.givens(), self.size)

    def to_json(self) -> str:
        """The JSON record of the puzzle and its rules."""
        return self._native.to_json()

    def to_svg(self) -> str:
        """A drawing of the grid."""
        return self._native.to_svg(None)

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __str__(self) -> str:
        return self._native.to_line()

    def __repr__(self) -> str:
        record = json.loads(self.to_json())
        return f"Puzzle({record['puzzle'] if len(record) == 1 else record!r})"

    def __eq__(self, other: object) -> bool:
        return self._native == other._native if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._native)

    def __getstate__(self) -> tuple[str, str]:
        return self.to_json(), self._native.symbols()

    def __setstate__(self, state: tuple[str, str]) -> None:
        self._native = _native.Puzzle.from_json(*state)


@final
class Solution(str):
    """What `solve` returns: a string of the cells in reading order. A notebook draws it, with the givens in bold."""

    _puzzle: Puzzle
    _digits: bytes

    @property
    def rows(self) -> list[list[int]]:
        """The digits, as numbers."""
        return _rows(self._digits, self._puzzle.size)

    def to_svg(self) -> str:
        """A drawing of the filled grid."""
        return self._puzzle._native.to_svg(self._digits)

    def _repr_svg_(self) -> str:
        return self.to_svg()


class _Array(Protocol):
    def tolist(self) -> Any: ...


PuzzleLike: TypeAlias = Puzzle | str | bytes | Sequence[Any] | Mapping[str, Any] | _Array


def _rows(digits: bytes, size: int) -> list[list[int]]:
    return [list(digits[start : start + size]) for start in range(0, len(digits), size)]


def source(puzzle: object) -> str | bytes | list[int] | _native.Puzzle:
    """The puzzle in one of the forms that the native module reads."""
    if isinstance(puzzle, str):
        # A lone surrogate has no UTF-8, and must reach the reader as something that it refuses.
        return puzzle if puzzle.isascii() else puzzle.encode(errors="surrogatepass")
    if isinstance(puzzle, Puzzle):
        return puzzle._native
    if isinstance(puzzle, (bytes, bytearray)):
        return bytes(puzzle)
    if isinstance(puzzle, Mapping):
        # JSON has no NaN, which is how pandas leaves a value out.
        record = {key: value for key, value in puzzle.items() if not (isinstance(value, float) and math.isnan(value))}
        return json.dumps(record, default=_for_json)
    items = _cells.as_list(puzzle)
    if not isinstance(items, Sequence):
        raise TypeError(f"a puzzle is text, a list, an array or a dict, not {type(puzzle).__name__}")
    cells = _cells.text_or_digits(items)
    return source(cells) if isinstance(cells, str) else cells


def _for_json(value: Any) -> object:
    """A record's other keys may hold anything, such as a date."""
    return value.tolist() if hasattr(value, "tolist") else str(value)


def parse(puzzle: PuzzleLike, box: Box = None, variants: Variants = ()) -> _native.Puzzle:
    return _native.Puzzle(source(puzzle), _options.setting(box, variants))


def wrap(native: _native.Puzzle) -> Puzzle:
    puzzle = object.__new__(Puzzle)
    puzzle._native = native
    return puzzle


def solution_of(puzzle: _native.Puzzle, line: str, digits: bytes) -> Solution:
    solution = Solution(line)
    solution._puzzle, solution._digits = wrap(puzzle), digits
    return solution
