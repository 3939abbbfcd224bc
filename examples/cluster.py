"""Rates or generates puzzles on a Dask cluster, and keeps them in order.

    python cluster.py rate puzzles.txt rated/
    python cluster.py generate 1000000 made/

Each writes a folder of Parquet files, which `pandas.read_parquet` reads as one table.
"""

import argparse
from typing import Any

import dask.bag
import dask.dataframe
import pandas as pd
from dask.distributed import Client

import ninefold


def rate_part(lines: list[str]) -> pd.DataFrame:
    """A row for each line that is not empty or a comment. One that fails has no ratings, and its status says why."""
    puzzles = pd.Series([line.strip() for line in lines if line.strip() and not line.startswith("#")], dtype=str)
    # Dask runs one task on each core already.
    statuses, grades = ninefold.check_many(puzzles, threads=1), ninefold.rate_many(puzzles, threads=1, timeout=None)
    table = pd.concat([puzzles.rename("puzzle"), statuses.rename("status"), grades], axis=1)
    return table.astype({"status": "string", "level": "string", "technique": "string"})


def rate(path: str, part_bytes: int = 8000) -> dask.dataframe.DataFrame:
    """Rates a file with a puzzle on each line. The hardest take seconds each, so a part has only about a hundred."""
    parts = dask.bag.read_text(path, blocksize=part_bytes).to_delayed()
    return dask.dataframe.from_delayed([dask.delayed(rate_part)(part) for part in parts], meta=rate_part([]))


def generate_part(start: int, count: int, part_size: int, seed: str, **options: Any) -> pd.DataFrame:
    """Each part has a seed of its own, so no two workers make the same puzzles."""
    number = min(part_size, count - start)
    table = ninefold.generate(number, seed=f"{seed}/{start}", output="frame", threads=1, **options)
    table["canon"] = ninefold.canon_many(table.puzzle, box=options.get("box"), threads=1)
    return table.set_axis(range(start, start + len(table)))


def generate(count: int, seed: str, part_size: int = 10_000, **options: Any) -> dask.dataframe.DataFrame:
    """Makes plain 9x9, 6x6 or 4x4 puzzles. Those that repeat by chance, as small ones often do, are dropped."""
    starts = range(0, count, part_size)
    table = dask.dataframe.from_map(generate_part, starts, args=[count, part_size, seed], **options)
    # Otherwise each pass over the table would make the puzzles again.
    table = table.persist()
    repeats = table.canon.compute().duplicated()
    return table.map_partitions(pd.DataFrame.drop, repeats.index[repeats], errors="ignore")


def save(table: dask.dataframe.DataFrame, folder: str) -> None:
    """With Dask's own names, part 10 would be read before part 2."""
    table.to_parquet(folder, write_index=False, name_function=lambda part: f"part-{part:07}.parquet")


def main() -> None:
    """Runs one of the two jobs."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("job", choices=["rate", "generate"])
    parser.add_argument("input", help="a file that every worker can read, or the number of puzzles")
    parser.add_argument("folder", help="a new folder that every worker can write to")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--scheduler", help="the address of a cluster's scheduler [default: this machine's cores]")
    arguments = parser.parse_args()
    # Dask would show its dashboard to the whole network.
    with Client(arguments.scheduler) if arguments.scheduler else Client(dashboard_address="127.0.0.1:8787"):
        table = rate(arguments.input) if arguments.job == "rate" else generate(int(arguments.input), arguments.seed)
        save(table, arguments.folder)


if __name__ == "__main__":
    main()
