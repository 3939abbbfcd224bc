"""Solving, checking and counting one puzzle."""

from typing import Any

from . import _native, _options, _requests
from ._options import Box, Variants
from ._puzzle import PuzzleLike, Solution, parse, row, solution_of, source
from ._results import Audit, Count, Estimate, Trace, audit_of, count_of, trace_of


def about(command: str, puzzle: PuzzleLike, box: Box, variants: Variants, **options: Any) -> _requests.Json:
    """A request about one puzzle."""
    return {"command": command, "puzzle": row(puzzle), **_options.rules(box, variants), **options}


def claim(solution: Any) -> str | None:
    """A claimed solution as a request takes it."""
    if solution is None or isinstance(solution, str):
        return solution
    return solution.decode(errors="replace") if isinstance(solution, bytes) else _requests.to_json(solution)


def may_claim(form: object) -> bool:
    """Whether a puzzle's source may hold a solution too. A classic line has no room for one."""
    return len(form) != 81 or "," in form or " " in form if isinstance(form, str) else isinstance(form, bytes)


def solve(
    puzzle: PuzzleLike,
    *,
    unique: bool = False,
    engine: str = "auto",
    box: Box = None,
    variants: Variants = (),
    timeout: float | None = 60,
) -> Solution:
    """The first solution, whether or not there are others.

    Args:
        puzzle: In any form that `Puzzle` takes.
        unique: Whether to refuse a puzzle that has more than one solution.
        engine: "auto", or a textbook's search: "backtrack", "mrv" or "dlx".
        box: The rows and columns of a box.
        variants: Further rules, such as "x".
        timeout: The most seconds to spend. None or 0 lifts the limit.

    Raises:
        PuzzleError: The puzzle cannot be read, or has no solution.
        TimeoutError: The time ran out.
    """
    parsed = parse(puzzle, box, variants)
    return solution_of(parsed, *_native.solve(_options.solver(timeout, None, engine), parsed, unique))


def solutions(
    puzzle: PuzzleLike,
    *,
    limit: int | None = 1000,
    engine: str = "auto",
    box: Box = None,
    variants: Variants = (),
    timeout: float | None = 60,
) -> list[str]:
    """Every solution, as a line. If there are more than `limit`, a warning says so. None or 0 lifts the limit.

    A puzzle with none gives an empty list. The other arguments are those of `solve`.
    """
    request = about("solve", puzzle, box, variants, all=True, limit=_options.limit("limit", limit), engine=engine)
    records = _requests.warn(_requests.send(_options.solver(timeout), request))["records"]
    last = records[-1]["result"]
    if last["status"] in ("invalid", "unknown"):
        raise _requests.refuse(last)
    return [record["result"]["solution"] for record in records if last["status"] == "solved"]


def check(
    puzzle: PuzzleLike,
    *,
    solution: PuzzleLike | None = None,
    minimal: bool = False,
    box: Box = None,
    variants: Variants = (),
    timeout: float | None = 60,
) -> str:
    """The verdict: "unique", "multiple", "unsolvable", "conflict" (givens clash) or "unknown" (the time ran out).

    It is "wrong-solution" if `solution` is wrong, or else a solution that the puzzle's own record or text claims.
    A claim is a grid in any form, or prose with one in it. With `minimal`, a given that is not needed is "not-minimal".

    The other arguments are those of `solve`. Only a puzzle that cannot be read raises `PuzzleError`.
    """
    # An iterator could be read only once.
    solver, variants = _options.solver(timeout), _options.names(variants)
    parsed = parse(puzzle, box, variants)
    if solution is None and not minimal and not may_claim(source(puzzle)):
        return _native.check(solver, parsed)
    request = about("check", puzzle, box, variants, solution=claim(solution), minimal=bool(minimal), format="line")
    return str(_requests.warn(_requests.send(solver, request, is_quick=True))["text"]).rstrip()


def audit(
    puzzle: PuzzleLike,
    *,
    solution: PuzzleLike | None = None,
    minimal: bool = False,
    box: Box = None,
    variants: Variants = (),
    timeout: float | None = 60,
) -> Audit:
    """The verdict of `check`, with its reason and the cells in which to look for a typo."""
    request = about("check", puzzle, box, variants, solution=claim(solution), minimal=bool(minimal))
    answer = _requests.ask(_options.solver(timeout), request, "status", is_quick=False)
    if answer["status"] == "invalid":
        raise _requests.refuse(answer)
    return audit_of(answer)


def count(
    puzzle: PuzzleLike,
    *,
    limit: int | None = 1_000_000,
    box: Box = None,
    variants: Variants = (),
    timeout: float | None = 60,
    threads: int | None = None,
) -> Count:
    """The number of solutions, up to `limit`. None or 0 lifts the limit. Givens that clash have no solution.

    A long count uses all cores, or at most `threads`. The other arguments are those of `solve`.
    """
    most = _options.limit("limit", limit)
    return count_of(_native.count(_options.solver(timeout, threads), parse(puzzle, box, variants), most))


def estimate(puzzle: PuzzleLike, *, box: Box = None, variants: Variants = (), timeout: float | None = 60) -> Estimate:
    """The number of solutions, where it is too large to count. The arguments are those of `solve`."""
    answer = _requests.ask(_options.solver(timeout), about("count", puzzle, box, variants, estimate=True), "estimate")
    return Estimate(answer["estimate"], answer["error"])


def candidates(
    puzzle: PuzzleLike, *, box: Box = None, variants: Variants = (), timeout: float | None = 60
) -> list[list[int]]:
    """For each cell in reading order, the digits that it has in some solution. The arguments are those of `solve`."""
    answer = _requests.ask(_options.solver(timeout), about("candidates", puzzle, box, variants), "candidates")
    return list(answer["candidates"])


def trace(
    puzzle: PuzzleLike,
    *,
    engine: str = "backtrack",
    all: bool = False,
    summary: bool = False,
    max_steps: int | None = None,
    box: Box = None,
    timeout: float | None = 60,
) -> Trace:
    """A textbook's search: "backtrack" in reading order, "mrv" by fewest candidates, or "dlx" on dancing links.

    With `all` it goes on after each solution, and with `summary` it keeps only the totals. It stops after `max_steps`
    placements and undos: by default 10,000, and never for a summary. 0 lifts that limit.
    """
    steps = None if max_steps is None else _options.limit("max_steps", max_steps)
    request = about("trace", puzzle, box, (), engine=engine, all=bool(all), summary=bool(summary), max_steps=steps)
    answer = _requests.ask(_options.solver(timeout), request, "placements")
    if answer["status"] == "invalid":
        raise _requests.refuse(answer)
    return trace_of(answer)
