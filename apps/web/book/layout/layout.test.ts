import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sayIn } from "../../languages/index.js";
import { BookError } from "../error.js";
import { layOut } from "./index.js";
import { checkRoom } from "./room.js";

const measure = (text, { size, isBold }) =>
  [...text].reduce((sum, letter) => sum + (/[W0]/.test(letter) ? 0.9 : 0.5), 0) * size * (isBold ? 1.1 : 1);
const maze = (width, height = width) => ({ title: "", left: 0, top: 0, width, height, shapes: [] });
const text = (role, size) => ({ kind: "text", role, x: 0.5, y: 0.5, size, text: "5" });
const sudoku = { ...maze(9), shapes: [text("given", 7 / 12)] };
const killer = { ...maze(9), shapes: [text("given", 7 / 12), text("cage-sum", 0.25)] };
const [SIX_BY_NINE, A4] = [
  { width: 432, height: 648 },
  { width: 595.28, height: 841.89 },
];

const section = (count, perPage, entry = {}, title = "Part") => ({
  title,
  kind: "sudoku",
  rules: ["Fill the grid."],
  perPage,
  entries: Array(count).fill({ text: "", label: "Easy", puzzle: sudoku, answer: entry.puzzle ?? sudoku, ...entry }),
});
const BOOK = { say: sayIn("en"), form: "book", title: "Title", paper: SIX_BY_NINE, isLargePrint: false, seed: "s33d" };
const lay = (sections, changes = {}) => layOut({ ...BOOK, sections, ...changes }, measure);
const all = (page, kind) => page.filter((item) => item.kind === kind);
const textsOf = (page) => all(page, "text").map((item) => item.text);

function boxOf(item) {
  if (item.box) return item.box;
  if (item.kind === "text") {
    const { left, baseline, size } = item;
    return { left, top: baseline - size, width: measure(item.text, item), height: 1.25 * size };
  }
  const bars = [...item.d.matchAll(/M(\S+) ([^h]+)h([^v]+)v([^h]+)/g)].map((bar) => bar.slice(1).map(Number));
  const [left, top] = bars[0];
  const [right, bottom] = [0, 1].map((axis) => Math.max(...bars.map((bar) => bar[axis] + bar[axis + 2])));
  // A QR code's quiet zone counts as part of it, against its neighbours.
  return { left, top, width: right - left, height: bottom - top, quiet: bars.length > 1 ? 4 * bars[0][3] : 0 };
}

function overlap(a, b) {
  const apart = Math.max(a.quiet ?? 0, b.quiet ?? 0) - 0.02;
  const meet = (from, length) => a[from] < b[from] + b[length] + apart && b[from] < a[from] + a[length] + apart;
  return meet("left", "width") && meet("top", "height");
}

const words = (maxLength) =>
  fc
    .array(fc.constantFrom("a", "Word", "Задачи", "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"), {
      maxLength,
      size: "max",
    })
    .map((list) => list.join(" "));
const side = fc.integer({ min: 3, max: 30 });
const anyEntry = fc
  .record({
    label: fc.oneof(fc.constant("Easy"), words(2)),
    puzzle: fc.oneof(
      fc.constantFrom(sudoku, killer),
      fc.tuple(side, side).map((size) => maze(...size)),
    ),
    answer: fc.oneof(fc.constantFrom(undefined, true, true), words(60)),
    link: fc.constantFrom(undefined, undefined, undefined, "https://example.org/#/sudoku"),
  })
  .map((entry) => ({ ...entry, text: "", answer: entry.answer === true ? entry.puzzle : entry.answer }));
const anySection = fc.record({
  title: words(12),
  rules: fc.array(words(40), { maxLength: 3 }),
  perPage: fc.constantFrom(1, 1, 2, 4, 6),
  entries: fc.array(anyEntry, { minLength: 1, maxLength: 7 }),
});
const length = fc.integer({ min: 288, max: 1000 });
const anyContents = fc.record({
  say: fc.constant(BOOK.say),
  form: fc.constantFrom("book", "sheets"),
  title: words(12),
  subtitle: words(6),
  author: words(3),
  seed: words(4),
  paper: fc.record({ width: length, height: length }),
  isLargePrint: fc.constantFrom(false, false, true),
  isForPrint: fc.boolean(),
  design: fc.constantFrom("modern", "classic"),
  copyright: words(20),
  ownPages: fc.array(fc.record({ title: words(3), text: words(90), place: fc.constantFrom("front", "back") }), {
    maxLength: 2,
  }),
  logo: fc.constantFrom(undefined, { width: 900, height: 300 }),
  sections: fc.array(anySection, { minLength: 1, maxLength: 3 }),
});

