"""The recipe for Dask, on two worker processes of this machine."""

import runpy

import pandas as pd
import pytest
from dask.distributed import Client
from samples import EXAMPLES, NEEDS_CHAINS, PUZZLE, relabelled, solves

import ninefold

RECIPE = runpy.run_path(str(EXAMPLES / "cluster.py"))


@pytest.fixture(scope="module", autouse=True)
def _cluster():
    with Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None):
        yield


def saved(table, folder):
    RECIPE["save"](table, str(folder))
    assert len(list(folder.iterdir())) > 10
    return pd.read_parquet(folder)


def test_ratings_come_in_the_order_of_the_file(tmp_path):
    lines = [*relabelled(PUZZLE, 20), f"{NEEDS_CHAINS} ED=?", "123", *relabelled(PUZZLE[::-1], 20)]
    (tmp_path / "puzzles.txt").write_text("# " + "a long heading " * 30 + "\n\n" + "\n".join(lines))
    table = saved(RECIPE["rate"](str(tmp_path / "puzzles.txt"), part_bytes=200), tmp_path / "rated")
    assert table.puzzle.tolist() == lines
    assert table.status.tolist() == ["unique"] * 21 + ["invalid"] + ["unique"] * 20
    assert table.er.dropna().tolist() == [grade.er for grade in ninefold.rate_many(lines) if grade]


def test_workers_make_different_puzzles_in_the_same_order_each_time(tmp_path):
    table = saved(RECIPE["generate"](58, "a", part_size=5, difficulty="easy"), tmp_path / "made")
    parts = [ninefold.generate(5, seed=f"a/{start}", difficulty="easy") for start in range(0, 58, 5)]
    assert table.puzzle.tolist() == [str(puzzle) for part in parts for puzzle in part][:58]
    assert table.canon.nunique() == 58
    assert all(map(solves, table.puzzle, table.solution))


def test_small_puzzles_that_two_workers_both_make_are_kept_once(tmp_path):
    table = saved(RECIPE["generate"](120, "a", part_size=10, size=4), tmp_path / "made")
    made = [puzzle for start in range(0, 120, 10) for puzzle in ninefold.generate(10, seed=f"a/{start}", size=4)]
    assert ninefold.canon_many(table.puzzle.tolist()) == list(dict.fromkeys(ninefold.canon_many(made)))
    assert len(table) < 120
