"""Times one call of the Python package, for the benchmark's section on data sets.

Its arguments are the job, the form of its result, and the number of puzzles. Standard input is a CSV of puzzles and
their solutions. Prints the seconds that the call took, and then some of each answer, with tabs between its parts.
"""

import sys
import time
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
import pandas as pd

import ninefold

SYMBOLS = np.frombuffer(b".123456789", np.uint8)


def timed(call: Callable[[], Any]) -> Any:
    """Only the call is timed, since its user has the input already."""
    start = time.perf_counter()
    result = call()
    print(time.perf_counter() - start)
    return result


def as_array(grids: Any) -> Any:
    """A row of digits for each line."""
    return np.maximum(grids.to_numpy("S81").view(np.uint8).reshape(-1, 81), ord("0")) - ord("0")


def as_texts(column: Any) -> Any:
    """The reverse, for a column that is an array of grids."""
    return SYMBOLS[column].view("S81").ravel().astype(str) if column.ndim == 2 else column


def run(job: str, form: str, count: int) -> Iterable[Iterable[Any]]:
    """The parts of each answer that are compared with the command line's."""
    table = pd.read_csv(sys.stdin, dtype=str)
    if job == "generate":
        output: Any = form
        made = timed(lambda: ninefold.generate(count, seed=1, output=output))
        return zip(*(as_texts(made[key]) for key in ("puzzle", "solution", "level", "effort")), strict=True)
    if job == "shuffle":
        grids = [as_array(column) if form == "arrays" else column for column in (table.puzzle, table.solution)]
        return zip(*map(as_texts, timed(lambda: ninefold.shuffle_many(*grids, seed=1))), strict=True)
    answers = timed(lambda: ninefold.explain_many(table.puzzle, output=None if form == "objects" else form))
    return ([answer[-1].text if form == "objects" else answer["steps"][-1]["text"]] for answer in answers)


if __name__ == "__main__":
    sys.stdout.writelines(
        "\t".join(map(str, parts)) + "\n" for parts in run(sys.argv[1], sys.argv[2], int(sys.argv[3]))
    )
