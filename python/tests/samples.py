"""Puzzles, and a checker that shares nothing with the solver."""

import math
import random
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples"

PUZZLE = ".2738..1..1...6735.......293.5692.8...........6.1745.364.......9518...7..8..6534."
SOLUTION = "527389416819426735436751829375692184194538267268174593643217958951843672782965341"
SPARSE = "......52..8.4......3...9...5.1...6..2..7........3.....6...1..........7.4.......3."
EMPTY = "." * 81
CONFLICT = "99" + "." * 79
NEEDS_CHAINS = "..58...49.4...9.71....4.........8.2.4..7...9.9.....8..6.745......2.......8..26.3."
UNSOLVABLE = "4" + PUZZLE[1:]
# Rated 9.2, so a large batch of it takes very long to rate.
HARDEST = "..8....2..1...7..3..3...4.9......9.4....8..6.4.61.......19.......93..6.7....25..."


def digits(line):
    return [".123456789ABCDEFG".index(symbol) for symbol in str(line)]


def line(cells):
    return "".join(".123456789ABCDEFG"[int(cell)] for cell in cells)


def rows(cells):
    size = math.isqrt(len(cells))
    return [cells[start : start + size] for start in range(0, len(cells), size)]


def solves(puzzle, answer, box=(3, 3), diagonals=False):
    (height, width), cells = box, digits(answer)
    size, grid = height * width, rows(cells)
    houses = grid + list(zip(*grid, strict=True))
    for top in range(0, size, height):
        for left in range(0, size, width):
            houses.append([cell for row in grid[top : top + height] for cell in row[left : left + width]])
    if diagonals:
        houses += [[grid[at][at] for at in range(size)], [grid[at][-1 - at] for at in range(size)]]
    keeps_givens = all(given in (0, cell) for given, cell in zip(digits(puzzle), cells, strict=True))
    return keeps_givens and all(sorted(house) == list(range(1, size + 1)) for house in houses)


def relabelled(puzzle, count):
    """Equivalent puzzles that differ from each other, so that an answer in the wrong place shows."""
    shuffler = random.Random(1)
    return [
        puzzle.translate(str.maketrans("123456789", "".join(shuffler.sample("123456789", 9)))) for _ in range(count)
    ]
