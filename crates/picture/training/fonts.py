"""The digits of free fonts, as masks. The fonts are Debian's: run this file to list their packages."""

import random
import subprocess
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Mask = NDArray[np.uint8]

PRINTED = """
    adf-accanthis adf-baskervald adf-berenis adf-gillius adf-ikarius adf-libris adf-romande adf-switzera adf-tribun
    adf-universalis adf-verana b612 bebas-neue beteckna cabin cantarell century-catalogue clear-sans cmu comfortaa
    comic-neue courier-prime croscore crosextra-caladea crosextra-carlito dejavu-core dejavu-extra dosis dotgothic16
    firacode freefont-ttf go inconsolata inter ipafont-gothic ipafont-mincho jetbrains-mono junction jura karla lato
    league-spartan manrope mplus national-park ocr-b oldstandard open-sans opendin oxygen paratype play
    quattrocento quicksand roboto-slab roboto-unhinted routed-gothic sil-andika sil-charis sora texgyre tiresias
    tuffy urw-base35 vollkorn yanone-kaffeesatz yusei-magic
"""
HANDWRITTEN = "breip bwht dkg-handwriting humor-sans kiloji kristi rufscript seto sjfonts tomsontalks"
# These stand for the faces that most papers and apps use, so they are drawn more often.
COMMON = "croscore urw-base35 texgyre roboto-unhinted open-sans inter dejavu-core lato freefont-ttf"
# Files whose digits are symbols, outlines or ornaments.
UNFIT = ("D050000L", "StandardSymbols", "Math", "Keyboard", "Z003", "chorus")
# A mask is a square of this side, and the font's tallest digit is half as high.
SIDE = 96


@dataclass
class Font:
    """The digits 1 to 9 of one face."""

    masks: list[Mask]
    stroke: float
    """The mean width of a stroke, over the height of a digit."""
    is_italic: bool


def load(path: str) -> Font:
    """Each digit keeps its height above the baseline, since old-style figures differ in that."""
    face = ImageFont.truetype(path, 100)
    _, top, _, bottom = face.getbbox("8", anchor="ls")
    face = ImageFont.truetype(path, 100 * SIDE / 2 / (bottom - top))
    _, top, _, bottom = face.getbbox("123456789", anchor="ls")
    masks = []
    for digit in "123456789":
        image = Image.new("L", (SIDE, SIDE))
        ImageDraw.Draw(image).text((SIDE / 2, (SIDE - top - bottom) / 2), digit, 255, face, anchor="ms")
        masks.append(np.asarray(image))
    ink = np.concatenate(masks) / 255
    outline = np.hypot(*np.gradient(ink)).sum()
    style = (face.getname()[1] or "").lower()
    return Font(masks, float(2 * ink.sum() / outline / (SIDE / 2)), "italic" in style or "oblique" in style)


def family(package: str) -> list[Font]:
    """The faces of one package that are fit to be read."""
    listed = subprocess.run(["dpkg", "--listfiles", f"fonts-{package}"], capture_output=True, text=True, check=True)
    paths = sorted(path for path in listed.stdout.splitlines() if path.endswith((".ttf", ".otf")))
    paths = [path for path in paths if not any(word in path for word in UNFIT)]
    fonts = [load(path) for path in paths if ImageFont.truetype(path, 100).getmask("8").getbbox()]
    return [font for font in fonts if 0.03 < font.stroke < 0.27 and not np.array_equal(font.masks[0], font.masks[1])]


class Fonts:
    """Picks a package first, so that one with a hundred faces does not crowd out the rest."""

    def __init__(self) -> None:
        families = {package: family(package) for package in PRINTED.split()}
        self._printed = list(families.values()) + 4 * [families[package] for package in COMMON.split()]
        self._handwritten = [family(package) for package in HANDWRITTEN.split()]

    def printed(self, italics: float = 0.1) -> Font:
        """A face of type. One that is italic is passed over, but for the chance `italics`."""
        while True:
            font = random.choice(random.choice(self._printed))
            if not font.is_italic or random.random() < italics:
                return font

    def handwritten(self) -> Font:
        """A font that imitates handwriting."""
        return random.choice(random.choice(self._handwritten))


if __name__ == "__main__":
    print(*(f"fonts-{package}" for package in PRINTED.split() + HANDWRITTEN.split()))
