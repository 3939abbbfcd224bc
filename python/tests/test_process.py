"""What needs an interpreter of its own."""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from samples import EXAMPLES, PUZZLE, SPARSE, solves


def run(script):
    # The limit only keeps a failure from hanging the suite.
    command = [sys.executable, "-c", script]
    return subprocess.run(command, cwd=Path(__file__).parent, stdout=subprocess.PIPE, text=True, timeout=120).stdout


def test_strings_need_no_numpy():
    output = run(f"""
import sys
sys.modules["numpy"] = sys.modules["pandas"] = sys.modules["typing_extensions"] = None
import ninefold
puzzles = ninefold.read({str(EXAMPLES / "judge.txt")!r})
for ask in (ninefold.check_many, ninefold.rate_many, ninefold.canon_many):
    assert all(ask(puzzles))
print(*ninefold.solve_many(map(str, puzzles)))
""")
    first, second = output.split()
    assert solves(PUZZLE, first)
    assert solves(SPARSE, second)


ENDLESS = [
    "count(EMPTY, limit=None, timeout=None)",
    "generate(10**12)",
    "rate_many([NEEDS_CHAINS] * 1_000_000)",
    "rate_many(np.tile(digits(NEEDS_CHAINS), (1_000_000, 1)))",
    "solve_many(['.' * 625] * 1_000_000)",
    "shuffle_many([str(digits(PUZZLE))] * 10_000_000)",
]


@pytest.mark.parametrize("call", ENDLESS)
def test_ctrl_c_stops_endless_work(call):
    """The signal comes from a Python thread, which can run only if the work has released the GIL."""
    output = run(f"""
import signal, threading
import numpy as np
import ninefold
from samples import *
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    threading.Timer(1, signal.raise_signal, [signal.SIGINT]).start()
    ninefold.{call}
except KeyboardInterrupt:
    print("stopped", ninefold.check(PUZZLE))
""")
    assert output == "stopped unique\n"


def test_the_command_is_installed():
    command = shutil.which("ninefold", path=sysconfig.get_path("scripts"))
    done = subprocess.run([command, "check", PUZZLE, PUZZLE[1:]], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout) == (2, "unique\ninvalid\n")
