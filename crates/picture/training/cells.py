"""Makes pictures of single cells, as papers and apps draw them and as cameras spoil them."""

import math
import random
from dataclasses import dataclass
from random import choice, gauss, randint, uniform

import cv2
import numpy as np
from fonts import SIDE, Font, Fonts, Mask
from handwriting import write

# A patch has this side, and shows this many cells. Both are also in `src/network.rs`.
PATCH, SPAN = 32, 1.2
# Cells are drawn at twice the resolution, and with room to be moved.
CANVAS = 80
CELL = 2 * PATCH / SPAN
# The class after the blank and the digits: not a cell, or a hidden one.
UNREADABLE = 10

Point = tuple[float, float]
STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)]


@dataclass
class Label:
    """What the network is to say of a patch. It is not asked for what is NaN."""

    content: float = 0
    pose: float = math.nan
    handwritten: float = math.nan
    marked: float = 0
    log_height: float = math.nan
    log_stroke: float = math.nan


def chance(probability: float) -> bool:
    """True with that probability."""
    return random.random() < probability


def pixels(point: Point) -> tuple[int, int]:
    """From cells off the middle of the canvas to sixteenths of a pixel."""
    return round(16 * (point[0] * CELL + CANVAS / 2 - 0.5)), round(16 * (point[1] * CELL + CANVAS / 2 - 0.5))


