import { PDFDocument } from "@cantoo/pdf-lib";
import * as fifteen from "@puzzlestack/fifteen";
import * as maze from "@puzzlestack/maze";
import * as sudoku from "@puzzlestack/sudoku";
import { expect, test } from "vitest";
import { installedFonts } from "../../../../scripts/fonts.ts";
import { artworkMaker } from "./artwork.ts";
import { drawingOf } from "./drawings.ts";

const fonts = await installedFonts()();
const svgMaker = () => {
  const make = artworkMaker({ format: "svg", fonts });
  return async (subject, side) => new TextDecoder().decode(await make(subject, side));
};
const sudokuOf = (options) => ({ kind: "sudoku", board: sudoku.generate({ seed: 1, ...options }) });

test("a sudoku's answer is paths alone, with black givens and grey answers", async () => {
  const subject = sudokuOf();
  const svg = await svgMaker()(subject, "answer");
  const givens = subject.board.values.filter(Boolean).length;
  expect(new Set(svg.match(/<\w+/g))).toEqual(new Set(["<svg", "<title", "<rect", "<path"]));
  expect(svg.match(/fill="rgb\(0,0,0\)"/g)).toHaveLength(givens);
  expect(svg.match(/fill="rgb\(115,115,115\)"/g)).toHaveLength(81 - givens);
});

test("a file is the same whatever was drawn before it", async () => {
  const [svgOf, subject] = [svgMaker(), sudokuOf({ seed: 2 })];
  for (const other of [sudokuOf(), sudokuOf({ size: 6 })]) await svgOf(other, "answer");
  expect(await svgOf(subject, "answer")).toBe(await svgMaker()(subject, "answer"));
});

test("a PDF is one page the size of the grid, with no font", async () => {
  const bytes = await artworkMaker({ format: "pdf", fonts })(sudokuOf(), "puzzle");
  const pages = (await PDFDocument.load(bytes)).getPages();
  expect(pages.map((page) => page.getSize())).toEqual([{ width: 288, height: 288 }]);
  expect(Buffer.from(bytes).toString("latin1")).not.toContain("/BaseFont");
});

test("fifteen's answer lists the tiles to slide, and has no words", () => {
  const { shapes } = drawingOf({ kind: "fifteen", board: fifteen.parse("1 2 3/4 0 6/7 5 8") }, "answer");
  expect(shapes.filter(({ role }) => role === "answer").map(({ text }) => text)).toEqual(["5", "8"]);
  expect(shapes.filter(({ text = "" }) => /\p{L}/u.test(text))).toEqual([]);
});

test("what cannot be drawn is refused", () => {
  const answerTo = (options) => () =>
    drawingOf({ kind: "maze", board: maze.generate({ seed: 1, ...options }) }, "answer");
  expect(answerTo({ rows: 5, unsolvable: true })).toThrow(/no answer to draw/);
  expect(answerTo({ rows: 2, columns: 201 })).toThrow(/200 squares a side/);
});
