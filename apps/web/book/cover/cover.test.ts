import fc from "fast-check";
import { expect, test } from "vitest";
import { installedFonts } from "../../../../scripts/fonts.js";
import { makeBook, sampleCover } from "../book.js";
import { marksOf, matrixOf } from "../pdf/marks.js";
import { collect } from "../plan/collect.js";
import { readPlan } from "../plan/plan.js";
import { layOutCover } from "./index.js";
import { contrast, paletteOf } from "./palette.js";
import { coverSize } from "./size.js";

const loader = installedFonts();
const { measure, missing } = await loader();
const PLAN = {
  title: "Rainy days",
  author: "Zoë",
  paper: "6x9",
  seed: 1,
  sections: [{ kind: "sudoku", size: 6, count: 3 }],
};
const contentsOf = (fields) => collect(readPlan({ ...PLAN, ...fields }), missing);

/** Each line of text, with the box that it takes on the sheet. */
function textsIn(marks, place = (x, y) => [x, y]) {
  return marks.flatMap((mark) => {
    if (mark.kind === "layer") {
      const [a, b, c, d, e, f] = matrixOf(mark).split(" ").map(Number);
      return textsIn(mark.marks, (x, y) => place(a * x + c * y + e, b * x + d * y + f));
    }
    if (mark.kind !== "text") return [];
    const { text, size, left, baseline } = mark;
    const corners = [left, left + measure(text, mark)].flatMap((x) =>
      [-0.9, 0.22].map((y) => place(x, baseline + y * size)),
    );
    const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
    return { text, size, left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
  });
}
const textsOn = ({ pages }) => textsIn(marksOf(pages[0], measure));
const isWithin = (text, { left, top, width, height }, across, down = across) =>
  text.left >= left + across &&
  text.right <= left + width - across &&
  text.top >= top + down &&
  text.bottom <= top + height - down;

test.each([
  ["white", 12.7004],
  ["cream", 12.75],
])("200 pages of %s paper make a cover %f inches wide", (stock, inches) => {
  const { paper, bleed } = layOutCover(contentsOf(), 200, measure, { stock });
  expect([paper.width / 72, paper.height / 72, bleed / 72]).toEqual([expect.closeTo(inches, 4), 9.25, 0.125]);
});

test.each([
  [78, "cream", false],
  [80, "cream", false],
  [98, "cream", true],
  [106, "white", false],
  [108, "white", true],
])("a spine of %i %s pages has text: %s", (count, stock, hasText) => {
  const [contents, notes] = [contentsOf(), []];
  const { spine } = coverSize(contents.paper, count, stock);
  const texts = textsOn(layOutCover(contents, count, measure, { stock, onNote: (note) => notes.push(note) }));
  expect([texts.some((text) => isWithin(text, spine, 0)), notes.length]).toEqual([hasText, hasText ? 0 : 1]);
});

test("text is 7 pt or more, and clear of the cuts, the folds and the barcode", () => {
  const words = (maxCount) => fc.lorem({ maxCount });
  const fields = fc.record({
    title: words(14),
    subtitle: words(10),
    author: words(4),
    paper: fc.constantFrom("4x6", "5x8", "6x9", "a4", "8.25x6", "8.5x8.5"),
    design: fc.constantFrom("modern", "classic", "playful"),
    largePrint: fc.boolean(),
  });
  const { sections } = contentsOf();
  const property = fc.property(fields, words(90), fc.integer({ min: 24, max: 828 }), (look, blurb, count) => {
    const contents = { ...contentsOf({ ...look, sections: [{ kind: "sudoku", size: 4, perPage: 1 }] }), sections };
    const { back, spine, front, barcode } = coverSize(contents.paper, count, "white");
    for (const text of textsOn(layOutCover(contents, count, measure, { blurb }))) {
      const isOnBack = isWithin(text, back, 18) && text.bottom < barcode.top;
      expect([text, isOnBack || isWithin(text, front, 17.99) || isWithin(text, spine, 4.5, 18)]).toEqual([text, true]);
      expect(text.size).toBeGreaterThanOrEqual(7);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test("text keeps its contrast on any colour", () => {
  const property = fc.property(fc.nat(0xffffff), (number) => {
    const { ground, dark, accent, pattern, pale } = paletteOf(`#${number.toString(16).padStart(6, "0")}`);
    const pairs = [ground, dark, accent, { fill: pattern, text: ground.text }, { fill: pale, text: dark.fill }];
    for (const { fill, text } of pairs) expect(contrast(fill, text)).toBeGreaterThanOrEqual(4.5);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("a sample has the book's thickness and its number of puzzles", async () => {
  const plan = { ...PLAN, language: "de", cover: {}, sections: [{ kind: "sudoku", size: 6, count: 14 }] };
  const [sample, { cover }] = [await sampleCover(plan, { fonts: loader }), await makeBook(plan, { fonts: loader })];
  expect(sample.pages.paper).toEqual(cover.pages.paper);
  expect(textsOn(sample.pages).map(({ text }) => text)).toContain("14 Rätsel");
});

test.each([
  [{ cover: { colour: "bleu" } }, /^cover\.colour: takes a colour/],
  [{ cover: { colour: "#0008" } }, /^cover\.colour: takes a colour/],
  [{ cover: { blurb: "数" } }, /^cover\.blurb: the font has no/],
  [{ cover: { blurb: "Much to say. ".repeat(900) } }, /^cover\.blurb: does not fit/],
  [{ cover: {}, form: "sheets" }, /^cover: .*these are sheets/],
  [{ cover: {}, paper: "3.9x6" }, /^cover: .*at least 4 x 5/],
])("mistake %# is told with its field", async (fields, message) => {
  await expect(makeBook({ ...PLAN, ...fields }, { fonts: loader })).rejects.toThrow(message);
});
