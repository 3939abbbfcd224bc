"""The functions for many puzzles at once."""

from __future__ import annotations

import gc
import json
import os
import secrets
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict, overload

from . import _native, _options, _requests
from ._containers import List, container_of
from ._errors import PuzzleError
from ._options import DEFAULT, Box, Limit, Seconds, Seed, Variants
from ._puzzle import PuzzleLike
from ._requests import Json
from ._results import Count, Difficulty, Explanation, Grade, Score, count_of, explanation_of, rating_of, score_of
from ._single import claim, may_claim

if TYPE_CHECKING:
    from typing_extensions import Unpack

# Arrays and columns get `Any`. Their own types would match every call for a user without NumPy's or pandas' stubs.
_Listed: TypeAlias = Sequence[PuzzleLike | None]

# The rows of one request, so that its reply stays small.
_ROWS = 16384
_EXPLAINED_ROWS = 512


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


def _ask_in_parts(
    solver: _native.Solver,
    request: Json,
    lists: dict[str, Sequence[object]],
    read: Callable[[Json], list[Any]],
    rows: int = _ROWS,
) -> list[Any]:
    """Sends a batch in parts, and joins what `read` makes of the replies. Each is parsed while the next is made."""

    def parse(reply: str) -> list[Any]:
        # These objects form no cycle, and the collector would take several times as long over them as the parser.
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            return read(json.loads(reply))
        finally:
            if was_collecting:
                gc.enable()

    def ask(start: int) -> str:
        part = {key: items[start : start + rows] for key, items in lists.items()}
        return _requests.reply_to(solver, request | part | {"max_bytes": 0})

    # An empty batch is asked about too, so that its options are checked.
    answers, reply = [], ask(0)
    with ThreadPoolExecutor(1) as helper:
        for start in range(rows, len(lists["puzzles"]), rows):
            parsed = helper.submit(parse, reply)
            reply = ask(start)
            answers += parsed.result()
    return answers + parse(reply)


def _lines(solver: _native.Solver, request: Json, **lists: Sequence[object]) -> list[str]:
    return _ask_in_parts(solver, request | {"format": "line"}, lists, lambda reply: reply["text"].splitlines())


def _answers(
    solver: _native.Solver, request: Json, read: Callable[[Json], Any], rows: int = _ROWS, **lists: Sequence[object]
) -> list[Any]:
    return _ask_in_parts(solver, request, lists, lambda reply: [read(it["result"]) for it in reply["records"]], rows)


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
    """Solves many puzzles, on all cores.

    A puzzle that fails raises no exception. `check_many` says why it failed.

    Args:
        puzzles: A list or other iterable, a pandas Series, or an array with a shape like (N, 81) or (N, 9, 9).
        unique: Whether a puzzle with more than one solution fails.
        box: The shape of a box, as (rows, columns).
        variants: Extra rules for every puzzle, such as "x".
        as_read: As for `solve`.
        timeout: The time limit for each puzzle in seconds, by default 60. None or 0 means no limit.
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
    """Runs `check` on each puzzle, and returns the verdicts as a list, a Series or an array.

    A row that is not a puzzle gets "invalid". `solutions` has a solution to test for each puzzle, in the same order; a
    missing one counts as wrong. The other arguments are those of `check` and `solve_many`.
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
        lists["solutions"] = _claims(solutions, len(lists["puzzles"]))
    request = {"command": "check", "minimal": bool(minimal), **_options.reading(box, rules, as_read)}
    return batch.words(_lines(solver, request, **lists))


def _claims(solutions: Any, count: int) -> list[object]:
    if isinstance(solutions, (str, bytes, Mapping)):
        raise TypeError(f"solutions: expected one for each puzzle, not one {type(solutions).__name__}")
    # To go through a DataFrame would give the names of its columns.
    claims: list[object] = [claim(it) for it in (solutions.to_numpy() if hasattr(solutions, "columns") else solutions)]
    _check_count(len(claims), count)
    return claims