class Cell:
    """One cell in dark ink on a light ground, with the edges of its neighbours."""

    def __init__(self, fonts: Fonts, rng: np.random.Generator) -> None:
        self.fonts, self.rng = fonts, rng
        self.is_paper = chance(0.65)
        self.ground = uniform(0.6, 0.95) if chance(0.25) else 1.0
        self.ink = uniform(0, 0.25) if chance(0.8) else uniform(0.2, 0.7) * self.ground
        self.image = np.ones((CANVAS, CANVAS), np.float32)
        self.label = Label()

    def paint(self, mask: Mask, shade: float) -> None:
        """Lays a shade over the image, as far as the mask covers it."""
        self.image += (shade - self.image) * (mask * np.float32(1 / 255))

    def shape(self, corners: list[Point], shade: float) -> None:
        """Fills a polygon."""
        mask = np.zeros((CANVAS, CANVAS), np.uint8)
        cv2.fillPoly(mask, [np.array([pixels(corner) for corner in corners])], (255,), cv2.LINE_AA, 4)
        self.paint(mask, shade)

    def box(self, start: Point, end: Point, shade: float) -> None:
        """Fills a rectangle, to a fraction of a pixel."""
        edges = (np.arange(CANVAS, dtype=np.float32) - CANVAS / 2) / CELL
        across, down = (
            np.maximum(0, np.minimum(edges + 1 / CELL, high) - np.maximum(edges, low)) * CELL
            for low, high in zip(start, end, strict=True)
        )
        self.image += (shade - self.image) * np.outer(down, across)

    def lines(self, paths: list[list[Point]], width: float, shade: float) -> None:
        """Draws paths with round ends."""
        mask = np.zeros((CANVAS, CANVAS), np.uint8)
        points = [np.array([pixels(point) for point in path]) for path in paths]
        cv2.polylines(mask, points, False, (255,), max(1, round(width * CELL)), cv2.LINE_AA, 4)
        self.paint(mask, shade)

    def disc(self, centre: Point, radius: float, shade: float, outline: int = -1) -> None:
        """Fills a circle, or draws it with an outline of so many pixels."""
        mask = np.zeros((CANVAS, CANVAS), np.uint8)
        cv2.circle(mask, pixels(centre), round(16 * radius * CELL), (255,), outline, cv2.LINE_AA, 4)
        self.paint(mask, shade)

    def glyph(self, mask: Mask, centre: Point, height: float, width: float = 1, sloppy: bool = False) -> Mask:
        """Moves a digit's mask to its place on the canvas."""
        scale = height * CELL / (SIDE / 2)
        turn, slant = (gauss(0, 0.07), gauss(-0.06, 0.13)) if sloppy else (0, 0)
        linear = scale * np.array([[width, slant - turn], [turn, 1]])
        offset = np.array(pixels(centre)) / 16 - linear @ [SIDE / 2 - 0.5, SIDE / 2 - 0.5]
        smooth = cv2.GaussianBlur(mask, (0, 0), 0.35 / scale) if scale < 0.7 else mask
        return np.asarray(cv2.warpAffine(smooth, np.column_stack([linear, offset]), (CANVAS, CANVAS)), np.uint8)

    def handwritten(self, digit: int, centre: Point, height: float, pen: float) -> Mask:
        """A digit from a pen, or from a font that imitates one."""
        mask = self.fonts.handwritten().masks[digit - 1] if chance(0.2) else write(digit, pen / height, self.rng)
        return self.glyph(mask, centre, height, uniform(0.7, 1.3), sloppy=True)

    def noise(self, side: int) -> np.ndarray:
        """A smooth field with about `side` bumps each way."""
        return np.asarray(cv2.resize(self.rng.standard_normal((side, side), np.float32), (CANVAS, CANVAS)))

    def draw_ground(self) -> None:
        """Tints, highlights, and what shows through the paper."""
        if chance(0.15 if self.is_paper else 0.6):
            tint = self.ground if self.ground < 1 else uniform(0.6, 0.97)
            for x, y in random.sample(STEPS, randint(1, 5)):
                self.box((x - 0.5, y - 0.5), (x + 0.5, y + 0.5), tint if chance(0.9) else uniform(0.1, 1))
        self.box((-0.5, -0.5), (0.5, 0.5), self.ground)
        if self.is_paper and chance(0.3):
            for _ in range(randint(1, 3)):
                ghost = np.fliplr(choice(self.fonts.printed().masks)).copy()
                mask = self.glyph(ghost, (uniform(-0.5, 0.5), uniform(-0.5, 0.5)), uniform(0.25, 0.9))
                self.image *= 1 - uniform(0.02, 0.13) / 255 * cv2.GaussianBlur(mask, (0, 0), uniform(0.7, 2))
        if not self.is_paper and chance(0.2):
            # A highlight, on which the digit may be light.
            shade = uniform(0.55, 0.97)
            if chance(0.5):
                shade, self.ink = uniform(0.1, 0.65), uniform(0.9, 1)
            if chance(0.4):
                radius = uniform(0.38, 0.5)
                for centre in [(0, 0), *random.sample(STEPS, randint(0, 8))]:
                    self.disc(centre, radius, shade if centre == (0, 0) or chance(0.5) else uniform(0.85, 0.97))
            else:
                self.box((-0.5, -0.5), (0.5, 0.5), shade)
            self.ground = shade
        if not self.is_paper and chance(0.08):
            # Wood, stone or a picture behind the grid.
            self.image += uniform(0.02, 0.09) * self.noise(randint(3, 30))

    def draw_borders(self) -> None:
        """Thin and thick lines, the gaps between tiles, or nothing."""
        dark = min(self.ink, 0.5) if chance(0.7) else uniform(0, 0.7)
        thin = (uniform(0.006, 0.04), dark if chance(0.45) else uniform(dark, 0.9))
        thick = (thin[0] + uniform(0.01, 0.1), dark)
        reach = 1.0
        if not self.is_paper and chance(0.25):
            thin = (uniform(0.03, 0.16), choice([uniform(0, 0.9), 1.0]))
            thick = (thin[0] * uniform(1, 1.6), thin[1])
            radius = uniform(0.03, 0.3)
            for x, y in STEPS[4:]:
                self.shape([(x / 2 + radius * a, y / 2 + radius * b) for a, b in STEPS[:4]], thin[1])
        elif not self.is_paper and chance(0.15):
            reach = choice([0, 0, uniform(0.15, 0.4)])
        # Outside the grid, no line goes on.
        left, top = (-0.5 if chance(0.15) else -1 for _ in range(2))
        right, bottom = (0.5 if chance(0.15) else 1 for _ in range(2))
        for side, edge in enumerate([left, top, right, bottom]):
            at = math.copysign(0.5, edge)
            is_thick = edge == at or chance(0.25)
            width, shade = thick if is_thick else thin
            length = 1 if is_thick else reach
            if side % 2:
                self.box((max(left, -length), at - width / 2), (min(right, length), at + width / 2), shade)
            else:
                self.box((at - width / 2, max(top, -length)), (at + width / 2, min(bottom, length)), shade)
        if not self.is_paper and chance(0.06):
            half = uniform(0.43, 0.5)
            cursor = [(-half, -half), (half, -half), (half, half), (-half, half), (-half, -half)]
            self.lines([cursor], uniform(0.03, 0.1), uniform(0, 0.7))
        elif chance(0.02):
            self.disc((0, 0), uniform(0.4, 0.49), uniform(0, 0.7), randint(1, 3))

    def draw_variant(self) -> None:
        """A cage, a line between cells or a dot on an edge."""
        self.label.marked = 1
        kind = random.random()
        if kind < 0.45:
            inset, dash = uniform(0.36, 0.45), uniform(0.045, 0.2)
            closed = random.sample(range(4), randint(2, 4))
            dashes = []
            for side in closed:
                (x, y), start = STEPS[side], -inset if (side - 1) % 4 in closed else -0.75
                for at in np.arange(start, inset if (side + 1) % 4 in closed else 0.75, dash):
                    dashes.append([(x * inset - y * t, y * inset + x * t) for t in (at, at + dash * 0.45)])
            self.lines(dashes, uniform(0.01, 0.035), uniform(0, 0.5))
            if chance(0.45):
                height, font = uniform(0.14, 0.24), self.fonts.printed()
                self.box((-0.46, -0.46), (-0.42 + 1.4 * height, -0.42 + height), self.ground)
                for place in range(randint(1, 2)):
                    centre = (-0.42 + height * (0.35 + 0.75 * place), -0.43 + height / 2)
                    self.paint(self.glyph(choice(font.masks), centre, height), 0.1)
        elif kind < 0.85:
            ends = random.sample(STEPS, randint(1, 2)) if chance(0.75) else choice([STEPS[4::3], STEPS[5:7]])
            width = uniform(0.01, 0.06) if chance(0.5) else uniform(0.08, 0.33)
            shade = self.ground * uniform(0.3 if width < 0.07 else 0.55, 0.85)
            self.lines([[(0, 0), end] for end in ends], width, shade)
            if len(ends) == 1 and chance(0.7):
                radius = uniform(0.32, 0.43)
                self.disc((0, 0), radius, self.ground if width < 0.07 else shade)
                self.disc((0, 0), radius, shade, 2)
        else:
            radius = uniform(0.09, 0.15)
            for x, y in random.sample(STEPS[:4], randint(1, 3)):
                self.disc((x / 2, y / 2), radius, choice([0.1, 1]))
                self.disc((x / 2, y / 2), radius, 0.1, 1)

    def draw_printed(self, digit: int, font: Font) -> None:
        """A large digit in type."""
        height = uniform(0.4, 0.7) if chance(0.65) else choice([uniform(0.3, 0.45), uniform(0.32, 0.88)])
        centre = (gauss(0, 0.025), gauss(0, 0.04))
        mask = self.glyph(font.masks[digit - 1], centre, height, uniform(0.85, 1.15))
        if self.is_paper and chance(0.25):
            mask = (mask * np.clip(0.9 + 0.15 * self.noise(30), 0, 1)).astype(np.uint8)
        ink = self.ink
        if not self.is_paper and chance(0.08):
            # A shadow, or the dark side of a raised digit.
            self.paint(np.roll(mask, (randint(1, 3), randint(0, 3)), (0, 1)), uniform(0, 1))
            ink = uniform(0, 0.7) * self.ground if ink < self.ground else ink
        if not self.is_paper and chance(0.05):
            # An outline sets the digit off from a highlight of its own shade.
            self.paint(np.asarray(cv2.dilate(mask, np.ones((3, 3), np.uint8)), np.uint8), float(self.ground < 0.6))
            ink = float(np.clip(self.ground + uniform(-0.3, 0.3), 0, 1))
        self.paint(mask, ink)
        self.label.log_height, self.label.log_stroke = math.log(height), math.log(font.stroke)

    def draw_handwritten(self, digit: int) -> None:
        """A large digit in pen or pencil."""
        shade = self.ground * uniform(0.05, 0.75)
        height, pen = uniform(0.42, 0.88), uniform(0.025, 0.08)
        mask = self.handwritten(digit, (gauss(0, 0.06), gauss(0, 0.05)), height, pen)
        self.label.log_height, self.label.log_stroke = math.log(height), math.log(pen / height)
        if chance(0.16):
            mask = np.maximum(mask, np.roll(mask, (randint(-2, 2), randint(-2, 2)), (0, 1)))
        self.paint((mask * np.clip(0.85 + 0.2 * self.noise(randint(4, 25)), 0.3, 1)).astype(np.uint8), shade)

    def draw_printed_marks(self) -> None:
        """An app's pencilmarks: each in its own place, or in a row."""
        font, shade = self.fonts.printed(), self.ink + (self.ground - self.ink) * uniform(0, 0.6)
        digits = sorted(random.sample(range(9), choice([1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 9])))
        height, pitch, in_a_row = uniform(0.13, 0.28), uniform(0.26, 0.33), chance(0.25)
        row = choice([0, 0, -0.3])
        if len(digits) == 1 and (in_a_row or digits == [4]):
            # Alone in the middle, only its size tells it from a large digit.
            height = min(height, 0.25)
        for place, digit in enumerate(digits[:5] if in_a_row else digits):
            centre = ((digit % 3 - 1) * pitch, (digit // 3 - 1) * pitch)
            if in_a_row:
                centre = ((place - (len(digits[:5]) - 1) / 2) * height * 0.75, row)
            if chance(0.04):
                self.disc(centre, 0.15, self.ground * uniform(0.5, 0.9))
            self.paint(self.glyph(font.masks[digit], centre, height), shade)

    def draw_handwritten_marks(self, shade: float, is_alone: bool) -> None:
        """A player's small digits, along an edge or in the corners."""
        count, pen = choice([1, 1, 2, 2, 2, 3, 3, 4]), uniform(0.02, 0.055)
        height = uniform(0.17, 0.42 if is_alone and count > 1 else 0.32)
        x, y = (
            uniform(-0.36, 0.3 - 0.17 * count),
            choice([-1, -1, -1, 1]) * uniform(0.38 - height / 2, 0.45 - height / 2),
        )
        if is_alone and count > 1 and chance(0.2):
            y = uniform(-0.15, 0.15)
        is_scattered = chance(0.3)
        for _ in range(count):
            if is_scattered:
                x, y = (0.3 * along + gauss(0, 0.03) for along in choice(STEPS))
            self.paint(self.handwritten(randint(1, 9), (x, y + gauss(0, 0.02)), height, pen), shade)
            x += height * uniform(0.6, 0.9)
            if x > 0.4:
                x, y = uniform(-0.3, 0), y - math.copysign(height * 1.1, y)

    def draw_content(self) -> None:
        """A large digit, pencilmarks or nothing."""
        kind, digit = random.random(), randint(1, 9)
        is_written = self.is_paper and kind < 0.45
        is_printed = not is_written and kind < (0.76 if self.is_paper else 0.62)
        if self.is_paper and not is_printed and chance(0.15):
            rubbed_out = self.handwritten(randint(1, 9), (gauss(0, 0.1), gauss(0, 0.1)), uniform(0.3, 0.8), 0.07)
            self.image *= 1 - uniform(0.03, 0.12) / 255 * cv2.GaussianBlur(rubbed_out, (0, 0), uniform(1, 3))
        if self.is_paper and chance(0.15):
            x, y = choice(STEPS[:4])
            neighbour = self.handwritten(randint(1, 9), (x * 0.72, y * 0.82), uniform(0.6, 0.9), 0.05)
            self.paint(neighbour, uniform(0.1, 0.7))
        if is_written:
            if chance(0.2):
                self.draw_handwritten_marks(self.ground * uniform(0.3, 0.9), is_alone=False)
            self.draw_handwritten(digit)
        elif is_printed:
            self.draw_printed(digit, self.fonts.printed(0.05 if self.is_paper else 0.4))
            if self.is_paper and chance(0.06):
                self.draw_handwritten_marks(self.ground * uniform(0.4, 0.9), is_alone=False)
        elif self.is_paper and chance(0.45):
            self.draw_handwritten_marks(self.ground * uniform(0.1, 0.75), is_alone=True)
        elif chance(0.08 if self.is_paper else 0.65):
            self.draw_printed_marks()
        if is_written or is_printed:
            self.label.content, self.label.handwritten = digit, float(is_written)

    def draw_wear(self) -> None:
        """Specks, stray strokes, stains and folds."""
        if chance(0.12):
            self.disc((uniform(-0.5, 0.5), uniform(-0.5, 0.5)), uniform(0.01, 0.04), uniform(0.1, 0.8))
        if chance(0.06):
            x, y = uniform(-0.4, 0.4), uniform(-0.4, 0.4)
            self.lines([[(x, y), (x + gauss(0, 0.12), y + gauss(0, 0.12))]], 0.02, uniform(0.2, 0.8))
        if chance(0.08):
            self.image *= 1 - uniform(0.05, 0.25) * np.clip(self.noise(randint(4, 8)) - 0.5, 0, 1)
        if chance(0.08):
            angle = choice([0, math.pi / 2]) + gauss(0, 0.15)
            places = (np.arange(CANVAS, dtype=np.float32) - CANVAS / 2) / CELL
            side = np.add.outer(places * math.cos(angle), places * math.sin(angle)) + 0.02 * self.noise(5)
            side = (side + uniform(-0.5, 0.5)) / uniform(0.015, 0.1)
            self.image *= 1 - uniform(-0.1, 0.35) * np.exp(-(side**2)) + uniform(-0.12, 0.12) * np.tanh(side)

    def draw_unreadable(self) -> None:
        """What a grid that was found in the wrong place would show, or a thumb."""
        kind = random.random()
        if kind < 0.2:
            # Several cells in the place of one.
            count, font = randint(2, 4), self.fonts.printed()
            for at in np.arange(-1, count + 2) / count - 0.5:
                self.lines([[(at, -1), (at, 1)], [(-1, at), (1, at)]], 0.015, uniform(0, 0.7))
            for x, y in self.rng.integers(0, count, (randint(0, count * count), 2)):
                centre = ((x + 0.5) / count - 0.5, (y + 0.5) / count - 0.5)
                self.paint(self.glyph(choice(font.masks), centre, 0.55 / count), self.ink)
            self.draw_borders()
        elif kind < 0.45:
            self.draw_borders()
            self.draw_content()
            cell = round(CELL)
            start = (CANVAS - cell) // 2
            tiles = np.tile(self.image[start : start + cell, start : start + cell], (3, 3))
            x, y = random.sample([randint(0, 16), randint(0, cell)], 2)
            # The line between two cells now runs near the middle.
            x, y = (x + 5, y) if chance(0.5) else (y, x + 5)
            self.image = tiles[y : y + CANVAS, x : x + CANVAS].copy()
            self.box((-1, 0.02), (1, 0.05), uniform(0, 0.5))
            self.image = np.rot90(self.image, randint(0, 3)).copy()
        elif kind < 0.62:
            height, font = uniform(0.25, 0.6), self.fonts.printed()
            for y in np.arange(uniform(-0.9, -0.5), 0.8, height * 1.5):
                for x in np.arange(uniform(-0.9, -0.6), 0.8, height * 0.8):
                    self.paint(self.glyph(np.rot90(choice(font.masks), 2).copy(), (x, y), height), self.ink)
        elif kind < 0.75:
            self.image += uniform(0.1, 0.3) * self.noise(randint(5, 16)) - 0.3
        else:
            self.draw_borders()
            self.draw_content()
            x, y = choice(STEPS)
            self.disc((x * 0.5, y * 0.5), math.hypot(x, y) * 0.5 + uniform(0.15, 0.4), uniform(0.2, 0.7))
        self.label = Label(content=UNREADABLE)

    def photograph(self) -> Mask:
        """The patch, as the grid finder would cut it from a picture."""
        is_photo = self.is_paper or chance(0.12)
        slack = 1.0 if is_photo else 0.7
        linear = np.eye(2) + self.rng.normal(0, [[0.04, 0.025], [0.025, 0.04]]) * slack
        offset = PATCH - 0.5 - linear @ [CANVAS / 2 - 0.5, CANVAS / 2 - 0.5] + self.rng.normal(0, 1.7 * slack, 2)
        image = self.image
        if not self.is_paper and chance(0.45):
            image = 1 - image
        elif self.is_paper and chance(0.03):
            image = 1.1 - image
        if is_photo:
            image = image * (1 + uniform(0, 0.04) * self.noise(3) + uniform(0, 0.025) * self.noise(randint(10, 50)))
            if chance(0.15):
                shadow = np.tanh(self.noise(2) * uniform(2, 15))
                image = image * (1 - uniform(0.05, 0.3) * (1 + shadow))
        self.label.log_height += math.log(linear[1, 1])
        size = (2 * PATCH, 2 * PATCH)
        image = cv2.warpAffine(image, np.column_stack([linear, offset]), size, borderMode=cv2.BORDER_REPLICATE)
        if chance(0.05):
            # The picture ends here, and the reader repeats its edge.
            turned, edge = np.rot90(image, randint(0, 3)), randint(4, 12)
            turned[:edge] = turned[edge]
        if chance(0.65 if is_photo else 0.15):
            blur = uniform(0.4, 1.6) if chance(0.6) or self.label.handwritten == 1 else uniform(1.5, 3.3)
            image = cv2.GaussianBlur(image, (0, 0), blur * uniform(0.7, 1.2), sigmaY=blur * uniform(0.7, 1.2))
        side = randint(17, 40) if chance(0.25) else randint(40, 64)
        image = cv2.resize(image, (side, side), interpolation=cv2.INTER_AREA)
        if chance(0.2):
            image = image + uniform(0.3, 1.5) * (image - cv2.GaussianBlur(image, (0, 0), uniform(0.8, 2)))
        contrast = uniform(50, 220) if is_photo or chance(0.3) else uniform(200, 255)
        image = image * contrast + uniform(0, min(110, 255 - contrast))
        if is_photo and chance(0.1):
            # Moiré, from a screen or from the dots of a tint.
            across, down = self.rng.normal(0, 1, (2, 1)) * np.arange(side)
            image = image + uniform(0, 0.07) * contrast * np.sin(np.add.outer(down, across))
        if is_photo:
            image = image + uniform(0, 0.025) * contrast * self.rng.standard_normal((side, side), np.float32)
        grey = np.clip(image, 0, 255).astype(np.uint8)
        if chance(0.5):
            _, jpeg = cv2.imencode(".jpg", grey, [cv2.IMWRITE_JPEG_QUALITY, randint(35, 95)])
            grey = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE), np.uint8)
        return np.asarray(cv2.resize(cv2.resize(grey, size), (PATCH, PATCH), interpolation=cv2.INTER_AREA), np.uint8)


def sample(fonts: Fonts, rng: np.random.Generator) -> tuple[Mask, Label]:
    """A random patch and its label."""
    cell = Cell(fonts, rng)
    cell.draw_ground()
    if chance(0.04):
        cell.draw_unreadable()
        return cell.photograph(), cell.label
    if chance(0.07):
        cell.draw_variant()
    cell.draw_borders()
    cell.draw_content()
    if cell.is_paper:
        cell.draw_wear()
    patch, label = cell.photograph(), cell.label
    # A pose is a number of quarter turns to the left, plus 4 if the patch was mirrored first.
    pose = choice([1, 2, 3, 1, 2, 3, 4, 5, 6, 7]) if chance(0.12) else 0
    if label.content:
        label.pose = pose
        if pose:
            label.content = label.log_height = label.log_stroke = math.nan
    return np.rot90(np.fliplr(patch) if pose >= 4 else patch, pose), label
