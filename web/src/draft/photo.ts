// From a picture's file to drafts, each with its grid cut out to stand beside the reading.

import type { Reading } from "ninefold/picture/index";
import { type Engine, loadPictureReader } from "../engine.js";
import { keepPictureReaderOffline } from "../offline.js";
import { anyDigit, digitsOfField, maskOf } from "../puzzle.js";
import { say } from "../words.js";
import type { Draft } from "./draft.js";

/** Safari on a phone allows no larger canvas, and the reader needs far less. */
const MOST_PIXELS = 12_000_000;
const SIDE = 600;
/** The share of the cut-out that lies around the grid on each side. `panels.css` has it too. */
const MARGIN = 0.03;

function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  return Object.assign(document.createElement("canvas"), { width, height }).getContext("2d")!;
}

async function pixelsOf(file: Blob): Promise<ImageData> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(say("This browser cannot open that picture. Save it as JPEG or PNG."));
  });
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [bitmap.width, bitmap.height].map((length) => Math.ceil(scale * length));
  const canvas = Object.assign(canvasOf(width, height), { fillStyle: "white", imageSmoothingQuality: "high" });
  canvas.fillRect(0, 0, width, height);
  canvas.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return canvas.getImageData(0, 0, width, height);
}

/** Undoes the perspective, by the projective map from the unit square to the four corners. */
function cutOut({ data, width, height }: ImageData, corners: Reading["corners"]): string {
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = corners;
  const [sumX, sumY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (sumX * (y3 - y2) - (x3 - x2) * sumY) / determinant;
  const h = ((x1 - x2) * sumY - sumX * (y1 - y2)) / determinant;
  // Each pixel is the mean of four, or thin lines would break up.
  const sums = new Uint16Array(4 * SIDE * SIDE);
  const share = (at: number): number => ((at + 0.5) / (2 * SIDE) - MARGIN) / (1 - 2 * MARGIN);
  for (let row = 0; row < 2 * SIDE; row++) {
    for (let column = 0; column < 2 * SIDE; column++) {
      const [u, v] = [share(column), share(row)];
      const x = Math.floor((x0 + (x1 - x0 + g * x1) * u + (x3 - x0 + h * x3) * v) / (g * u + h * v + 1));
      const y = Math.floor((y0 + (y1 - y0 + g * y1) * u + (y3 - y0 + h * y3) * v) / (g * u + h * v + 1));
      const isInside = x >= 0 && x < width && y >= 0 && y < height;
      const to = 4 * ((row >> 1) * SIDE + (column >> 1));
      for (let part = 0; part < 4; part++) sums[to + part] += isInside ? data[4 * (y * width + x) + part] : 255;
    }
  }
  const canvas = canvasOf(SIDE, SIDE);
  const means = Uint8ClampedArray.from(sums, (sum) => sum / 4);
  canvas.putImageData(new ImageData(means, SIDE), 0, 0);
  return canvas.canvas.toDataURL("image/jpeg", 0.8);
}

function draftOf(pixels: ImageData, reading: Reading): Draft {
  const [rows, columns] = reading.box as number[];
  const [givens, entries] = [reading.puzzle, reading.entries].map((line) => digitsOfField({ record: reading }, line));
  const box = rows > columns ? reading.box : undefined;
  return {
    rules: { puzzle: ".".repeat(givens.length), symbols: "digits", box },
    allowed: givens.map((digit) => maskOf(digit) || anyDigit({ size: rows * columns })),
    photo: { image: cutOut(pixels, reading.corners), message: reading.message, entries, doubtful: reading.doubtful },
  };
}

/** One for each grid in the picture. */
export async function readPhoto(engine: Engine, file: Blob): Promise<Draft[]> {
  const [module, pixels] = await Promise.all([loadPictureReader(), pixelsOf(file)]);
  keepPictureReaderOffline();
  const { records } = await engine.call("readPicture", module, {
    data: pixels.data,
    width: pixels.width,
    height: pixels.height,
  });
  if (records.length > 0) return records.map((reading) => draftOf(pixels, reading));
  throw new Error(say("No puzzle was found in the picture. It must show a whole 9×9, 6×6 or 4×4 grid with digits."));
}
