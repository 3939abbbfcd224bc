"""Solving, checking and counting one puzzle."""

from typing import Any

from . import _native, _options, _requests
from ._errors import PuzzleError
from ._options import DEFAULT, Box, Limit, Seconds, Variants
from ._puzzle import PuzzleLike, Solution, parse, row, solution_of, source
from ._results import Audit, Candidate, Count, Estimate, Trace, audit_of, count_of, trace_of


def about(
    command: str, puzzle: PuzzleLike, box: Box, variants: Variants, as_read: bool, **options: Any
) -> _requests.Json:
    """A request about one puzzle."""
    return {"command": command, "puzzle": row(puzzle), **_options.reading(box, variants, as_read), **options}


def claim(solution: Any) -> str | None:
    """A claimed solution as a request takes it."""
    if solution is None or isinstance(solution, str):
        return solution
    if isinstance(solution, bytes):
        return solution.decode(errors="replace")
    if isinstance(solution, (list, tuple)):
        solution = [item._asdict() if isinstance(item, Candidate) else item for item in solution]
    return _requests.to_json(solution)


def may_claim(form: object) -> bool:
    """Whether a puzzle's source may hold a solution too. A classic line has no room for one."""
    return len(form) != 81 or "," in form or " " in form if isinstance(form, str) else isinstance(form, bytes)


def solve(
    puzzle: PuzzleLike,
    *,
    unique: bool = False,
    engine: str | None = None,
    box: Box = None,
    variants: Variants = (),
    as_read: bool = False,
    timeout: Seconds = DEFAULT,
) -> Solution:
    """Solves a puzzle. If it has several solutions, this returns the first that is found.

    A puzzle that comes with a label or other fields must have exactly one solution, since that text may state a rule.

    Args:
        puzzle: In any form that `Puzzle` takes.
        unique: Whether to refuse a puzzle that has more than one solution.
        engine: The search algorithm: "auto" (the fastest), "backtrack" (cells in reading order), "mrv" (the cell with
            the fewest candidates first) or "dlx" (dancing links).
        box: The shape of a box, as (rows, columns).
        variants: Extra rules, such as "x" for no repeats on the two diagonals.
        as_read: Use only the rules that were understood, even if the puzzle's text, drawings or other fields might
            state more.
        timeout: The time limit in seconds, by default 60. None or 0 means no limit.

    Raises:
        PuzzleError: The puzzle cannot be read, has no solution, or seems to have a rule that was not understood.
        TimeoutError: The time ran out.
    """
    solver, parsed = _options.solver(timeout, None, engine), parse(puzzle, box, variants, as_read)
    try:
        return solution_of(parsed, *_native.solve(solver, parsed, unique))
    except PuzzleError as error:
        if error.status == "multiple" and not unique:
            # A request's message also tells why one solution was required.
            _requests.ask(solver, about("solve", puzzle, box, variants, as_read), "solution")
        raise


def solutions(
    puzzle: PuzzleLike,
    *,
    limit: Limit = DEFAULT,
    engine: str | None = None,
    box: Box = None,
    variants: Variants = (),
    as_read: bool = False,
    timeout: Seconds = DEFAULT,
) -> list[str]:
    """Lists the solutions of a puzzle, each as a line. A puzzle with none gives an empty list.

    If there are more than `limit` (by default 1,000), a warning says so. None or 0 means no limit. The other arguments
    are those of `solve`.
    """
    request = about("solve", puzzle, box, variants, as_read, all=True, limit=_options.limit(limit), engine=engine)
    records = _requests.warn(_requests.send(_options.solver(timeout), request))["records"]
    last = records[-1]["result"]
    if last["status"] in ("invalid", "unsure", "unknown"):
        raise _requests.refuse(last)
    return [record["result"]["solution"] for record in records if last["status"] == "solved"]