def _check_count(solutions: int, puzzles: int) -> None:
    if solutions != puzzles:
        raise PuzzleError(f"solutions: there are {solutions}, for {puzzles} puzzles")


@overload
def score_many(puzzles: _Listed, solutions: Iterable[Any], **keywords: Unpack[_Solving]) -> list[Score]: ...
@overload
def score_many(puzzles: Iterable[Any], solutions: Iterable[Any], **keywords: Unpack[_Solving]) -> Any: ...
def score_many(
    puzzles: Iterable[Any],
    solutions: Iterable[Any],
    *,
    box: Box = None,
    variants: Variants = (),
    as_read: bool = False,
    timeout: Seconds = DEFAULT,
    threads: int | None = None,
) -> Any:
    """Counts how much of each claimed solution is right.

    Returns a list of `Score`, or a DataFrame or structured array as `rate_many` does. A solution may be a grid, text
    that contains a grid, or moves such as "r1c1: 5". The other arguments are those of `solve_many`.
    """
    solver, batch = _options.solver(timeout, threads), container_of(puzzles)
    request, rows = {"command": "check", **_options.reading(box, variants, as_read)}, batch.texts()
    return batch.table(
        _answers(solver, request, score_of, puzzles=rows, solutions=_claims(solutions, len(rows))), Score
    )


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
    """Counts each puzzle's solutions. Returns a list, a Series or an array, with a missing value for a failure."""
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
    """Runs `rate` on each puzzle. The other arguments are those of `solve_many`.

    Returns:
        For a list, a list of `Grade` or `Difficulty`, with None for a row that fails.
        For a Series, a DataFrame with the same index and a column for each of their fields.
        For an array, a structured array with those fields. In both, a row that has no ratings has NaN for them.
    """
    solver, batch = _options.solver(timeout, threads), container_of(puzzles)
    request = {"command": "rate", "scale": scale, "max": max, **_options.reading(box, variants, as_read)}
    grades = _answers(
        solver,
        request,
        lambda answer: rating_of(answer) if answer["status"] == "solved" else None,
        puzzles=batch.texts(),
    )
    return batch.table(grades, Difficulty if scale == "player" else Grade)


@overload
def explain_many(
    puzzles: _Listed, *, output: None = None, **keywords: Unpack[_Explaining]
) -> list[Explanation | None]: ...
@overload
def explain_many(puzzles: Iterable[Any], *, output: str | None = None, **keywords: Unpack[_Explaining]) -> Any: ...
def explain_many(
    puzzles: Iterable[Any],
    *,
    output: str | None = None,
    order: str | None = None,
    lang: str | None = None,
    box: Box = None,
    variants: Variants = (),
    as_read: bool = False,
    timeout: Seconds = DEFAULT,
    threads: int | None = None,
) -> Any:
    """Runs `explain` on each puzzle. Returns a list, a Series or an array, with None for a row that fails.

    With `output="dicts"`, each answer is what `Explanation.to_dict` gives. With `output="compact"`, its steps have only
    their `technique`, `text` and `moves`, such as "r3c3=6".
    """
    _options.check_choice("output", output, ["dicts", "compact"])
    solver, batch = _options.solver(timeout, threads), container_of(puzzles)
    request = {"command": "explain", "order": order, "lang": lang, **_options.reading(box, variants, as_read)}
    request["detail"] = "compact" if output == "compact" else "brief"

    def read(answer: Json) -> Explanation | Json | None:
        if "steps" not in answer:
            return None
        if output is None:
            return explanation_of(answer)
        return {"complete": answer["status"] == "solved", "steps": answer["steps"]}

    return batch.objects(_answers(solver, request, read, _EXPLAINED_ROWS, puzzles=batch.texts()))


