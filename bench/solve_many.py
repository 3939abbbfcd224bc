"""Times one call of `solve_many`, for the benchmark's section on Python.

Reads lines of 81 symbols from standard input. Prints the seconds that the call took, and then the solutions.
"""

import sys
import time

import numpy as np

import ninefold

CELLS = 81


def main() -> None:
    """Only the call is timed, since its user has the array already."""
    lines = np.frombuffer(sys.stdin.buffer.read(), np.uint8).reshape(-1, CELLS + 1).copy()
    puzzles = np.maximum(lines[:, :CELLS], ord("0")) - ord("0")

    start = time.perf_counter()
    solutions = ninefold.solve_many(puzzles)
    seconds = time.perf_counter() - start

    lines[:, :CELLS] = solutions + ord("0")
    sys.stdout.buffer.writelines([f"{seconds}\n".encode(), lines.tobytes()])


if __name__ == "__main__":
    main()
