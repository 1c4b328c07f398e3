import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { createSquareReader } from "./squares.js";

/** The digits 1 to 9 as strokes, 20 high about the origin, in shapes that the model was not trained on. */
const STROKES = [
  "M-4-6L1-10V10",
  "M-6-5C-6-12 6-12 6-5C6 0-6 4-6 10H7",
  "M-6-6C-4-13 6-11 6-5Q6-1-1-1Q7-1 7 4C7 12-5 12-6 6",
  "M3 10V-10L-7 5H8",
  "M6-10H-4L-6 0C0-5 7-2 7 4C7 12-5 12-6 6",
  "M6-7C0-14-7-8-6 4C-6 12 7 12 7 4C7-4-6-4-6 4",
  "M-7-10H7Q0-1-2 10",
  "M0-1C-8-1-7-10 0-10S8-1 0-1C-9-1-8 10 0 10S9-1 0-1",
  "M-6 7C0 14 7 8 6-4C6-12-7-12-7-4C-7 4 6 4 6-4",
];
const SQUARES = Array.from({ length: 81 }, (_, square) => square);
/** Three rows of digits, three of a lone pencil mark, one of nine marks, and two empty. */
const DIGITS = SQUARES.map((square) => (square < 27 ? (square % 9) + 1 : 0));

function contentOf(square) {
  const mark = (i) =>
    `<path d="${STROKES[i]}" transform="translate(${((i % 3) - 1) * 14} ${(Math.floor(i / 3) - 1) * 14}) scale(0.42)"/>`;
  if (square < 27) return `<path d="${STROKES[square % 9]}" transform="scale(${1 + Math.floor(square / 9) / 4})"/>`;
  if (square < 54) return mark(square % 9);
  return square < 63 ? STROKES.map((_, i) => mark(i)).join("") : "";
}

async function pictureOf({ paper, ink, blur = 0.3, turns = 0 }) {
  const squares = SQUARES.map((square) => {
    const place = `translate(${48 + (square % 9) * 48} ${48 + Math.floor(square / 9) * 48})`;
    return `<g transform="${place}"><path d="M-24-24h48v48h-48z" stroke-width="1.5"/>${contentOf(square)}</g>`;
  });
  const svg = `<svg width="480" height="480"><rect width="480" height="480" fill="${paper}"/>
    <g fill="none" stroke="${ink}" stroke-width="2.4" transform="rotate(${90 * turns} 240 240)">${squares.join("")}</g></svg>`;
  return { width: 480, height: 480, data: await sharp(Buffer.from(svg)).blur(blur).ensureAlpha().raw().toBuffer() };
}

const likeliest = ({ digits }) => digits.indexOf(Math.max(...digits));

describe("reading a square", () => {
  test.each([
    ["a light screen", { paper: "#fff", ink: "#2255bb" }],
    ["a dark screen", { paper: "#111", ink: "#ddd" }],
    ["a highlight as light as the ink", { paper: "#4080e0", ink: "#f04848" }],
    ["dim, blurred paper", { paper: "#8a8060", ink: "#555040", blur: 1.5 }],
  ])("finds large digits and no pencil marks on %s", async (_, style) => {
    const read = createSquareReader(await pictureOf(style));
    expect(SQUARES.map((square) => likeliest(read(square, 0)))).toEqual(DIGITS);
  });

  test.each([
    [0, 3],
    [1, 35],
    [2, 77],
    [3, 45],
  ])("finds a 4 upright only when its %i quarter turns are undone", async (turns, square) => {
    const read = createSquareReader(await pictureOf({ paper: "#fff", ink: "#000", turns }));
    const undoing = (4 - turns) % 4;
    expect([0, 1, 2, 3].filter((turn) => read(square, turn).upright > 0.5)).toEqual([undoing]);
    expect(likeliest(read(square, undoing))).toBe(4);
  });

  test("finds nothing in a blank picture", () => {
    const read = createSquareReader({ width: 480, height: 480, data: new Uint8Array(480 * 480 * 4) });
    expect(read(40, 0).digits[0]).toBeGreaterThan(0.99);
  });
});
