import pickle
from pathlib import Path

import pytest

import ninefold

EXAMPLES = Path(__file__).parents[2] / "examples"
PUZZLE = ".2738..1..1...6735.......293.5692.8...........6.1745.364.......9518...7..8..6534."


def test_a_photo_is_a_puzzle_by_its_path_or_its_bytes():
    path = EXAMPLES / "photo.jpg"
    assert ninefold.read(path) == [PUZZLE]
    assert ninefold.solve(path.read_bytes()) == ninefold.solve(PUZZLE)
    assert ninefold.rate(path.read_bytes()) == ninefold.rate(PUZZLE)
    assert ninefold.solve_many([path.read_bytes()]) == [ninefold.solve(PUZZLE)]


def test_a_screenshot_keeps_its_entries_for_a_hint():
    [game] = ninefold.read(EXAMPLES / "screenshot.png")
    assert (str(game), game.entries[4][4], game.doubtful) == (PUZZLE, 5, [])
    assert ninefold.hint(game).text == "Mistake: r5c5 is not 5."
    assert ninefold.hint(pickle.loads(pickle.dumps(game))).text == "Mistake: r5c5 is not 5."
    assert ninefold.hint(game, box=(3, 3)).text == "Mistake: r5c5 is not 5."
    assert ninefold.Puzzle(PUZZLE).entries is None


def test_a_cut_off_picture_raises():
    with pytest.raises(ninefold.PuzzleError, match="damaged or cut off"):
        ninefold.solve((EXAMPLES / "screenshot.png").read_bytes()[:2000])
