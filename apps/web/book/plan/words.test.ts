import { PDFDocument, PDFName } from "@cantoo/pdf-lib";
import * as sudoku from "@puzzlestack/sudoku";
import { describe, expect, test } from "vitest";
import { installedFonts } from "../../../../scripts/fonts.js";
import { CATALOGUES, LANGUAGES, placeholdersIn, sayIn } from "../../languages/index.js";
import { checkBook, makeBook } from "../book.js";
import { DESIGN_NAMES } from "../designs.js";

const fonts = installedFonts();
const keys = Object.keys(CATALOGUES.en);

describe.each(LANGUAGES)("the catalogue %s", (language) => {
  const phrases = CATALOGUES[language];

  test("has every phrase, and every rule of the sudoku's table", () => {
    expect(Object.keys(phrases).sort()).toEqual(keys.toSorted());
    for (const { name } of [...sudoku.RULES.grid, ...sudoku.RULES.clues])
      expect([phrases[`title.${name}`], phrases[`rule.${name}`]], name).toEqual([
        expect.any(String),
        expect.any(String),
      ]);
  });

  test("keeps the placeholders, and adds none but titles and move letters", () => {
    const added = {
      "sudoku.variant": ["rules"],
      "sudoku.rule": ["title"],
      "fifteen.letters": ["up", "down", "left", "right"],
    };
    for (const key of keys) {
      const needed = placeholdersIn(phrases[key]).filter((name) => !added[key]?.includes(name));
      expect(needed.sort(), key).toEqual(placeholdersIn(CATALOGUES.en[key]).sort());
    }
  });

  test("can be printed in each design, and tells the four moves apart", async () => {
    for (const design of DESIGN_NAMES)
      expect((await fonts(design)).missing(Object.values(phrases).join(" ")), design).toEqual([]);
    expect(new Set(["up", "down", "left", "right"].map((way) => phrases[`fifteen.${way}`])).size).toBe(4);
  });
});

test("English rules tell a mark by its shape, and name no colour", () => {
  expect(CATALOGUES.en["rule.renban"]).toMatch(/^A double line holds/);
  const colours = /\b(red|pink|orange|yellow|gold|brown|olive|green|teal|blue|purple|violet|lilac)\b/i;
  expect(Object.values(CATALOGUES.en).filter((phrase) => colours.test(phrase))).toEqual([]);
});

test("dailies are labelled with their days, and with their level in the book's language", async () => {
  const plan = { language: "de", form: "sheets", seed: 1, sections: [{ kind: "maze", rows: 4, count: 2 }] };
  const { listing } = await makeBook(plan, { fonts, firstDaily: { day: "2027-01-31", level: "hard" } });
  expect(listing.map(({ label }) => label)).toEqual(["2027-01-31 · Schwer", "2027-02-01 · Schwer"]);
});

test("plurals and lists follow the language", () => {
  const moves = (language) => [0, 1, 2, 1e6].map((count) => sayIn(language)("fifteen.moves", { count }).split(" ")[1]);
  expect(moves("de")).toEqual(["Züge", "Zug", "Züge", "Züge"]);
  expect(moves("fr")).toEqual(["coup", "coup", "coups", "coups"]);
  expect(sayIn("es")("sudoku.variant", { heading: "S", rules: ["Killer", "Irregular"] })).toBe(
    "S (Killer e Irregular)",
  );
});

const lined = sudoku.format({
  values: sudoku.generate({ size: 4, seed: 1 }).values,
  variant: {
    rules: [],
    clues: [
      sudoku.pairClue({
        size: 4,
        squares: [
          { row: 0, column: 0 },
          { row: 0, column: 1 },
        ],
        allows: (a, b) => a !== b,
      }),
    ],
  },
});
const sections = [
  { kind: "sudoku", puzzles: [lined, sudoku.format(sudoku.generate({ size: 6, rules: ["anti-knight"], seed: 1 }))] },
  { kind: "sudoku", size: 4, rules: "killer", level: "easy" },
  { kind: "maze", rows: 4, columns: 4, count: 2 },
  { kind: "fifteen", puzzles: "goal: blank-last\n0 2 3/1 4 5/7 8 6" },
];
const build = (fields) => makeBook({ seed: 1, site: "https://example.org/", sections, ...fields }, { fonts });
const titlesOf = (bookmarks = []) => bookmarks.flatMap(({ title, children }) => [title, ...titlesOf(children)]);
const textsOf = ({ pages }) => [
  ...pages.pages.flat().flatMap((item) => item.text ?? item.drawing?.shapes.flatMap(({ text }) => text ?? []) ?? []),
  ...titlesOf(pages.bookmarks),
];

test.each(["book", "sheets"])("no word of the form %s escapes the catalogue", async (form) => {
  const greek = (key) => ["λ", ...placeholdersIn(CATALOGUES.de[key]).map((name) => `{${name}}`)].join(" ");
  const book = await build({ form, words: Object.fromEntries(keys.map((key) => [key, greek(key)])) });
  expect(textsOf(book).filter((text) => /[a-z]/.test(text))).toEqual([]);
});

test("a German book is German in its drawings, its moves and its file", async () => {
  const book = await build({ language: "de", words: { contents: "Was drinsteht" } });
  const texts = textsOf(book);
  expect(texts).toEqual(expect.arrayContaining(["Was drinsteht", "Leichte Sudokus (Killer)", "Ziel", "4 Züge: OLLO"]));
  expect(texts.join(" ")).toContain("Zeichen A bilden eines dieser Paare: 1 mit 2/3/4, 2 mit");
  const { catalog } = await PDFDocument.load(book.bytes);
  expect(catalog.get(PDFName.of("Lang")).decodeText()).toBe("de");
});

test.each([
  [{ words: { contnets: "x" } }, 'words.contnets: a book has no such phrase. Did you mean "contents"?'],
  [{ words: { cage: "x" } }, 'Did you mean "title.cage"?'],
  [{ words: { Lösungen: "x" } }, 'Did you mean "answers"?'],
  [{ words: { constructor: "x" } }, "no such phrase"],
  [{ words: { "answer-page": "See {pgae}" } }, 'words.answer-page: has no placeholder "{pgae}". Did you mean {page}?'],
  [{ words: { puzzles: "{number}" } }, "It takes {first}, {last}."],
  [{ words: { contents: "目次" } }, 'words.contents: the font has no "目"'],
  [{ words: { contents: "x".repeat(1001) } }, "up to 1000 characters"],
  [{ words: ["contents"] }, "words: takes text for each key"],
  [{ language: "german" }, "language: takes one of en, de, es, fr, it, nl, pt"],
])("mistake %# is named", async (fields, message) => {
  await expect(checkBook({ sections: [{ kind: "maze" }], ...fields }, { fonts })).rejects.toThrow(message);
});
