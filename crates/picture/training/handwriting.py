"""Digits as people write them: the paths of a pen, bent at random."""

import random
from functools import cache

import cv2
import numpy as np
from fonts import SIDE, Mask
from numpy.typing import NDArray

Points = NDArray[np.float64]

# The ways to write each digit. A stroke is a smooth curve through its points, and `|` starts another. A point is
# two figures: x from 0 to 6, and y from 0 at the top to 9.
WAYS = {
    1: ["30 39", "30 39", "40 35 29", "12 30|30 39", "04 22 40|40 49", "06 23 40|40 45 49", "12 30|30 39|09 69",
        "12 21 30|30 39|19 59", "21 30|30 39", "03 22 30|30 39|09 39 68"],
    2: ["02 11 30 51 53 36 09|09 69", "12 30 52 45 28 09|09 38 69", "02 20 41 44 38 19 08 17 38 69",
        "01 30 51 35 09|09 39 68", "11 30 51 54 37 19|19 17 38 59 68", "00 30 50|50 09|09 69",
        "23 12 30 52 36 09|09 28 49 69", "11 30 42 26 18 39 69"],
    3: ["01 30 51 43 24|24 55 67 49 19 08", "11 30 52 34 24|24 45 57 39 08", "00 50|50 24|24 44 66 58 29 08",
        "10 40 51 33 14|14 45 67 48 19", "02 20 41 33 24|24 54 66 58 39 19", "11 30 41 33 45 57 39 19"],
    4: ["10 05|05 65|50 59", "40 06|06 66|40 49", "30 13 06|06 66|43 49", "20 14 06 26 66|42 49",
        "00 03 15 35 54|50 59", "30 07|07 67|45 49", "10 13 04|04 54|50 55 49", "49 40|40 05|05 65",
        "20 05 16 65|43 39", "40 23 06 17 67|44 49"],
    5: ["10 60|10 04|04 33 55 57 39 08", "10 14|14 44 66 48 19|10 50", "60 30 11 13 45 57 39 08",
        "21 60|21 14|14 44 56 48 29 08", "50 10|10 13|13 44 56 48 19 08", "11 14 34 56 48 29 18|11 31 60",
        "00 50|00 04|04 23 54 66 58 29 08", "10 60|10 14|14 33 54 66 58 39 08"],
    6: ["50 21 04 07 29 58 56 35 16 07", "40 13 06 18 39 57 45 26 18", "30 12 05 08 39 67 55 36 29",
        "51 30 12 05 18 39 58 56 34 05", "40 23 16 28 49 57 46 16", "20 04 07 29 58 66 45 27 38"],
    7: ["00 60|60 29", "00 60|60 44 39", "00 50|50 29|15 65", "01 30 60|60 35 29|14 64", "02 00|00 60|60 39",
        "01 21 50|50 45 49", "00 30 51 44 29|05 64", "10 50|50 39|25 55",
        "00 30 60|60 34 29"],
    8: ["51 30 11 23 45 57 39 17 25 43 51", "30 11 13 34 53 51 30|34 16 18 39 58 56 34",
        "50 20 11 34 56 48 29 07 25 60", "41 20 02 24 46 48 29 18 26 43 51 40", "51 30 12 34 47 39 18 35 52",
        "30 21 23 34 43 41 30|34 06 08 39 68 56 34"],
    9: ["51 30 11 03 24 43 51|51 59", "51 30 11 13 34 52|50 55 48 29 08", "50 20 02 14 43 50|50 44 39",
        "52 40 11 03 25 53|52 56 49 19", "41 20 01 03 24 42 51|51 45 29", "51 30 02 14 34 52|51 55 58 39 18"],
}  # fmt: skip


@cache
def curves(way: str) -> list[Points]:
    """Catmull-Rom splines, around the origin, for a digit of height 1."""
    strokes = []
    t = np.linspace(0, 1, 6)[:, None]
    for stroke in way.split("|"):
        points = (np.array([[int(x), int(y)] for x, y in map(list, stroke.split())]) - [3, 4.5]) / 9
        padded = np.concatenate([points[:1], points, points[-1:]])
        pieces = [
            b + t * (c - a) / 2 + t**2 * (a - 2.5 * b + 2 * c - d / 2) + t**3 * (1.5 * (b - c) + (d - a) / 2)
            for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
        ]
        strokes.append(np.concatenate(pieces))
    return strokes


def write(digit: int, stroke: float, rng: np.random.Generator) -> Mask:
    """A mask like a font's. `stroke` is the width of the pen, over the height of the digit."""
    waves, phases = rng.normal(0, 3.5, (2, 5)), rng.uniform(0, 7, 5)
    sizes = rng.normal(0, rng.uniform(0.01, 0.035), (5, 2))
    mask = np.zeros((SIDE, SIDE), np.uint8)
    for curve in curves(random.choice(WAYS[digit])):
        bent = curve + np.sin(curve @ waves + phases) @ sizes + rng.normal(0, 0.015, 2)
        points = ((bent + 1) * SIDE / 2 * 16).astype(np.int32)
        cv2.polylines(mask, [points], False, (255,), max(1, round(stroke * SIDE / 2) - 1), cv2.LINE_AA, 4)
    return mask
