"""Questions about many puzzles."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict, overload

from . import _native, _options, _requests
from ._containers import List, container_of
from ._errors import PuzzleError
from ._options import DEFAULT, PLAIN, Box, Limit, Seconds, Variants
from ._puzzle import PuzzleLike
from ._requests import Json
from ._results import Count, Difficulty, Explanation, Grade, count_of, explanation_of, rating_of
from ._single import claim, may_claim

if TYPE_CHECKING:
    from typing_extensions import Unpack

# Arrays and columns get `Any`. Their own types would match every call for a user without NumPy's or pandas' stubs.
_Listed: TypeAlias = Sequence[PuzzleLike | None]

# The rows of one request, so that its reply stays small.
_ROWS = 16384
_EXPLAINED_ROWS = 64


class _Running(TypedDict, total=False):
    timeout: Seconds
    threads: int | None


class _Solving(_Running, total=False):
    box: Box
    variants: Variants
    as_read: bool


class _Checking(_Solving, total=False):
    solutions: Iterable[Any] | None
    minimal: bool


class _Counting(_Solving, total=False):
    limit: Limit


class _Explaining(_Solving, total=False):
    order: str | None
    lang: str | None


def _replies(solver: _native.Solver, request: Json, lists: dict[str, Sequence[object]], rows: int) -> Iterator[Json]:
    # An empty batch is asked about too, so that its options are checked.
    for start in range(0, len(lists["puzzles"]) or 1, rows):
        part = {key: items[start : start + rows] for key, items in lists.items()}
        yield _requests.send(solver, request | part | {"max_bytes": 0})


def _lines(solver: _native.Solver, request: Json, **lists: Sequence[object]) -> list[str]:
    replies = _replies(solver, request | {"format": "line"}, lists, _ROWS)
    return [line for reply in replies for line in reply["text"].splitlines()]


def _answers(solver: _native.Solver, request: Json, puzzles: Sequence[object], rows: int = _ROWS) -> Iterator[Json]:
    replies = _replies(solver, request, {"puzzles": puzzles}, rows)
    return (record["result"] for reply in replies for record in reply["records"])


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
    as_read: bool = False,
    timeout: Seconds = DEFAULT,
    threads: int | None = None,
) -> Any:
    """`solve` for each puzzle, on all cores. A row that fails raises nothing, and `check_many` tells why it did.

    Args:
        puzzles: A list or other iterable, a pandas Series, or an array with a shape like (N, 81) or (N, 9, 9).
        unique: Whether a puzzle with more than one solution fails.
        box: The rows and columns of a box.
        variants: Further rules for every puzzle, such as "x".
        as_read: As for `solve`.
        timeout: The most seconds for each puzzle, by default 60. None or 0 lifts the limit.
        threads: The most threads to use. By default, one for each core.

    Returns:
        For a list, a list of strings, with None for a row that fails.
        For a Series, a Series of strings with the same index, with a missing value for a row that fails.
        For an array, an array of the same shape and type, with zeros for a row that fails.

    Raises:
        PuzzleError: The array's shape or type is wrong, or an option is.
    """
    solver, batch = _options.solver(timeout, threads), container_of(puzzles)
    setting = _options.setting(box, variants, as_read)
    if isinstance(batch, List):
        return batch.objects(_native.solve_lines(solver, batch.sources(), setting, unique))
    return batch.grids(lambda out: _native.solve_array(solver, batch.rows, setting, unique, out))


@overload
def check_many(puzzles: _Listed, **keywords: Unpack[_Checking]) -> list[str]: ...
@overload
def check_many(puzzles: Iterable[Any], **keywords: Unpack[_Checking]) -> Any: ...
def check_many(
    puzzles: Iterable[Any],
    *,
    solutions: Iterable[Any] | None = None,
    minimal: bool = False,
    box: Box = None,
    variants: Variants = (),
    as_read: bool = False,
    timeout: Seconds = DEFAULT,
    threads: int | None = None,
) -> Any:
    """`check` for each puzzle: a list, a Series or an array of verdicts. A row that is no puzzle gets "invalid".

    `solutions` has a claimed solution for each, in the same order, and a missing one is wrong. The other arguments
    are those of `check` and `solve_many`.
    """
    solver, batch, rules = _options.solver(timeout, threads), container_of(puzzles), _options.names(variants)
    if solutions is None and not minimal:
        rows = batch.sources() if isinstance(batch, List) else batch.rows
        if not (isinstance(rows, list) and any(map(may_claim, rows))):
            return batch.coded(
                _native.check_many(solver, rows, _options.setting(box, rules, as_read)), _native.verdicts()
            )
    lists = {"puzzles": batch.texts()}
    if solutions is not None:
        is_frame = hasattr(solutions, "columns")
        lists["solutions"] = [claim(it) for it in (_frame_rows(solutions) if is_frame else solutions)]
        if len(lists["solutions"]) != len(lists["puzzles"]):
            raise PuzzleError(f"solutions: there are {len(lists['solutions'])}, for {len(lists['puzzles'])} puzzles")
    request = {"command": "check", "minimal": bool(minimal), **_options.reading(box, rules, as_read)}
    return batch.words(_lines(solver, request, **lists))


def _frame_rows(frame: Any) -> Any:
    """To go through a DataFrame would give the names of its columns."""
    return frame.to_numpy()


@overload
def count_many(puzzles: _Listed, **keywords: Unpack[_Counting]) -> list[Count | None]: ...
@overload
def count_many(puzzles: Iterable[Any], **keywords: Unpack[_Counting]) -> Any: ...
def count_many(
    puzzles: Iterable[Any],
    *,
    limit: Limit = DEFAULT,
    box: Box = None,
    variants: Variants = (),
    as_read: bool = False,
    timeout: Seconds = DEFAULT,
    threads: int | None = None,
) -> Any:
    """`count` for each puzzle: a list, a Series or an array, with a missing value for a row that fails."""
    solver, batch = _options.solver(timeout, threads), container_of(puzzles)
    request = {"command": "count", "limit": _options.limit(limit), **_options.reading(box, variants, as_read)}
    lines = _lines(solver, request, puzzles=batch.texts())
    return batch.objects([count_of(line) if line[0].isdigit() else None for line in lines])


@overload
def rate_many(
    puzzles: _Listed, *, scale: Literal["se"] | None = None, max: float | None = None, **keywords: Unpack[_Solving]
) -> list[Grade | Any | None]: ...
@overload
def rate_many(
    puzzles: _Listed, *, scale: Literal["player"], **keywords: Unpack[_Solving]
) -> list[Difficulty | None]: ...
@overload
def rate_many(
    puzzles: Iterable[Any], *, scale: str | None = None, max: float | None = None, **keywords: Unpack[_Solving]
) -> Any: ...
def rate_many(
    puzzles: Iterable[Any],
    *,
    scale: str | None = None,
    max: float | None = None,
    box: Box = None,
    variants: Variants = (),
    as_read: bool = False,
    timeout: Seconds = DEFAULT,
    threads: int | None = None,
) -> Any:
    """`rate` for each puzzle. The other arguments are those of `solve_many`.

    Returns:
        For a list, a list of `Grade` or `Difficulty`, with None for a row that fails.
        For a Series, a DataFrame with the same index and a column for each of their fields.
        For an array, a structured array with those fields. In both, a row that has no ratings has NaN for them.
    """
    solver, batch = _options.solver(timeout, threads), container_of(puzzles)
    request = {"command": "rate", "scale": scale, "max": max, **_options.reading(box, variants, as_read)}
    answers = _answers(solver, request, batch.texts())
    grades = [rating_of(answer) if answer["status"] == "solved" else None for answer in answers]
    return batch.table(grades, Difficulty if scale == "player" else Grade)


@overload
def explain_many(puzzles: _Listed, **keywords: Unpack[_Explaining]) -> list[Explanation | None]: ...
@overload
def explain_many(puzzles: Iterable[Any], **keywords: Unpack[_Explaining]) -> Any: ...
def explain_many(
    puzzles: Iterable[Any],
    *,
    order: str | None = None,
    lang: str | None = None,
    box: Box = None,
    variants: Variants = (),
    as_read: bool = False,
    timeout: Seconds = DEFAULT,
    threads: int | None = None,
) -> Any:
    """`explain` for each puzzle: a list, a Series or an array, with None for a row that fails."""
    solver, batch = _options.solver(timeout, threads), container_of(puzzles)
    request = {"command": "explain", "order": order, "lang": lang, **_options.reading(box, variants, as_read)}
    answers = _answers(solver, request, batch.texts(), _EXPLAINED_ROWS)
    return batch.objects([explanation_of(answer) if "steps" in answer else None for answer in answers])


@overload
def canon_many(puzzles: _Listed, *, threads: int | None = None) -> list[str | None]: ...
@overload
def canon_many(puzzles: Iterable[Any], *, threads: int | None = None) -> Any: ...
def canon_many(puzzles: Iterable[Any], *, threads: int | None = None) -> Any:
    """`canon` for each puzzle. The arguments, and the forms of the answer, are those of `solve_many`.

    Only a row that is not a classic 9x9 grid fails.
    """
    solver, batch = _options.solver(threads=threads), container_of(puzzles)
    if isinstance(batch, List):
        return batch.objects(_native.canon_lines(solver, batch.sources(), PLAIN))
    return batch.grids(lambda out: _native.canon_array(solver, batch.rows, PLAIN, out))
