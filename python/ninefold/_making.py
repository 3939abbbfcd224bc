"""Making puzzles, and other forms of them."""

from __future__ import annotations

import base64
import importlib
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypedDict, overload

from . import _native, _options, _requests
from ._containers import rows_of
from ._errors import PuzzleError
from ._options import DEFAULT, Box, Seconds, Seed, Variants
from ._puzzle import Puzzle, PuzzleLike, of_record, wrap
from ._single import about

if TYPE_CHECKING:
    from typing_extensions import Unpack

_USUAL_COLUMNS = ["puzzle", "solution", "level", "effort", "givens"]


class _Generating(TypedDict, total=False):
    seed: Seed
    difficulty: str | None
    rating: tuple[float, float] | None
    technique: str | None
    symmetry: str | None
    pattern: str | Puzzle | None
    givens: tuple[int, int] | None
    size: int | None
    box: Box
    layout: str | None
    variants: Variants
    symbols: str | None
    time_limit: float | None
    threads: int | None


@overload
def generate(number: int | None = None, *, output: None = None, **keywords: Unpack[_Generating]) -> list[Puzzle]: ...
@overload
def generate(
    number: int | None = None, *, output: Literal["arrays", "frame"], **keywords: Unpack[_Generating]
) -> Any: ...
def generate(
    number: int | None = None,
    *,
    output: str | None = None,
    seed: Seed = None,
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
) -> Any:
    """New puzzles, each with exactly one solution: a list of `Puzzle`, or a table.

    Args:
        number: How many. By default, one.
        output: "frame" for a pandas DataFrame, or "arrays" for a dict of NumPy arrays. Their columns are `puzzle`,
            `solution`, `level`, `effort` and `givens`; `rating` for classic puzzles; and the rules of others.
            A grid is a string in a DataFrame, and a row of `uint8` in an array.
        seed: Any number, text or date. It gives the same puzzles on any machine with this version.
            By default, a fresh one.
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
    _options.check_choice("output", output, ["arrays", "frame"])
    # A package that is missing should show before the work.
    package = importlib.import_module("pandas" if output == "frame" else "numpy") if output else None
    request = {
        "command": "generate",
        "number": _options.whole(number),
        "seed": _options.seed(seed),
        "difficulty": difficulty,
        "rating": _options.pair("rating", rating),
        "technique": technique,
        "symmetry": symmetry,
        "pattern": pattern.to_json() if isinstance(pattern, Puzzle) else pattern,
        "givens": _options.pair("givens", givens),
        "size": _options.whole(size),
        "layout": layout,
        "symbols": None if output == "arrays" else symbols,
        "time_limit": None if time_limit is None else _options.seconds(time_limit),
        # JSON would rate every puzzle. A line that has rules is a record all the same.
        "format": "json" if output else "line",
        "effort": bool(output),
        "max_bytes": 0,
    }
    reply = _requests.warn(
        _requests.send(_options.solver(threads=threads), request | _options.reading(box, variants, as_read=False))
    )
    if package is None:
        return _puzzles(reply["text"], symbols)
    keys = list(dict.fromkeys([*_USUAL_COLUMNS, *(key for record in reply["records"] for key in record)]))
    if output == "frame":
        return package.DataFrame(reply["records"], columns=keys)
    from . import _arrays

    return _arrays.columns(reply["records"], keys)


def _puzzles(text: str, symbols: str | None) -> list[Puzzle]:
    records = (line if line.startswith("{") else f'{{"puzzle":"{line}"}}' for line in text.splitlines())
    return [wrap(_native.Puzzle.from_json(record, symbols or "digits")) for record in records]


def minimize(
    puzzle: PuzzleLike,
    *,
    seed: Seed = None,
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
    request["seed"] = _options.seed(seed)
    return of_record(_requests.ask(_options.solver(timeout), request, "puzzle"))


def canon(puzzle: PuzzleLike, *, as_read: bool = False) -> Puzzle:
    """The canonical form: of all equivalent grids, the one whose line is smallest.

    Grids are equivalent if swapping digits, rows, columns, bands or stacks, or transposing, turns one into the other.

    Raises:
        PuzzleError: It is not a plain 4x4, 6x6 or 9x9 grid. It need not have a solution.
    """
    return of_record(_requests.ask(_options.solver(), about("canon", Puzzle(puzzle), None, (), as_read), "puzzle"))


def shuffle(puzzle: PuzzleLike, number: int | None = None, *, seed: Seed = None, as_read: bool = False) -> list[Puzzle]:
    """A list of random equivalents of a square grid with boxes and no further rule.

    A seed changes every grid of one shape alike, so a solution can follow. `shuffle_many` takes batches of both.
    """
    request = about("shuffle", Puzzle(puzzle), None, (), as_read, number=_options.whole(number), max_bytes=0)
    records = _requests.send(_options.solver(), request | {"seed": _options.seed(seed)})["records"]
    if "result" in records[0]:
        raise _requests.refuse(records[0]["result"])
    return [of_record(record) for record in records]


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