def check(
    puzzle: PuzzleLike,
    *,
    solution: PuzzleLike | None = None,
    minimal: bool = False,
    box: Box = None,
    variants: Variants = (),
    as_read: bool = False,
    timeout: Seconds = DEFAULT,
) -> str:
    """Checks that a puzzle has exactly one solution, and tests any solution that is claimed for it.

    The verdict is "unique", "multiple", "unsolvable", "conflict" (two givens clash), "unsure" (a rule seems not to have
    been understood, or a picture is unclear) or "unknown" (the time ran out). With `minimal`, it is "not-minimal" if a
    given or a clue is not needed.

    It is "wrong-solution" if `solution` is wrong or empty. `solution` may be a grid, text that contains a grid, or
    moves such as "r1c1: 5". Without it, any solution in the puzzle's own record is tested.

    The other arguments are those of `solve`. Only a puzzle that cannot be read raises `PuzzleError`.
    """
    # An iterator could be read only once.
    solver, variants = _options.solver(timeout), _options.names(variants)
    parsed = parse(puzzle, box, variants, as_read)
    if solution is None and not minimal and not may_claim(source(puzzle)):
        return _native.check(solver, parsed)
    request = about(
        "check", puzzle, box, variants, as_read, solution=claim(solution), minimal=bool(minimal), format="line"
    )
    return str(_requests.warn(_requests.send(solver, request, is_quick=True))["text"]).rstrip()


def audit(
    puzzle: PuzzleLike,
    *,
    solution: PuzzleLike | None = None,
    minimal: bool = False,
    box: Box = None,
    variants: Variants = (),
    as_read: bool = False,
    timeout: Seconds = DEFAULT,
) -> Audit:
    """Like `check`, but also gives the reason, where to look for a typo, and how much of `solution` is right."""
    request = about("check", puzzle, box, variants, as_read, solution=claim(solution), minimal=bool(minimal))
    answer = _requests.ask(_options.solver(timeout), request, "status", is_quick=False)
    if answer["status"] == "invalid":
        raise _requests.refuse(answer)
    return audit_of(answer)


def count(
    puzzle: PuzzleLike,
    *,
    limit: Limit = DEFAULT,
    box: Box = None,
    variants: Variants = (),
    as_read: bool = False,
    timeout: Seconds = DEFAULT,
    threads: int | None = None,
) -> Count:
    """Counts the solutions of a puzzle, up to `limit` (by default 1,000,000). None or 0 means no limit.

    If givens clash, the count is 0. A long count uses all cores, or at most `threads`. The other arguments are those of
    `solve`.
    """
    request = about("count", puzzle, box, variants, as_read, limit=_options.limit(limit))
    answer = _requests.ask(_options.solver(timeout, threads), request, "count")
    return count_of(f"{answer['count']}{'' if answer['complete'] else '+'}")


def estimate(
    puzzle: PuzzleLike, *, box: Box = None, variants: Variants = (), as_read: bool = False, timeout: Seconds = DEFAULT
) -> Estimate:
    """Estimates the number of solutions, when there are too many to count. The arguments are those of `solve`."""
    answer = _requests.ask(
        _options.solver(timeout), about("count", puzzle, box, variants, as_read, estimate=True), "estimate"
    )
    return Estimate(answer["estimate"], answer["error"])


def candidates(
    puzzle: PuzzleLike, *, box: Box = None, variants: Variants = (), as_read: bool = False, timeout: Seconds = DEFAULT
) -> list[list[int]]:
    """For each cell in reading order, the digits that it has in some solution. The arguments are those of `solve`."""
    answer = _requests.ask(_options.solver(timeout), about("candidates", puzzle, box, variants, as_read), "candidates")
    return list(answer["candidates"])


def trace(
    puzzle: PuzzleLike,
    *,
    engine: str | None = None,
    all: bool = False,
    summary: bool = False,
    max_steps: float | None = None,
    box: Box = None,
    as_read: bool = False,
    timeout: Seconds = DEFAULT,
) -> Trace:
    """Runs a textbook search algorithm, and returns its moves and totals.

    `engine` is "backtrack" (cells in reading order, the default), "mrv" (the cell with the fewest candidates first) or
    "dlx" (dancing links). With `all`, the search continues after each solution. With `summary`, only the totals are
    kept. It stops after `max_steps` placements and undos: by default 10,000, or never with `summary`. 0 means no limit.
    """
    request = about("trace", puzzle, box, (), as_read, engine=engine, all=bool(all), summary=bool(summary))
    request["max_steps"] = None if max_steps is None else _options.limit(max_steps)
    answer = _requests.ask(_options.solver(timeout), request, "placements")
    if answer["status"] in ("invalid", "unsure"):
        raise _requests.refuse(answer)
    return trace_of(answer)
