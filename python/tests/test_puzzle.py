import datetime
import json
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest
from samples import PUZZLE, SOLUTION, digits, line, rows

import ninefold
from ninefold import Puzzle, PuzzleError

CELLS = digits(PUZZLE)
KILLER = {"puzzle": "1" + "." * 15, "variants": ["x"], "cages": [{"sum": 3, "cells": [0, 1]}]}

FORMS = {
    "zeros": PUZZLE.replace(".", "0"),
    "lines": "\n".join(rows(PUZZLE)),
    "bytes": PUZZLE.encode(),
    "bytearray": bytearray(PUZZLE.encode()),
    "full width": PUZZLE.translate({code: code + 0xFEE0 for code in range(0x21, 0x7F)}),
    "cells": CELLS,
    "rows": rows(CELLS),
    "tuples": tuple(map(tuple, rows(CELLS))),
    "None for a blank": [cell or None for cell in CELLS],
    "symbols": list(PUZZLE),
    "rows of symbols": rows(list(PUZZLE)),
    "strings for rows": rows(PUZZLE),
    "array": np.array(rows(CELLS), ">i4"),
    "floats": np.array(CELLS, float),
    "arrays for rows": list(np.array(rows(CELLS))),
    "record": {"puzzle": PUZZLE, "seen": datetime.date(2020, 1, 1), "cages": float("nan")},
    "record of a Puzzle": {"puzzle": Puzzle(PUZZLE)},
    "Puzzle": Puzzle(PUZZLE),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_is_the_same_puzzle(form):
    puzzle = Puzzle(FORMS[form])
    assert (str(puzzle), puzzle.size, puzzle.rows) == (PUZZLE, 9, rows(CELLS))
    assert {puzzle} == {Puzzle(PUZZLE)}
    assert ninefold.solve(FORMS[form]) == SOLUTION
    assert ninefold.solve_many([FORMS[form]]) == [SOLUTION]


@pytest.mark.parametrize("size", [4, 6, 16])
def test_lists_have_any_size(size):
    cells = list(range(1, size + 1)) + [0] * (size * size - size)
    for form in (cells, rows(cells), rows(line(cells)), rows(list(line(cells)))):
        assert Puzzle(form).rows == rows(cells)


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        ("", "no puzzle"),
        ([], "no puzzle"),
        (PUZZLE[1:], "80 symbols, where a puzzle has 81"),
        (f"{PUZZLE}\n{PUZZLE}", "a second puzzle"),
        ("\ud800" + PUZZLE[1:], "not UTF-8"),
        (b"\xff" + PUZZLE[1:].encode(), "not UTF-8"),
        (CELLS[1:], "80 cells, where a puzzle has 81"),
        ([10, *CELLS[1:]], "10"),
        ([-1, *CELLS[1:]], "-1 stands for a blank only"),
        ([257, *CELLS[1:]], '"257" in row 1'),
        ([1.5, *CELLS[1:]], '"1.5" in row 1'),
        ([[10], *CELLS[1:]], '"10" in r1c1'),
        ([CELLS[:8], CELLS[8:18], *rows(CELLS)[2:]], "row 1"),
        ([0] * 9, "9 cells"),
        ({"puzzle": PUZZLE, "cage": []}, "misspelling of the rule"),
    ],
)
def test_what_cannot_be_read_is_told(bad, message):
    with pytest.raises(PuzzleError, match=message) as raised:
        Puzzle(bad)
    assert raised.value.status == "invalid"
    assert ninefold.check_many([bad, PUZZLE]) == ["invalid", "unique"]


@pytest.mark.parametrize("bad", [None, 5, float("nan"), {1, 2}, np.int8(3)])
def test_what_is_no_puzzle_at_all_is_a_type_error(bad):
    with pytest.raises(TypeError, match="a puzzle is"):
        Puzzle(bad)


def test_rules_are_part_of_a_puzzle():
    assert Puzzle(PUZZLE, variants="x") != Puzzle(PUZZLE)
    assert Puzzle(PUZZLE, box=(3, 3)) == Puzzle(PUZZLE)
    both = Puzzle(Puzzle(PUZZLE, variants="x"), variants=["antiking"])
    assert both == Puzzle(CELLS, variants="antiking,x")
    assert json.loads(Puzzle(KILLER).to_json()) == KILLER


@pytest.mark.parametrize("source", [PUZZLE, KILLER, "123456789" * 81, "0123456789ABCDEF" + "." * 240])
def test_a_puzzle_survives_pickle_and_repr(source):
    puzzle = Puzzle(source)
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle
    assert eval(repr(puzzle)) == puzzle


def test_answers_and_errors_survive_pickle():
    answers = [ninefold.solve(PUZZLE), ninefold.count("." * 81, limit=5), ninefold.rate(PUZZLE), ninefold.hint(PUZZLE)]
    solution, count, *_ = copies = pickle.loads(pickle.dumps(answers))
    assert copies == answers
    assert (solution.rows, count.complete) == (rows(digits(SOLUTION)), False)
    error = pickle.loads(pickle.dumps(PuzzleError("why", "conflict")))
    assert (str(error), error.status) == ("why", "conflict")


def test_a_notebook_gets_a_drawing_of_the_digits():
    def drawn(grid):
        texts = ElementTree.fromstring(grid._repr_svg_()).findall(".//{*}text")
        return sorted(text.text for text in texts)

    assert drawn(Puzzle(PUZZLE)) == sorted(PUZZLE.replace(".", ""))
    assert drawn(ninefold.solve(PUZZLE)) == sorted(SOLUTION)
    assert drawn(ninefold.solve(KILLER)) == sorted("1234" * 4 + "3")


def test_a_link_keeps_the_rules():
    assert (
        ninefold.solutions(Puzzle(KILLER).to_link())
        == ninefold.solutions(KILLER)
        != ninefold.solutions(KILLER["puzzle"])
    )


def test_houses_peers_and_clashes():
    puzzle = Puzzle("1....1" + "." * 10, variants="x")
    assert (puzzle.houses["diagonal 1"], puzzle.peers[1]) == ([0, 5, 10, 15], [0, 2, 3, 4, 5, 9, 13])
    assert puzzle.clashes == [0, 5]
