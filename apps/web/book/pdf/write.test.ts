import { decodePDFRawStream, PDFDict, PDFDocument, PDFName } from "@cantoo/pdf-lib";
import { STYLES } from "@puzzlestack/stack/puzzle";
import * as sudoku from "@puzzlestack/sudoku";
import { describe, expect, it } from "vitest";
import { installedFonts } from "../../../../scripts/fonts.js";
import { pageToSvg } from "./svg.js";
import { writePdf } from "./write.js";

const fonts = await installedFonts()();

const bookOf = (pages, more = {}) => ({
  title: "",
  paper: { width: 432, height: 648 },
  pages,
  bookmarks: [],
  places: [],
  ...more,
});
const line = (text, isBold = false) => ({ kind: "text", text, isBold, size: 12, left: 20, baseline: 40 });
const placed = (drawing, width) => ({
  kind: "drawing",
  drawing,
  box: { left: 10, top: 10, width, height: (width * drawing.height) / drawing.width },
});
const everyRole = {
  ...{ title: "", left: 0, top: 0, width: 10, height: 10 },
  shapes: [...Object.keys(STYLES), "a role to come"].map((role) => ({
    kind: "path",
    role,
    d: "M1 1h2v2h-2z",
    colour: "#ff0000",
  })),
};

const reopened = async (book) => PDFDocument.load(await writePdf(book, fonts), { updateMetadata: false });
const get = (from, ...keys) =>
  keys.reduce((at, key) => at.lookup(typeof key === "number" ? key : PDFName.of(key)), from);
const textOf = (stream) => Buffer.from(decodePDFRawStream(stream).decode()).toString("latin1");
const contentOf = (document) => textOf(get(document.getPage(0).node, "Contents"));

/** The first page's text, read through the font's own table as a viewer would. */
function copied(document, weight) {
  const table = textOf(
    get(document.getPage(0).node, "Resources", "Font", { regular: "F0", bold: "F1" }[weight], "ToUnicode"),
  );
  const characters = new Map(
    [...table.matchAll(/^<(\w+)> <(\w+)>$/gm)].map(([, code, unit]) => [code, Number.parseInt(unit, 16)]),
  );
  const codes = [...contentOf(document).matchAll(/<(\w*)>/g)].flatMap(([, run]) => run.match(/.{4}/g) ?? []);
  return String.fromCharCode(...codes.map((code) => characters.get(code)));
}

describe("ink", () => {
  it.each([3, 60, 400])("has no line under 0.75 pt in a drawing %d pt wide, in print or preview", async (width) => {
    const book = bookOf([[placed(everyRole, width)]]);
    const content = contentOf(await reopened(book));
    const widths = [...content.matchAll(/(\S+) w /g)].map(([, found]) => Number(found));
    expect(widths).toHaveLength(content.match(/^[SB] Q$/gm).length);
    expect(Math.min(...widths)).toBe(0.75);
    expect(content.match(/.* cm/g)).toEqual(["1 0 0 -1 0 648 cm"]);
    expect([...pageToSvg(book, 1, fonts).matchAll(/stroke-width="(.*?)"/g)].map(([, found]) => Number(found))).toEqual(
      widths,
    );
  });

  it("is grey only", async () => {
    const content = contentOf(await reopened(bookOf([[placed(everyRole, 200)]])));
    const operators = new Set(content.match(/[a-z]+/gi));
    expect([...operators].sort().join(" ")).toBe("B G J Q S cm d f g h j l m q w");
  });
});

