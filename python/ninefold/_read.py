"""Reading files."""

from __future__ import annotations

import os
import warnings
from typing import TYPE_CHECKING, Literal, TypeAlias, TypedDict, overload

from . import _native, _options
from ._options import Box, Variants
from ._puzzle import Puzzle, wrap

if TYPE_CHECKING:
    from typing_extensions import Unpack

_Path: TypeAlias = str | os.PathLike[str]

_MOST_WARNINGS = 20


class _Keywords(TypedDict, total=False):
    format: str | None
    column: str | int | None
    symbols: str | None
    ignore_end: bool
    box: Box
    layout: str | None
    variants: Variants
    as_read: bool


@overload
def read(path: _Path, *, strict: Literal[True] = True, **keywords: Unpack[_Keywords]) -> list[Puzzle]: ...
@overload
def read(path: _Path, *, strict: bool, **keywords: Unpack[_Keywords]) -> list[Puzzle | None]: ...
def read(
    path: _Path,
    *,
    strict: bool = True,
    format: str | None = None,
    column: str | int | None = None,
    symbols: str | None = None,
    ignore_end: bool = False,
    box: Box = None,
    layout: str | None = None,
    variants: Variants = (),
    as_read: bool = False,
) -> list[Puzzle] | list[Puzzle | None]:
    """Reads the puzzles of a file, in any format that the command line reads: text, CSV, JSON, a photo and more.

    Args:
        path: The file.
        strict: If false, unreadable content gives a warning instead of an error, and a bad record becomes None.
        format: Needed only if the format is detected wrongly: "line", "grid", "pencilmarks", "csv", "json" or
            "opensudoku".
        column: The column or JSON key that holds the puzzle: a name, or a number counted from 1.
        symbols: How the file writes its digits, if that is ambiguous: "digits", "letters", "hex" or "numbers".
        ignore_end: Whether to keep reading after a line that says `end`.
        box: The shape of a box, as (rows, columns).
        layout: The arrangement of overlapping grids, such as "samurai", if the file does not show it.
        variants: Extra rules for every puzzle, such as "x".
        as_read: As for `Puzzle`.

    Raises:
        PuzzleError: Some of the content cannot be read. The message gives the line and the cause.
        OSError: The file cannot be opened.
    """
    options = {"input_format": format, "column": column, "input_symbols": symbols, "ignore_end": bool(ignore_end)}
    puzzles, messages = _native.read(path, _options.setting(box, variants, as_read, layout=layout, **options), strict)
    for message in messages[:_MOST_WARNINGS]:
        warnings.warn(message, stacklevel=2)
    if len(messages) > _MOST_WARNINGS:
        warnings.warn(f"{os.fspath(path)}: {len(messages) - _MOST_WARNINGS} more are not listed", stacklevel=2)
    return [None if puzzle is None else wrap(puzzle) for puzzle in puzzles]
