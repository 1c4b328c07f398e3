import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, scratch } from "./run.js";

const [planFile, pdf] = [join(scratch, "plan.json"), join(scratch, "book.pdf")];

function book(plan) {
  writeFileSync(planFile, typeof plan === "string" || Buffer.isBuffer(plan) ? plan : JSON.stringify(plan));
  return run(["book", planFile, "--output", pdf, "--json"]);
}

test("the example makes the same bytes twice, and lists its puzzles", () => {
  const make = () => [run(["book", "examples/book/mixed.json", "-o", pdf, "--json"]).json(), readFileSync(pdf)];
  const [listing, bytes] = make();
  expect(listing.map(({ number }) => number)).toEqual(Array.from({ length: 20 }, (_, at) => at + 1));
  expect(listing.every(({ page, answerPage }) => page < answerPage)).toBe(true);
  expect(make()[1].equals(bytes)).toBe(true);
});

test("--cover writes a cover for a plan that has none, or neither file", () => {
  const cover = join(scratch, "cover.pdf");
  const make = (fields, name = cover) => {
    writeFileSync(planFile, JSON.stringify({ paper: "6x9", seed: 1, sections: [{ kind: "maze" }], ...fields }));
    writeFileSync(pdf, "old");
    return run(["book", planFile, "-o", pdf, "--cover", name]);
  };
  expect(make({}).stderr).toMatch(/Wrote the cover to .*: 12\.2\d+ x 9\.25 inches/);
  expect(readFileSync(cover, "latin1")).toContain("/TrimBox [ 9 9 ");
  expect(make({}, pdf)).toMatchObject({ status: 2, stderr: expect.stringContaining("a PDF of its own") });
  expect(make({ cover: { picture: "none.png" } }).stderr).toMatch(/cover\.picture: .*none\.png/);
  expect(readFileSync(pdf, "utf8")).toBe("old");
});

test("a picked seed is told, and makes the book again from a UTF-16 plan", () => {
  const sections = [{ kind: "maze", "per-page": 2, count: 2 }];
  const first = book({ sections });
  const seed = Number(/seed (\d+)/.exec(first.stderr)[1]);
  expect(book(Buffer.from(`\uFEFF${JSON.stringify({ seed, sections })}`, "utf16le")).json()).toEqual(first.json());
});

test.each([
  [{ sections: [{ kind: "sudoku", levle: "easy" }] }, /sections\[0\]\.levle: .*"level"/],
  ['{\n"title": "a",\n"sections": [}', /line 3/],
  [{ title: "数", sections: [{ kind: "maze" }, { kind: "sudoku", clues: 16 }] }, /title: .*数.*\n.*\[1\]\.clues: .*17/],
  [Buffer.from('{"title": "Rätsel", "sections": [{"kind": "maze"}]}', "latin1"), /title: .*Save the file as UTF-8/],
  [{ site: "ftp://example.org", sections: [{ kind: "maze" }] }, /site: takes an http/],
  [{ sections: [{ kind: "sudoku", file: "absent.txt" }] }, /sections\[0\]\.file: cannot read/],
  [{ sections: [{ kind: "sudoku", puzzles: `\n${".".repeat(81)}` }] }, /line 2: .*several solutions/],
  [{ sections: [{ kind: "fifteen", size: "2x2", count: 30 }] }, /sections\[0\]\.count: found only/],
])("mistake %# is told, and spares the old file", (plan, message) => {
  writeFileSync(pdf, "old");
  expect(book(plan)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  expect(readFileSync(pdf, "utf8")).toBe("old");
});

test.each(["sudoku", "maze", "fifteen --size 3x3"])("%s generate makes sheets", (command) => {
  const [kind, ...flags] = command.split(" ");
  const { stderr } = run([kind, "generate", ...flags, ..."--count 4 --per-page 2 --no-answers -o".split(" "), pdf]);
  expect(stderr).toMatch(/4 puzzles on 2 pages/);
  expect(run([kind, "generate", "--paper", "a5"]).stderr).toMatch(/--paper is for a PDF/);
});

test.each(["book.png", "book.txt"])("a book is not written as %s", (name) => {
  const { stderr } = run(["book", "examples/book/mixed.json", "-o", join(scratch, name)]);
  expect(stderr).toMatch(/a book is a PDF/);
});

test("sheets hold no turned copies", () => {
  const flags = "fifteen generate --size 2x2 --goal blank-last --count 11".split(" ");
  expect(run(flags).lines).toHaveLength(11);
  expect(run([...flags, "-o", pdf])).toMatchObject({ status: 2, stderr: expect.stringMatching(/--count: .*turned/) });
});

test("the phrases that are listed serve as a plan's words", () => {
  const words = JSON.parse(run(["phrases", "de"]).stdout);
  expect(book({ words, sections: [{ kind: "sudoku", level: "easy" }] }).json()[0].label).toBe("Leicht");
  expect(run(["phrases", "sv"]).stderr).toContain("one of en, de, es, fr, it, nl, pt");
});
