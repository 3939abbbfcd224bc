"""Questions about many puzzles."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias, TypedDict, overload

from . import _native, _options
from ._containers import List, container_of
from ._options import PLAIN, Box, Variants
from ._puzzle import PuzzleLike
from ._results import Grade

if TYPE_CHECKING:
    from typing_extensions import Unpack

# Arrays and columns get `Any`. Their own types would match every call for a user without NumPy's or pandas' stubs.
_Listed: TypeAlias = Sequence[PuzzleLike | None]


class _Running(TypedDict, total=False):
    timeout: float | None
    threads: int | None


class _Solving(_Running, total=False):
    box: Box
    variants: Variants


@overload
def solve_many(puzzles: _Listed, *, unique: bool = False, **keywords: Unpack[_Solving]) -> list[str | None]: ...
@overload
def solve_many(puzzles: Iterable[Any], *, unique: bool = False, **keywords: Unpack[_Solving]) -> Any: ...
def solve_many(
    puzzles: Iterable[Any],
    *,
    unique: bool = False,
    box: Box = None,
    variants: Variants = (),
    timeout: float | None = 60,
    threads: int | None = None,
) -> Any:
    """`solve` for each puzzle, on all cores. A row that fails raises nothing, and `check_many` tells why it did.

    Args:
        puzzles: A list or other iterable, a pandas Series, or an array with a shape like (N, 81) or (N, 9, 9).
        unique: Whether a puzzle with more than one solution fails.
        box: The rows and columns of a box.
        variants: Further rules for every puzzle, such as "x".
        timeout: The most seconds for each puzzle. None or 0 lifts the limit.
        threads: The most threads to use. By default, one for each core.

    Returns:
        For a list, a list of strings, with None for a row that fails.
        For a Series, a Series of strings with the same index, with a missing value for a row that fails.
        For an array, an array of the same shape and type, with zeros for a row that fails.

    Raises:
        PuzzleError: The array's shape or type is wrong, or an option is.
    """
    solver, setting, batch = _options.solver(timeout, threads), _options.setting(box, variants), container_of(puzzles)
    if isinstance(batch, List):
        return batch.strings(_native.solve_lines(solver, batch.rows, setting, unique))
    return batch.grids(lambda out: _native.solve_array(solver, batch.rows, setting, unique, out))


@overload
def check_many(puzzles: _Listed, **keywords: Unpack[_Solving]) -> list[str]: ...
@overload
def check_many(puzzles: Iterable[Any], **keywords: Unpack[_Solving]) -> Any: ...
def check_many(
    puzzles: Iterable[Any],
    *,
    box: Box = None,
    variants: Variants = (),
    timeout: float | None = 60,
    threads: int | None = None,
) -> Any:
    """`check` for each puzzle: a list, a Series or an array of verdicts. A row that is no puzzle gets "invalid".

    The arguments are those of `solve_many`.
    """
    solver, setting, batch = _options.solver(timeout, threads), _options.setting(box, variants), container_of(puzzles)
    return batch.words(_native.check_many(solver, batch.rows, setting), _native.verdicts())


@overload
def rate_many(puzzles: _Listed, **keywords: Unpack[_Running]) -> list[Grade | None]: ...
@overload
def rate_many(puzzles: Iterable[Any], **keywords: Unpack[_Running]) -> Any: ...
def rate_many(puzzles: Iterable[Any], *, timeout: float | None = None, threads: int | None = None) -> Any:
    """`rate` for each puzzle. The arguments are those of `solve_many`.

    Returns:
        For a list, a list of `Grade`, with None for a row that fails.
        For a Series, a DataFrame with the same index and a column for each field of `Grade`.
        For an array, a structured array with those fields. In both, a row that fails has NaN for its ratings.
    """
    solver, batch = _options.solver(timeout, threads), container_of(puzzles)
    return batch.grades(_native.rate_many(solver, batch.rows, PLAIN))


@overload
def canon_many(puzzles: _Listed, *, threads: int | None = None) -> list[str | None]: ...
@overload
def canon_many(puzzles: Iterable[Any], *, threads: int | None = None) -> Any: ...
def canon_many(puzzles: Iterable[Any], *, threads: int | None = None) -> Any:
    """`canon` for each puzzle. The arguments, and the forms of the answer, are those of `solve_many`.

    Only a row that is not a classic 9x9 grid fails.
    """
    solver, batch = _options.solver(None, threads), container_of(puzzles)
    if isinstance(batch, List):
        return batch.strings(_native.canon_lines(solver, batch.rows, PLAIN))
    return batch.grids(lambda out: _native.canon_array(solver, batch.rows, PLAIN, out))
