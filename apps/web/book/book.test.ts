import { readFileSync } from "node:fs";
import { encode } from "fast-png";
import { describe, expect, it } from "vitest";
import { installedFonts, installedPath } from "../../../scripts/fonts.js";
import { CATALOGUES, checkBook, DESIGN_NAMES, DESIGNS, fontLoader, makeBook, readPlan, samplePages } from "./index.js";
import { checkBinding } from "./layout/print.js";
import { wrap } from "./layout/text.js";
import { marksOf } from "./pdf/marks.js";

const fonts = installedFonts();
const nunito = readFileSync(installedPath(DESIGNS.playful.fonts.regular));
const unscaled = Buffer.from(nunito);
unscaled.writeUInt16BE(0, nunito.readUInt32BE(nunito.indexOf("head") + 8) + 18);
const huge = new Uint8Array(20_000_001);
huge.set(encode({ width: 1, height: 1, data: new Uint8Array(4) }));
const FILES = {
  "unscaled.ttf": unscaled,
  "huge.png": huge,
  "huge.webp": huge,
  "own.ttf": nunito,
  "cut.ttf": nunito.subarray(0, 60_000),
  "text.ttf": Buffer.from("no font"),
  "logo.png": encode({ width: 2, height: 1, data: Uint8Array.of(0, 0, 0, 255, 0, 0, 0, 0) }),
};
const options = { fonts, files: (name) => FILES[name] };
const planOf = (fields) => ({ seed: 1, paper: "6x9", sections: [{ kind: "maze", rows: 4 }], ...fields });
const make = (fields) => makeBook(planOf(fields), options);
const textsOf = ({ pages }) => pages.pages.map((items) => items.flatMap(({ text }) => text ?? []));
const sourceOf = ({ bytes }) => Buffer.from(bytes).toString("latin1");
const fontsIn = (book) => [...new Set(sourceOf(book).match(/(?<=[A-Z]{6}\+)[\w-]+/g))];

describe("the publisher's own", () => {
  it("pages stand at the front and the back, and the copyright behind the title, with no credit", async () => {
    const pages = [
      { title: "More", text: "Soon.", place: "back" },
      { title: "Hello", text: "<b>One</b>\ntwo" },
      { text: "For you" },
    ];
    const book = await make({ pages, copyright: "© Me", credit: false });
    const texts = textsOf(book).filter(({ length }) => length > 0);
    expect(texts.map(([first]) => first)).toEqual([
      "Puzzles",
      "© Me",
      "For you",
      "Contents",
      "Hello",
      "Mazes",
      "Answers",
      "More",
    ]);
    expect([texts[1], texts[4].slice(1, 3)]).toEqual([["© Me"], ["<b>One</b>", "two"]]);
    expect(sourceOf(book)).not.toContain("/Creator");
  });

  it("font sets what it can, and the design's the rest", async () => {
    const font = { regular: "own.ttf" };
    expect(fontsIn(await make({ font }))).toEqual(["Nunito-Medium"]);
    expect(fontsIn(await make({ font, title: "Γρίφοι" }))).toEqual(["Nunito-Medium", "Inter-Bold"]);
  });

  it("logo is grey on white, and is not enlarged for print", async () => {
    const { pages } = await samplePages(planOf({ logo: "logo.png", edition: "print" }), 0, options);
    const { picture, box } = pages.pages[0].find(({ kind }) => kind === "picture");
    expect([...picture.data]).toEqual([0, 255]);
    expect(box.width).toBeCloseTo((2 * 72) / 300);
  });

  it.each([
    [{ font: { regular: "none.ttf" } }, /^font\.regular: .*none\.ttf/],
    [{ font: { regular: "own.ttf", bold: "text.ttf" } }, /^font\.bold: text\.ttf is not a TTF or OTF/],
    [{ font: { regular: "unscaled.ttf" } }, /unscaled\.ttf is damaged/],
    [{ logo: "huge.png" }, /logo: huge\.png is over 20 MB\./],
    [{ logo: "huge.webp" }, /huge\.webp is over 20 MB once it is decoded/],
    [{ font: { regular: "cut.ttf" } }, /cut\.ttf is damaged/],
    [{ font: { bold: "own.ttf" } }, /^font\.regular: is missing/],
    [{ logo: "text.ttf" }, /^logo: this is not a picture/],
    [{ pages: [{}, { titel: "A" }] }, /^pages\[1\]\.titel: .*Did you mean "title"/],
    [{ pages: [{ text: "a\n猫" }] }, /^pages\[0\]\.text: the font has no "猫" \(U\+732B\)\./],
    [{ title: "שלום" }, /cannot set the script of "ש"/],
    [{ edition: "print", paper: "9x12" }, /^paper: .*4 to 8.5 inches wide/],
    [{ edition: "print", form: "sheets" }, /^edition: /],
  ])("mistake in %j is told with its field", (fields, message) =>
    expect(checkBook(planOf(fields), options)).rejects.toThrow(message),
  );

  it("fields read as themselves", () => {
    const plan = readPlan(planOf({ pages: [{ Title: "A", text: " b\r\nc " }], font: { regular: "a.otf" } }));
    expect([readPlan(plan), plan.pages]).toEqual([plan, [{ title: "A", text: "b\nc" }]]);
  });
});

