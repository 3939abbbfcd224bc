"""Making puzzles, and other forms of them."""

import base64
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any

from . import _native, _options, _requests
from ._containers import rows_of
from ._errors import PuzzleError
from ._options import DEFAULT, Box, Seconds, Variants
from ._puzzle import Puzzle, PuzzleLike, of_record, wrap
from ._single import about


def generate(
    number: int | None = None,
    *,
    seed: int | None = None,
    difficulty: str | None = None,
    rating: tuple[float, float] | None = None,
    technique: str | None = None,
    symmetry: str | None = None,
    pattern: str | Puzzle | None = None,
    givens: tuple[int, int] | None = None,
    size: int | None = None,
    box: Box = None,
    layout: str | None = None,
    variants: Variants = (),
    symbols: str | None = None,
    time_limit: float | None = None,
    threads: int | None = None,
) -> list[Puzzle]:
    """A list of new puzzles, each with exactly one solution.

    Args:
        number: How many. By default, one.
        seed: It gives the same puzzles on any machine with this version. By default, a fresh one.
        difficulty: "easy", "medium", "hard", "expert" or "extreme", for a player; or a range such as "easy..hard", for
            an even ramp in rising order. By default, a variant is at most "medium".
        rating: The lowest and the highest rating, in place of `difficulty`.
        technique: One that the path behind the rating uses, with nothing harder, such as "x-wing".
        symmetry: The symmetry of the givens, cages, regions and lines, such as "half-turn", or "none".
        pattern: The very cells of the givens: a classic puzzle, or 81 symbols with "x" for a given.
        givens: The fewest and the most givens. By default, a killer has none.
        size: The number of rows, from 4 to 16. By default, 9.
        box: The rows and columns of a box, which also give the size.
        layout: Overlapping 9x9 grids, such as "samurai" or "twodoku".
        variants: Further rules: those that `Puzzle` takes, "killer", "jigsaw", "thermo", "arrow", "kropki", "xv",
            "whisper", "renban", "sandwich" and "greater-than".
        symbols: Those that the puzzles print in: "digits", "letters", "hex" or "numbers".
        time_limit: The seconds for the whole run, or 0 for no limit. By default it ends after a minute with nothing
            new. At the limit there is a warning, and the puzzles found so far are returned.
        threads: The most threads to use. By default, one for each core.

    Raises:
        PuzzleError: No puzzle can be what was asked for.
    """
    request = {
        "command": "generate",
        "number": _options.whole(number),
        "seed": _options.whole(seed),
        "difficulty": difficulty,
        "rating": _options.pair("rating", rating),
        "technique": technique,
        "symmetry": symmetry,
        "pattern": pattern.to_json() if isinstance(pattern, Puzzle) else pattern,
        "givens": _options.pair("givens", givens),
        "size": _options.whole(size),
        "layout": layout,
        "symbols": symbols,
        "time_limit": None if time_limit is None else _options.seconds(time_limit),
        # JSON would rate every puzzle. A line that has rules is a record all the same.
        "format": "line",
        "max_bytes": 0,
    }
    reply = _requests.warn(
        _requests.send(_options.solver(threads=threads), request | _options.reading(box, variants, as_read=False))
    )
    records = (line if line.startswith("{") else f'{{"puzzle":"{line}"}}' for line in reply["text"].splitlines())
    return [wrap(_native.Puzzle.from_json(record, symbols or "digits")) for record in records]


def minimize(
    puzzle: PuzzleLike,
    *,
    seed: int | None = None,
    symmetry: str | None = None,
    box: Box = None,
    variants: Variants = (),
    as_read: bool = False,
    timeout: Seconds = DEFAULT,
) -> Puzzle:
    """The puzzle without the givens and clues that it does not need. It must have exactly one solution.

    Givens are tried first, and then clues such as cages: in order, or with a `seed` at random. With a `symmetry`,
    which the givens must have, they go in symmetric sets. The other arguments are those of `solve`.
    """
    request = about("minimize", Puzzle(puzzle, box=box, variants=variants), None, (), as_read, symmetry=symmetry)
    request["seed"] = _options.whole(seed)
    return of_record(_requests.ask(_options.solver(timeout), request, "puzzle"))


def canon(puzzle: PuzzleLike, *, as_read: bool = False) -> Puzzle:
    """The canonical form: of all equivalent grids, the one whose line is smallest.

    Grids are equivalent if swapping digits, rows, columns, bands or stacks, or transposing, turns one into the other.

    Raises:
        PuzzleError: It is not a classic 9x9 grid. It need not have a solution.
    """
    return of_record(_requests.ask(_options.solver(), about("canon", Puzzle(puzzle), None, (), as_read), "puzzle"))


def shuffle(
    puzzle: PuzzleLike, number: int | None = None, *, seed: int | None = None, as_read: bool = False
) -> list[Puzzle]:
    """A list of random equivalents of a classic puzzle. A seed changes every grid alike, so a solution can follow."""
    request = about("shuffle", Puzzle(puzzle), None, (), as_read, number=_options.whole(number), max_bytes=0)
    records = _requests.send(_options.solver(), request | {"seed": _options.whole(seed)})["records"]
    if "result" in records[0]:
        raise _requests.refuse(records[0]["result"])
    return [Puzzle(record["puzzle"]) for record in records]


def booklet(
    puzzles: Iterable[Any],
    *,
    format: str = "pdf",
    fonts: Iterable[str | PathLike[str]] = (),
    timeout: Seconds = DEFAULT,
    **options: Any,
) -> bytes:
    """The puzzles laid out on pages, as the bytes of a "pdf" or an "svg" file.

    The options are those of the command `print`, such as `title`, `per_page`, `answers`, `paper` and `margin`; `fonts`
    are the files of `--font`. A puzzle without exactly one solution is printed with the word for that, and gives a
    warning. For an SVG of each page, use `call` with `split`.
    """
    if "split" in options:
        raise PuzzleError("split: it gives many files, so ask for it with `call`")
    paths = [fonts] if isinstance(fonts, (str, PathLike)) else fonts
    contents = [base64.b64encode(Path(path).read_bytes()).decode() for path in paths]
    request = options | {"command": "print", "puzzles": rows_of(puzzles), "format": format, "fonts": contents or None}
    reply = _requests.warn(_requests.send(_options.solver(timeout), request))
    return base64.b64decode(reply["base64"]) if "base64" in reply else str(reply["text"]).encode()
