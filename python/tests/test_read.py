import gzip
import json
import pickle

import pytest
from samples import PUZZLE, SOLUTION, SPARSE, rows

import ninefold
from ninefold import Puzzle, PuzzleError

BOTH = [PUZZLE, SPARSE]
GAMES = "".join(f'<game data="{puzzle.replace(".", "0")}"/>' for puzzle in BOTH)
CONTENTS = {
    "lines": "\n".join(BOTH).encode(),
    "grids": "\n".join(["2", *rows(PUZZLE), *rows(SPARSE)]).encode(),
    "csv": f"id,quiz\n1,{PUZZLE}\n2,{SPARSE}\n".encode(),
    "json": json.dumps([{"puzzle": puzzle} for puzzle in BOTH]).encode(),
    "opensudoku": f"<opensudoku>{GAMES}</opensudoku>".encode(),
    "gzip": gzip.compress("\n".join(BOTH).encode()),
    "utf-16": "\r\n".join(BOTH).encode("utf-16"),
}


@pytest.fixture
def file(tmp_path):
    def write(content):
        path = tmp_path / "puzzles"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.mark.parametrize("name", CONTENTS)
def test_every_format(file, name):
    assert ninefold.read(file(CONTENTS[name])) == [Puzzle(PUZZLE), Puzzle(SPARSE)]


def test_a_long_file(file):
    assert list(map(str, ninefold.read(str(file("\n".join(BOTH * 3000)))))) == BOTH * 3000


def test_options(file):
    table = file(f"quiz,answer\n{PUZZLE},{SOLUTION}\n")
    assert ninefold.read(table, column="answer") == ninefold.read(table, column=2, format="csv") == [Puzzle(SOLUTION)]
    assert len(ninefold.read(file(f"{PUZZLE}\nend\n{SPARSE}\n"), ignore_end=True)) == 2
    assert ninefold.read(file("." * 36), box=(3, 2), variants="x") == [Puzzle([0] * 36, box=(3, 2), variants="x")]
    with pytest.raises(PuzzleError, match="not one of: auto"):
        ninefold.read(table, format="xlsx")


@pytest.mark.parametrize(
    ("symbols", "text", "start"),
    [
        ("letters", "AB" + "." * 254, [1, 2]),
        ("hex", "1A" + "." * 254, [2, 11]),
        ("numbers", "1 12" + " ." * 254, [1, 12]),
    ],
)
def test_symbols_are_kept(file, symbols, text, start):
    [puzzle] = ninefold.read(file(text), symbols=symbols)
    for copy in (puzzle, pickle.loads(pickle.dumps(puzzle)), Puzzle(puzzle, variants="x")):
        assert (str(copy), copy.rows[0][:2]) == (text, start)


def test_a_bad_record_raises_or_keeps_its_place(file):
    path = file(f"{PUZZLE}\n{PUZZLE[1:]}\n{SPARSE}\n")
    message = "puzzles: line 2: 80 symbols, where a puzzle has 81"
    with pytest.raises(PuzzleError, match=message):
        ninefold.read(path)
    with pytest.warns(UserWarning, match=message):
        assert ninefold.read(path, strict=False) == [Puzzle(PUZZLE), None, Puzzle(SPARSE)]


def test_many_bad_records_are_counted(file):
    with pytest.warns(UserWarning, match="puzzles: ") as warned:
        ninefold.read(file(f"{PUZZLE[1:]}\n" * 25), strict=False)
    assert len(warned) == 21
    assert "5 more" in str(warned[-1].message)


def test_a_doubt_is_only_a_warning(file):
    with pytest.warns(UserWarning, match="end"):
        assert ninefold.read(file(f"{PUZZLE}\nend\n{SPARSE}\n")) == [Puzzle(PUZZLE)]


def test_a_file_that_cannot_be_opened(tmp_path):
    with pytest.raises(FileNotFoundError, match="missing: cannot be read"):
        ninefold.read(tmp_path / "missing")
    with pytest.raises(IsADirectoryError):
        ninefold.read(tmp_path)