it("breaks Japanese between letters, but never before a stop or after an opening bracket", () => {
  expect(wrap((text) => text.length, "あいう。えお「かき」く", {}, 3)).toEqual(["あい", "う。え", "お「か", "き」く"]);
});

it.each(DESIGN_NAMES)("the design %s reads only its own fonts, which hold every language's phrases", async (design) => {
  const read = [];
  const loaded = await fontLoader(async (file) => read.push(file) && readFileSync(installedPath(file)))(design);
  expect(read).toEqual(Object.values(DESIGNS[design].fonts));
  expect(loaded.missing(`${Object.values(CATALOGUES).flatMap(Object.values).join("")}…·×©`)).toEqual([]);
});

describe("the print edition", () => {
  it("has no link, bookmark, metadata, transparency or type under 7 pt", async () => {
    const sections = [
      { kind: "sudoku", rules: "killer", level: "easy" },
      { kind: "maze", rows: 4, count: 18 },
    ];
    const book = await make({ edition: "print", author: "Me", logo: "logo.png", sections });
    expect(sourceOf(book)).not.toMatch(/\/(Link|Outlines|Title|Author|Creator|SMask)\b/);
    const marks = book.pages.pages.flatMap((items) => marksOf(items, book.fonts.measure));
    expect(Math.min(...marks.flatMap(({ size }) => size ?? []))).toBeCloseTo(7);
  });

  it("refuses a count of pages that cannot be bound", async () => {
    await expect(make({ edition: "print" })).rejects.toThrow(/has 8 pages, and KDP binds at least 24/);
    const letter = { width: 612, height: 792 };
    checkBinding(590, letter, "white");
    expect(() => checkBinding(552, letter, "cream")).toThrow(/at most 550/);
    expect(() => checkBinding(782, { width: 595.28, height: 841.89 })).toThrow(/at most 780/);
  });
});

describe("drawings", () => {
  const rolesOf = async (section) => {
    const { pages } = await samplePages(planOf({ sections: [section] }), 0, options);
    return pages.pages.flat().flatMap(({ drawing }) => (drawing ? [drawing.shapes.map(({ role }) => role)] : []));
  };

  it("leave a killer's cages out of its answer", async () => {
    const roles = await rolesOf({ kind: "sudoku", rules: "killer", size: 4 });
    expect(roles.map((each) => each.includes("cage"))).toEqual([true, false]);
  });

  it("give a cat of few cells a head", async () => {
    expect((await rolesOf({ kind: "maze", shape: "cat", level: "easy" }))[0]).toContain("whisker");
    expect((await rolesOf({ kind: "maze", shape: "cat", rows: 40 }))[0]).not.toContain("whisker");
  });
});