@overload
def canon_many(
    puzzles: _Listed, *, by: str = "puzzle", box: Box = None, threads: int | None = None
) -> list[str | None]: ...
@overload
def canon_many(puzzles: Iterable[Any], *, by: str = "puzzle", box: Box = None, threads: int | None = None) -> Any: ...
def canon_many(puzzles: Iterable[Any], *, by: str = "puzzle", box: Box = None, threads: int | None = None) -> Any:
    """Runs `canon` on each puzzle. The other arguments, and the type of the result, are as for `solve_many`.

    With `by="solution"`, it gives the canonical form of the puzzle's solution, which other puzzles may share; the
    puzzle must then have exactly one. A row also fails if it is not a 4x4, 6x6 or 9x9 grid with no extra rules.
    """
    solver, batch = _options.solver(threads=threads), container_of(puzzles)
    setting = _options.setting(box, (), as_read=False)
    if isinstance(batch, List):
        return batch.objects(_native.canon_lines(solver, batch.sources(), setting, by))
    return batch.grids(lambda out: _native.canon_array(solver, batch.rows, setting, by, out))


def shuffle_many(
    puzzles: Iterable[Any],
    solutions: Iterable[Any] | None = None,
    *,
    number: int = 1,
    seed: Seed = None,
    box: Box = None,
    threads: int | None = None,
) -> Any:
    """Runs `shuffle` on each puzzle, to make disguised copies.

    The result has the same type as in `solve_many`. With `solutions`, it is a pair: the copies, and their solutions.

    Args:
        puzzles: Square grids with boxes and no extra rules. Any other row fails, and its copies are left empty.
        solutions: A solution for each puzzle, to be changed in the same way. If the puzzles are an array, these must be
            too.
        number: How many copies of each puzzle. They are consecutive, and a Series repeats its index for them.
        seed: Any number or text. It gives the same results as in the command `shuffle`. By default, it is random.
        box: The shape of a box, as (rows, columns).
        threads: The most threads to use. By default, one for each core.
    """
    copies, setting = _options.whole(number) or 0, _options.setting(box, (), as_read=False)
    if copies < 1:
        raise PuzzleError(f"number: {number} is not a whole number, 1 or more")
    solver, text = _options.solver(threads=threads), secrets.token_hex() if seed is None else str(_options.seed(seed))
    batches = [container_of(grids) for grids in ([puzzles] if solutions is None else [puzzles, solutions])]
    lists, arrays = [it for it in batches if isinstance(it, List)], [it for it in batches if not isinstance(it, List)]
    if not arrays:
        changed = _shuffle_lists(lists, setting, text, copies, threads)
    elif not lists and arrays[0].rows.shape == arrays[-1].rows.shape:
        rows = [batch.zeros(copies) for batch in arrays]
        _native.shuffle_arrays(solver, [batch.rows for batch in arrays], setting, text, copies, rows)
        changed = [batch.shaped(own) for batch, own in zip(arrays, rows, strict=True)]
    else:
        raise PuzzleError("solutions: if they or the puzzles are an array of cells, both must be, with as many cells")
    return changed[0] if solutions is None else tuple(changed)


def _shuffle_lists(
    batches: list[List], setting: _native.Setting, seed: str, copies: int, threads: int | None
) -> list[Any]:
    """Works part by part, so that the strings of a large Series are never all Python objects at once."""
    _check_count(len(batches[-1]), len(batches[0]))
    rows = 1 + _ROWS // copies

    def shuffle(start: int) -> list[Any]:
        parts = [batch.part(start, start + rows) for batch in batches]
        lines = _native.shuffle_lines([part.sources() for part in parts], setting, seed, start, copies)
        return [part.objects(own, copies) for part, own in zip(parts, lines, strict=True)]

    pool = ThreadPoolExecutor(threads or os.cpu_count())
    try:
        done = list(pool.map(shuffle, range(0, len(batches[0]) or 1, rows)))
    finally:
        # After Ctrl-C, a `with` could wait for every part that has been handed out.
        pool.shutdown(cancel_futures=True)
    return [batch.joined([parts[at] for parts in done]) for at, batch in enumerate(batches)]