function expectNoOverlapOrOverflow({ pages, paper }, { form }) {
  for (const [at, page] of pages.entries()) {
    const [left, right] = form === "sheets" ? [18, 18] : at % 2 ? [18, 27] : [27, 18];
    const isInside = (box) =>
      box.left >= left &&
      box.left + box.width <= paper.width - right &&
      box.top >= 18 &&
      box.top + box.height <= paper.height - 18;
    expect(page.filter((item) => !isInside(boxOf(item)))).toEqual([]);
    const boxes = page.filter(({ kind }) => kind !== "link").map(boxOf);
    expect(boxes.filter((a, index) => boxes.slice(index + 1).some((b) => overlap(a, b)))).toEqual([]);
  }
}

function expectWaysToAnswersAndBack({ pages, places }, { sections, isForPrint }) {
  const entries = sections.flatMap((one) => one.entries);
  expect(places.map(({ answerPage }) => !answerPage)).toEqual(entries.map(({ answer }) => answer === undefined));
  for (const [at, { page, answerPage }] of places.entries()) {
    const ways = answerPage
      ? [
          [page, answerPage],
          [answerPage, page],
        ]
      : [[page]];
    for (const [from, to] of ways) {
      expect(all(pages[from - 1], "text").some(({ text, isBold }) => isBold && text === `${at + 1}`)).toBe(true);
      if (!to) continue;
      expect(textsOf(pages[from - 1]).some((text) => text.endsWith(`page ${to}`))).toBe(true);
      expect(all(pages[from - 1], "link").some((link) => link.to === to)).toBe(!isForPrint);
    }
  }
}

function expectRoomAndLargePrint({ pages }, contents) {
  for (const [at, { perPage, entries }] of contents.sections.entries()) {
    checkRoom(contents, { at, perPage, sample: entries[0].puzzle });
  }
  const least = contents.isLargePrint ? 16 : contents.isForPrint ? 7 : 0;
  const sizesOf = ({ size, drawing, box, leastType }) =>
    size ?? drawing?.shapes.map((shape) => Math.min((1.2 * (shape.size * box.width)) / drawing.width, leastType)) ?? [];
  expect(Math.min(...pages.flat().flatMap(sizesOf))).toBeGreaterThan(least - 0.001);
}

function unlessRefused(contents) {
  try {
    return layOut(contents, measure);
  } catch (error) {
    if (!(error instanceof BookError)) throw error;
  }
}

it("keeps any book within its margins, clear of itself, cross-referenced, and as large as promised", () => {
  const property = fc.property(anyContents, (contents) => {
    const book = unlessRefused(contents);
    fc.pre(book !== undefined);
    expectNoOverlapOrOverflow(book, contents);
    expectWaysToAnswersAndBack(book, contents);
    expectRoomAndLargePrint(book, contents);
  });
  fc.assert(property, { numRuns: 80, maxSkipsPerRun: 3 });
});

it("has room for two sudokus under any title, on any paper from 4 x 6 inches", () => {
  const long = fc.integer({ min: 432, max: 1000 });
  const property = fc.property(length, long, fc.boolean(), words(12), (short, long, isTurned, title) => {
    const paper = isTurned ? { width: long, height: short } : { width: short, height: long };
    expectNoOverlapOrOverflow(lay([section(3, 2, {}, title)], { paper, title }), BOOK);
  });
  fc.assert(property, { numRuns: 40 });
});

