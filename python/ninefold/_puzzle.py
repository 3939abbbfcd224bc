"""Puzzles and solutions."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeAlias, final

from . import _native, _options, _requests
from ._errors import PuzzleError
from ._options import Box, Variants
from ._results import Step

_GZIP = b"\x1f\x8b"


@final
class Puzzle:
    """A puzzle: its rules, and its givens (starting digits) or the candidates of every cell.

    It is immutable and hashable, and a notebook draws it. `str` gives the cells as one line, without the rules. A
    classic 9x9 puzzle compares equal to that line. Every function that takes a `Puzzle` also takes anything that a
    `Puzzle` can be made from.

    Args:
        puzzle: One of these:
            text or bytes, in any format that the command line reads, such as a JPEG;
            a list or an array, of rows or of cells, with 0 for a blank, and perhaps a list of candidates for a cell;
            a dict like a JSON record, with "puzzle" and any of "layout", "grids", "shape", "digits", "box",
            "variants", "regions", "cages" and "constraints".
        box: The shape of a box, as (rows, columns). This also sets the size. By default, it is as square as possible.
        variants: A rule that needs no cells, such as "x", "antiknight" or "non-consecutive", or a list of them.
        as_read: Use only the rules that were understood. Without this, a puzzle whose text, drawings or other fields
            might state more rules is answered only if it has exactly one solution.
        layout: The arrangement of overlapping grids, such as "samurai", if the text does not show it.
        symbols: How the text writes its digits, if that is ambiguous: "digits", "letters", "hex" or "numbers".
        column: The key that holds the puzzle, if a record has several that could.

    Raises:
        PuzzleError: The puzzle cannot be read. Givens that clash are not an error here.
    """

    __slots__ = ("_native",)
    _native: _native.Puzzle

    def __init__(
        self,
        puzzle: PuzzleLike,
        *,
        box: Box = None,
        variants: Variants = (),
        as_read: bool = False,
        layout: str | None = None,
        symbols: str | None = None,
        column: str | None = None,
    ) -> None:
        setting = _options.setting(box, variants, as_read, layout=layout, input_symbols=symbols, column=column)
        self._native = _native.Puzzle(source(puzzle), setting)

    @property
    def size(self) -> int:
        """The number of digits. A usual grid has as many rows and columns."""
        return self._native.size()

    @property
    def rows(self) -> list[list[int]]:
        """The givens, with 0 for a blank. Among pencilmarks, a lone candidate counts as a given.

        A gap between overlapping grids is -1, and so is a blank where 0 is a digit.
        """
        return self._native.rows(self._native.givens())

    @property
    def entries(self) -> list[list[int]] | None:
        """For a puzzle from a picture, the player's digits in the form of `rows`. `hint` takes them as the position."""
        entries = self._native.entries()
        return None if entries is None else self._native.rows(entries)

    @property
    def doubtful(self) -> list[int]:
        """For a puzzle from a picture, the cells that could not be read clearly."""
        return self._native.doubtful()

    @property
    def houses(self) -> dict[str, list[int]]:
        """The cells of each house (a row, column, box or the like), by names such as "row 1". Cells count from 0."""
        return {house["name"]: house["cells"] for house in self._layout()["houses"]}

    @property
    def peers(self) -> list[list[int]]:
        """For each cell, the other cells that cannot hold the same digit."""
        return list(self._layout()["peers"])

    @property
    def clashes(self) -> list[int]:
        """The cells whose givens clash, such as two 9s in one row."""
        return list(self._layout()["clashing"])

    def _layout(self) -> _requests.Json:
        return _requests.ask(_options.solver(), {"command": "layout", "puzzle": row(self)}, "peers")

    def to_link(self) -> str:
        """A link that opens the puzzle and its rules in f-puzzles."""
        request = {"command": "convert", "puzzle": row(self), "format": "fpuzzles"}
        link: str = _requests.send(_options.solver(), request)["text"].rstrip()
        if link == "invalid":
            raise PuzzleError("the puzzle is too large for a link, or f-puzzles does not support its board")
        return link

    def to_json(self) -> str:
        """The JSON record of the puzzle and its rules."""
        return self._native.to_json()

    def to_svg(self, *, step: Step | Mapping[str, Any] | None = None) -> str:
        """A drawing of the grid, or of a step that `hint` or `explain` gave for it."""
        if step is None:
            return self._native.to_svg(None)
        request = {
            "command": "draw",
            "puzzle": row(self),
            "step": step["text"] if isinstance(step, Mapping) else step.text,
        }
        return str(_requests.send(_options.solver(), request)["text"])

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __str__(self) -> str:
        return self._native.to_line()

    def __repr__(self) -> str:
        record = json.loads(self.to_json())
        return f"Puzzle({record['puzzle'] if len(record) == 1 else record!r})"

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str):
            return self._native.is_classic_grid() and str(self) == other
        return self._native == other._native if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self) if self._native.is_classic_grid() else self._native)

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
        """The digits, as numbers. A gap between overlapping grids is -1."""
        return self._puzzle._native.rows(self._digits)

    def to_svg(self) -> str:
        """A drawing of the filled grid."""
        return self._puzzle._native.to_svg(self._digits)

    def _repr_svg_(self) -> str:
        return self.to_svg()


class _Array(Protocol):
    def tolist(self) -> Any: ...


PuzzleLike: TypeAlias = Puzzle | str | bytes | Sequence[Any] | Mapping[str, Any] | _Array


def source(puzzle: object) -> str | bytes | tuple[str] | _native.Puzzle:
    """The puzzle in one of the forms that the native module reads."""
    return puzzle._native if isinstance(puzzle, Puzzle) else _requests.text_of(puzzle)


def row(puzzle: object) -> str:
    """The puzzle as a request takes it. Text stays whole, with any solution that it claims."""
    form = source(puzzle)
    if isinstance(form, str):
        return form
    if isinstance(form, bytes) and not form.startswith(_GZIP) and b"\0" not in form:
        return form.decode(errors="replace")
    parsed = form if isinstance(form, _native.Puzzle) else _native.Puzzle(form, _options.PLAIN)
    if parsed.is_classic_grid():
        return parsed.to_line()
    record = parsed.to_json()
    # Lists of candidates tell more than their puzzle does: which cells are filled.
    if isinstance(form, tuple) and (parsed.size() == 9 or '"candidates"' in record):
        return form[0]
    return f'{record[:-1]},"symbols":"{parsed.symbols()}"}}'


def of_record(record: _requests.Json) -> Puzzle:
    return wrap(_native.Puzzle.from_json(_requests.to_json(record), record.get("symbols", "digits")))


def parse(puzzle: PuzzleLike, box: Box = None, variants: Variants = (), as_read: bool = False) -> _native.Puzzle:
    return _native.Puzzle(source(puzzle), _options.setting(box, variants, as_read))


def wrap(native: _native.Puzzle) -> Puzzle:
    puzzle = object.__new__(Puzzle)
    puzzle._native = native
    return puzzle


def solution_of(puzzle: _native.Puzzle, line: str, digits: bytes) -> Solution:
    solution = Solution(line)
    solution._puzzle, solution._digits = wrap(puzzle), digits
    return solution
