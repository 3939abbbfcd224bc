import json

import pytest
from samples import solves

import ninefold
from ninefold import PuzzleError


def test_a_seed_gives_the_same_proper_puzzles():
    puzzles = ninefold.generate(5, seed=2**64 - 1)
    assert len(set(puzzles)) == 5
    assert all(solves(puzzle, ninefold.solve(puzzle, unique=True)) for puzzle in puzzles)
    assert ninefold.generate(3, seed=2**64 - 1, threads=1) == puzzles[:3]
    assert ninefold.generate() != ninefold.generate()
    assert ninefold.generate(0) == []


def test_difficulty():
    assert ninefold.rate(*ninefold.generate(seed=1, difficulty="hard")).level == "hard"
    assert 2.6 <= ninefold.rate(*ninefold.generate(seed=1, rating=(2.6, 3))).er <= 3
    [puzzle] = ninefold.generate(seed=1, technique="pointing")
    assert "pointing" in {step.technique for step in ninefold.explain(puzzle, order="se")}


def test_symmetry_and_givens():
    [puzzle] = ninefold.generate(seed=1, symmetry="half-turn", givens=(36, 38))
    is_given = [symbol != "." for symbol in str(puzzle)]
    assert is_given == is_given[::-1]
    assert 36 <= sum(is_given) <= 38


def test_sizes_and_variants():
    [tall] = ninefold.generate(seed=1, box=(3, 2), variants="x")
    assert solves(tall, ninefold.solve(tall, unique=True), box=(3, 2), diagonals=True)
    [both] = ninefold.generate(seed=1, size=5, variants=["killer", "jigsaw"])
    assert (both.size, ninefold.check(both)) == (5, "unique")
    assert json.loads(both.to_json()).keys() >= {"cages", "regions"}


def test_a_time_limit_warns_and_keeps_what_was_found():
    with pytest.warns(UserWarning, match="the time limit was reached") as warned:
        puzzles = ninefold.generate(10**12, time_limit=0.1)
    assert f"; {len(puzzles)} of " in str(warned[0].message)


@pytest.mark.parametrize("number", [0, 1])
@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ({"givens": (0, 16)}, "from 17"),
        ({"givens": range(30, 32)}, "expected a pair"),
        ({"difficulty": "tough"}, "not one of: easy"),
        ({"difficulty": "easy", "rating": (1, 2)}, "cannot be used with"),
        ({"rating": (1.25, 2)}, "one decimal"),
        ({"rating": (4, 2)}, "low end must come first"),
        ({"variants": "fog"}, "killer, jigsaw"),
        ({"size": 25}, "up to 16x16"),
    ],
)
def test_an_impossible_request_is_refused(number, request_, message):
    with pytest.raises(PuzzleError, match=message):
        ninefold.generate(number, **request_)