describe("a book", () => {
  it("opens each part on a right-hand page, which the contents and bookmarks name, and ends on a left-hand one", () => {
    const { pages, bookmarks } = lay(Array.from({ length: 40 }, (_, at) => section(1 + (at % 3), 1, {}, `Part ${at}`)));
    expect(pages.length % 2).toBe(0);
    for (const { title, page } of bookmarks) expect([textsOf(pages[page - 1])[0], page % 2]).toEqual([title, 1]);
    const contents = pages.slice(2, bookmarks[1].page - 1);
    expect(contents.filter((page) => page.length).length).toBeGreaterThan(1);
    expect(all(contents.flat(), "link").map(({ to }) => to)).toEqual(bookmarks.slice(1).map(({ page }) => page));
    expect(bookmarks.at(-1).children).toHaveLength(40);
  });

  it("states rules and the seed once", () => {
    const texts = textsOf(lay([section(20, 4)]).pages.flat());
    expect(texts.filter((text) => /Fill the grid|s33d/.test(text))).toHaveLength(2);
  });

  it("widens the gutter at each step of the printer's table, by the final count of pages", () => {
    const gutterOf = (count) => {
      const { pages } = lay([section(count, 1, { answer: undefined })]);
      const [right, left] = [pages[6], pages[7]].map((page) => all(page, "drawing")[0].box);
      expect(432 - left.left - left.width).toBeCloseTo(right.left);
      return [pages.length, right.left];
    };
    const [, least] = gutterOf(10);
    const steps = [146, 147, 296, 297, 497, 697].map(gutterOf).map(([pages, gutter]) => [pages, (gutter - least) / 72]);
    expect(least).toBeGreaterThan(0.375 * 72);
    const table = { 150: 0, 152: 0.125, 300: 0.125, 302: 0.25, 502: 0.375, 702: 0.5 };
    expect(steps).toEqual(Object.entries(table).map(([pages, more]) => [+pages, expect.closeTo(more)]));
  });

  it("arranges puzzles to suit their shape and the paper", () => {
    const columns = (puzzle, paper) => {
      const { pages, places } = lay([section(4, 2, { puzzle })], { paper });
      return new Set(all(pages[places[3].page - 1], "drawing").map(({ box }) => box.left)).size;
    };
    expect([columns(sudoku, A4), columns(maze(10, 40), A4), columns(sudoku, { width: 842, height: 595 })]).toEqual([
      1, 2, 2,
    ]);
  });

  it.each([1, 2, 4, 6])("keeps one size of grid through a section of %d to a page, on sheets too", (perPage) => {
    for (const form of ["book", "sheets"]) {
      const { pages } = lay([section(2 * perPage + 1, perPage, { answer: undefined })], { form });
      expect(new Set(all(pages.flat(), "drawing").map(({ box }) => box.width.toFixed(6))).size).toBe(1);
    }
  });

  it.each([1, 2, 4])("puts a lone puzzle in the middle of a page for %d", (perPage) => {
    const { pages, places } = lay([section(perPage + 1, perPage)]);
    const [{ box }] = all(pages[places.at(-1).page - 1], "drawing");
    expect(Math.abs(box.top + box.height / 2 - 648 / 2)).toBeLessThan(20);
    expect(Math.abs(box.left + box.width / 2 - 432 / 2)).toBeLessThan(10);
  });

  it("prints answers smaller, and gives dense ones more room", () => {
    const widths = (puzzle) =>
      all(lay([section(1, 1, { puzzle })], { paper: A4 }).pages.flat(), "drawing").map(({ box }) => box.width);
    const [plain, caged, large] = [sudoku, killer, maze(60)].map(widths);
    expect([plain[1], caged[1], large[1], large[0]]).toEqual(
      [plain[1], caged[1], large[1], large[0]].sort((a, b) => a - b),
    );
    expect(plain[1]).toBeLessThan(caged[1]);
    expect(large[1]).toBeLessThan(large[0]);
  });
});

it("gives sheets no page but their puzzles', and each the rules", () => {
  const { pages } = lay([section(12, 6, { answer: undefined })], { form: "sheets", paper: A4 });
  expect(pages.map((page) => all(page, "drawing").length)).toEqual([6, 6]);
  expect(pages.map((page) => textsOf(page).includes("Fill the grid."))).toEqual([true, true]);
  expect(pages.map((page) => textsOf(page).includes("Seed: s33d"))).toEqual([true, true]);
});

describe("what cannot be printed", () => {
  it("is a maze that ink would close", () => {
    const [puzzle, advice] = [maze(200), /sections\[0\]\.perPage.*Put 1 on a page/];
    expect(() => lay([section(1, 6, { puzzle })], { paper: A4 })).toThrow(advice);
    expect(() => checkRoom({ ...BOOK, paper: A4 }, { at: 0, perPage: 6, sample: puzzle })).toThrow(advice);
    expect(lay([section(1, 1, { puzzle })], { paper: A4 }).places).toHaveLength(1);
  });

  it("is a link too long for its code", () => {
    const linked = (length) => [section(2, 1), section(1, 6, { link: "x".repeat(length) })];
    expect(() => lay(linked(900))).toThrow(/puzzle 3 .*Put \d on a page, or leave out the QR codes/);
    expect(() => lay(linked(3000))).toThrow(/puzzle 3 .*leave out the QR codes/);
  });

  it("is a paper too small", () => {
    expect(() => checkRoom({ ...BOOK, paper: { width: 72, height: 144 } })).toThrow(/paper.*1 x 2 inches is too small/);
  });
});
