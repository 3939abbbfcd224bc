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
    """The first solution, whether or not there are others.

    A record with a label or other fields must have only one, since those may state a rule.

    Args:
        puzzle: In any form that `Puzzle` takes.
        unique: Whether to refuse a puzzle that has more than one solution.
        engine: "auto", or a textbook's search: "backtrack", "mrv" or "dlx".
        box: The rows and columns of a box.
        variants: Further rules, such as "x".
        as_read: Whether to answer even if the puzzle's prose, drawings or other fields may state further rules.
        timeout: The most seconds to spend, by default 60. None or 0 lifts the limit.

    Raises:
        PuzzleError: The puzzle cannot be read, has no solution, or is "unsure".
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
    """Every solution, as a line. If there are more than `limit` (1,000), a warning says so. None or 0 lifts that.

    A puzzle with none gives an empty list. The other arguments are those of `solve`.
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
    """The verdict: "unique", "multiple", "unsolvable", "conflict", "unsure" or "unknown" (the time ran out).

    It is "wrong-solution" if `solution` is wrong or empty, or else a solution that the puzzle's own record claims.
    A claim is a grid, prose with one in it, or moves such as "r1c1: 5".
    With `minimal`, a needless given or clue is "not-minimal".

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
    """The verdict of `check`, with its reason and the cells in which to look for a typo, and a claim's `Score`."""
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
    """The number of solutions, up to `limit` (1,000,000). None or 0 lifts that. Givens that clash have no solution.

    A long count uses all cores, or at most `threads`. The other arguments are those of `solve`.
    """
    request = about("count", puzzle, box, variants, as_read, limit=_options.limit(limit))
    answer = _requests.ask(_options.solver(timeout, threads), request, "count")
    return count_of(f"{answer['count']}{'' if answer['complete'] else '+'}")


def estimate(
    puzzle: PuzzleLike, *, box: Box = None, variants: Variants = (), as_read: bool = False, timeout: Seconds = DEFAULT
) -> Estimate:
    """The number of solutions, where it is too large to count. The arguments are those of `solve`."""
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
    """A textbook's search: "backtrack" (the default) in reading order, "mrv" by fewest candidates, or "dlx".

    With `all` it goes on after each solution, and with `summary` it keeps only the totals. It stops after `max_steps`
    placements and undos: by default 10,000, and never for a summary. 0 lifts that limit.
    """
    request = about("trace", puzzle, box, (), as_read, engine=engine, all=bool(all), summary=bool(summary))
    request["max_steps"] = None if max_steps is None else _options.limit(max_steps)
    answer = _requests.ask(_options.solver(timeout), request, "placements")
    if answer["status"] in ("invalid", "unsure"):
        raise _requests.refuse(answer)
    return trace_of(answer)
