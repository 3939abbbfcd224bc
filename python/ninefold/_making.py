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
    """Makes new puzzles, each with exactly one solution. Returns a list of `Puzzle`, or a table with `output`.

    Args:
        number: How many puzzles. By default, one.
        output: "frame" for a pandas DataFrame, or "arrays" for a dict of NumPy arrays. The columns are `puzzle`,
            `solution`, `level`, `effort` and `givens`. Classic puzzles also get `rating`, and others get columns for
            their rules. A grid is a string in a DataFrame, and a row of `uint8` in an array.
        seed: Any number, text or date. With this version of ninefold, it gives the same puzzles on any machine. By
            default, it is random.
        difficulty: "easy", "medium", "hard", "expert" or "extreme". A range such as "easy..hard" gives puzzles that get
            steadily harder. By default, a variant is at most "medium".
        rating: The lowest and the highest rating on Sudoku Explainer's scale. It cannot be used with `difficulty`.
        technique: A solving technique that the puzzle must need, with nothing harder, such as "x-wing".
        symmetry: The symmetry of the givens, cages, regions and lines, such as "half-turn", or "none".
        pattern: Exactly which cells hold givens: a classic puzzle, or 81 characters with "x" for each given.
        givens: The fewest and the most givens. By default, a killer has none.
        size: The number of rows, from 4 to 16. By default, 9.
        box: The shape of a box, as (rows, columns). This also sets the size.
        layout: Overlapping 9x9 grids, such as "samurai" or "twodoku".
        variants: Extra rules: any that `Puzzle` takes, and "killer", "jigsaw", "thermo", "arrow", "kropki", "xv",
            "whisper", "renban", "sandwich" and "greater-than".
        symbols: How to write the digits: "digits", "letters", "hex" or "numbers".
        time_limit: The limit for the whole run in seconds, or 0 for none. By default, the run ends after a minute
            without a new puzzle. At the limit there is a warning, and the puzzles found so far are returned.
        threads: The most threads to use. By default, one for each core.

    Raises:
        PuzzleError: No puzzle can satisfy the options.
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
    """Removes the givens and clues that a puzzle does not need. The puzzle must have exactly one solution.

    Givens are tried first, and then clues such as cages. The order is fixed, or random if you give a `seed`. With a
    `symmetry`, which the givens must already have, they are removed in symmetric sets. The other arguments are those of
    `solve`.
    """
    request = about("minimize", Puzzle(puzzle, box=box, variants=variants), None, (), as_read, symmetry=symmetry)
    request["seed"] = _options.seed(seed)
    return of_record(_requests.ask(_options.solver(timeout), request, "puzzle"))


def canon(puzzle: PuzzleLike, *, as_read: bool = False) -> Puzzle:
    """Returns a grid's canonical form, which is the same for all grids that are equivalent to it.

    Two grids are equivalent if one turns into the other by relabelling digits, reordering rows or columns without
    breaking up boxes, or transposing. The canonical form is the equivalent that sorts first as a line.

    Raises:
        PuzzleError: The grid is not a 4x4, 6x6 or 9x9 with no extra rules. It need not have a solution.
    """
    return of_record(_requests.ask(_options.solver(), about("canon", Puzzle(puzzle), None, (), as_read), "puzzle"))


def shuffle(puzzle: PuzzleLike, number: int | None = None, *, seed: Seed = None, as_read: bool = False) -> list[Puzzle]:
    """Returns a list of disguised copies of a puzzle, with digits relabelled and rows and columns reordered at random.

    The puzzle must be a square grid with boxes and no extra rules. A seed changes all grids of one shape in the same
    way, so the same seed shuffles a solution to match. `shuffle_many` takes puzzles and solutions together.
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
    """Lays out puzzles on pages for printing, and returns the bytes of a "pdf" or an "svg" file.

    The options are those of the command `print`, such as `title`, `per_page`, `answers`, `paper` and `margin`. `fonts`
    are the paths of font files. A puzzle without exactly one solution gives a warning, and is printed with a word such
    as "multiple". To get an SVG for each page, use `call` with `split`.
    """
    if "split" in options:
        raise PuzzleError("split: it gives many files, so ask for it with `call`")
    paths = [fonts] if isinstance(fonts, (str, PathLike)) else fonts
    contents = [base64.b64encode(Path(path).read_bytes()).decode() for path in paths]
    request = options | {"command": "print", "puzzles": rows_of(puzzles), "format": format, "fonts": contents or None}
    reply = _requests.warn(_requests.send(_options.solver(timeout), request))
    return base64.b64decode(reply["base64"]) if "base64" in reply else str(reply["text"]).encode()