describe("text", () => {
  it.each([
    ["Zoë’s (big) Задачи \\ 1", "Zoë’s (big) Задачи \\ 1"],
    ["Γρίφοι, Łódź, Việt, за\u0301мок", "Γρίφοι, Łódź, Việt, за\u0301мок"],
    ["office -> 3x9 1⁄2", "office -> 3x9 1⁄2"],
    ["Zoe\u0308 ﬁne hy\u00adphen", "Zoë fine hyphen"],
  ])("%s can be copied out whole", async (text, expected) => {
    expect(fonts.missing(text)).toEqual([]);
    expect(copied(await reopened(bookOf([[line(text)]])), "regular")).toBe(expected);
    expect(copied(await reopened(bookOf([[line(text, true)]])), "bold")).toBe(expected);
  });

  it("names what the font lacks, and never prints it as a box", async () => {
    expect(fonts.missing("数独 🧩 数\u0007")).toEqual(["数", "独", "🧩", "\u0007"]);
    await expect(writePdf(bookOf([[line("a 数")]]), fonts)).rejects.toThrow("数");
  });

  it("is kerned, and has its stress marks over their letters", () => {
    const width = (text) => fonts.measure(text, { size: 10, isBold: false });
    expect(width("AV")).toBeLessThan(width("A") + width("V"));
    const [[, small], [, capital]] = ["а\u0301", "А\u0301"].map((text) => fonts.lettersOf(text, "regular"));
    expect(small.shift).toBeLessThan(-0.3);
    expect(capital.rise).toBeGreaterThan(small.rise + 0.1);
  });

  it("uses only fonts that are embedded, and subset", async () => {
    const document = await reopened(bookOf([[line("Plain"), line("Bold", true)]]));
    const listed = document.context
      .enumerateIndirectObjects()
      .map(([, object]) => object)
      .filter(
        (object) =>
          object instanceof PDFDict && object.has(PDFName.of("BaseFont")) && !object.has(PDFName.of("DescendantFonts")),
      );
    expect(listed).toHaveLength(2);
    for (const font of listed) {
      expect(get(font, "BaseFont").decodeText()).toMatch(/^[A-Z]{6}\+Inter/);
      expect(textOf(get(font, "FontDescriptor", "FontFile2")).length).toBeLessThan(17_000);
    }
  });
});

describe("the file", () => {
  const box = { left: 10, top: 20, width: 30, height: 40 };
  const links = [2, "https://example.org/é#)"].map((to) => ({ kind: "link", box, to }));
  const book = bookOf([[line("Задачи"), ...links], [placed(sudoku.draw(sudoku.SAMPLES[0]), 300)]], {
    title: "Задачи (1)",
    author: "Ζωή",
    bookmarks: [{ title: "Γρίφοι", page: 1, children: [{ title: "Two", page: 2 }] }],
  });

  it("has its title, author, trim, bookmarks and links, and no date", async () => {
    const document = await reopened(book);
    const [first, second] = document.getPages();
    expect([document.getTitle(), document.getAuthor()]).toEqual(["Задачи (1)", "Ζωή"]);
    expect([document.getCreationDate(), document.getModificationDate()]).toEqual([undefined, undefined]);
    expect(String(first.node.TrimBox())).toBe("[ 0 0 432 648 ]");
    expect(get(document.catalog, "Outlines", "First", "Title").decodeText()).toBe("Γρίφοι");
    expect(get(document.catalog, "Outlines", "First", "First", "Dest", 0)).toBe(second.node);
    expect(get(first.node, "Annots", 0, "Dest", 0)).toBe(second.node);
    expect(String(get(first.node, "Annots", 0, "Rect"))).toBe("[ 10 588 40 628 ]");
    expect(get(first.node, "Annots", 1, "A", "URI").decodeText()).toBe("https://example.org/%C3%A9#)");
  });

  it("has the same bytes, whatever the fonts were used for before", async () => {
    const fresh = await writePdf(book, await installedFonts()());
    await writePdf(bookOf([[line("987 ёй")]]), fonts);
    pageToSvg(book, 1, fonts);
    expect(await writePdf(book, fonts)).toEqual(fresh);
  });

  it("reports each page, and stops when that throws", async () => {
    const seen = [];
    await writePdf(book, fonts, { onPage: (done, total) => void seen.push([done, total]) });
    expect(seen.join(" ")).toBe("1,2 2,2");
    await expect(writePdf(book, fonts, { onPage: () => Promise.reject(new Error("stopped")) })).rejects.toThrow(
      "stopped",
    );
  });

  it("keeps a title's markup out of the preview", () => {
    const svg = pageToSvg(bookOf([[line("<script>")]]), 1, fonts);
    expect(svg).not.toContain("script");
    expect(svg.match(/<use /g)).toHaveLength(8);
  });
});
