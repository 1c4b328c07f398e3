import lz from "lz-string";
import { expect, test } from "vitest";
import { format, parseAll, statements } from "../../../index.js";

const [PUZZLE, SOLUTION] = [".......1.3...14.", "1234342143122143"];
const pairs = (text) => text.split(" ").map((pair) => [...pair].map(Number));
const BOXES = ["00 01 10 11", "02 03 12 13", "20 21 30 31", "22 23 32 33"].map(pairs);
const cells = PUZZLE.match(/.{4}/g).map((row) => [...row].map((value) => (value === "." ? {} : { value })));
const packed = (text) => `https://sudokupad.app/scl${lz.compressToBase64(text)}`;
const link = (fields) => packed(JSON.stringify({ cellSize: 50, cells, regions: BOXES, ...fields }));
const written = (puzzle) =>
  JSON.parse(lz.decompressFromBase64(decodeURIComponent(format(puzzle, { to: "sudokupad" }).split("/scl")[1])));
const CAGE = { cells: pairs("00 01"), value: "3" };

test.each([
  [{ lines: [], arrows: [], id: "x" }, ""],
  [{ regions: [] }, "; rule: no-boxes"],
  [{ regions: ["00 01 02 10", "03 11 12 13", "20 21 22 30", "23 31 32 33"].map(pairs) }, "; regions: AAABABBBCCCDCDDD"],
  [{ cages: [{ ...CAGE, unique: true, sum: 3 }, { value: "title: Rain" }] }, "; title: Rain; cage 3: r1c1 r1c2"],
  [{ cages: [CAGE], metadata: { solution: SOLUTION } }, `; cage 3: r1c1 r1c2; solution: ${SOLUTION}`],
  [{ cages: [CAGE], metadata: { rules: "Killer cages sum." } }, "; cage 3: r1c1 r1c2; text: Killer cages sum."],
  [{ cages: [{ cells: CAGE.cells, unique: true, sum: 3, style: "extraregion" }] }, "; cage: r1c1 r1c2"],
  [{ global: ["nonconsecutive"], metadata: { antiking: false } }, "; rule: non-consecutive"],
  [{ metadata: { antiknight: true, rules: ["One.", "Two."] } }, "; rule: anti-knight; text: One. Two."],
  [{ lines: [{ color: "#34BBE6", thickness: 2, wayPoints: pairs("00 44") }] }, "; rule: falling-diagonal"],
  [{ foglight: pairs("00 12") }, "; fog: r1c1 r2c3"],
  [{ foglight: [[]] }, "; fog:"],
  [{ cages: [{ value: "foglight: r1c1r1c2" }] }, "; fog: r1c1 r1c2"],
])("what SudokuPad checks is read (%#)", (fields, read) => expect(format(link(fields))).toBe(PUZZLE + read));

test("its shortened form is read", () => {
  const grid = "[[,,,],[,,,{v:1}],[,{v:3},,],[,{v:1},{v:4},]]";
  const cages = "[{ce:[[0,0],[0,1]],v:3,unique:t,hidden:f,c1:#0,textColor:a1a1a1}]";
  const text = `{metadata:{t:'Ann\\'s, {a:t}',solution:${SOLUTION}},ce:${grid},re:${JSON.stringify(BOXES)},ca:${cages}}`;
  expect(format(packed(text))).toBe(`${PUZZLE}; title: Ann's, {a:t}; cage 3: r1c1 r1c2; solution: ${SOLUTION}`);
});

test.each([
  [link({ lines: [{ wayPoints: [[1.5, 0.5]] }] }), "a line at r2c1 that is only a drawing"],
  [link({ arrows: [{ wayPoints: [] }] }), "an arrow that is only"],
  [link({ overlays: [{ center: [-0.5, 1], text: 5 }] }), "a shape or text"],
  [link({ cages: [CAGE] }), "a cage at r1c1"],
  [link({ cages: [{ ...CAGE, unique: false }] }), "a cage at r1c1"],
  [link({ cages: [{ ...CAGE, unique: true, sum: 4 }] }), "a cage at r1c1"],
  [link({ cages: [{ ...CAGE, unique: true, value: "<5" }] }), "<5"],
  [link({ cages: [{ cells: pairs("04"), unique: true }] }), "not a square"],
  [link({ regions: BOXES.slice(1) }), "no region"],
  [link({ regions: [...BOXES, BOXES[0]] }), "overlap"],
  [link({ cells: cells.with(0, [{ value: 0 }, {}, {}, {}]) }), 'the given "0"'],
  [link({ cells: cells.with(0, [{ centremarks: [1] }, {}, {}, {}]) }), "centremarks"],
  [link({ global: ["antidifference"] }), "antidifference"],
  [link({ metadata: { norowcol: true } }), "norowcol"],
  [packed(`{ce:${"[".repeat(20_000)}${"]".repeat(20_000)},puzzlestack:['x',1]}`), "1 rows"],
  [link({}).slice(0, -20), "cut short"],
  [packed(`{id:'${"a".repeat(1_000_000)}'}`), "limit"],
  [`https://sudokupad.app/scf${"a".repeat(40)}`, "scf"],
])("the rest is refused (%#)", (text, cause) =>
  expect([...parseAll(text)]).toMatchObject([{ error: { message: expect.stringContaining(cause) } }]),
);

const OWN = `${PUZZLE}; title: Rain; author: A <b>; cage 3: r1c1 r1c2; thermo: r1c2 r1c3; x-sum 1: r1; fog: r1c1`;

test("a link has the givens, the cages, drawings and words for the rest, and the solution", () => {
  const data = written(OWN);
  expect(data).toMatchObject({
    metadata: { title: "Rain", author: "A <b>", solution: SOLUTION },
    cells,
    regions: BOXES,
    cages: [{ ...CAGE, sum: 3, unique: true }],
    overlays: [{ text: "1" }],
    foglight: [[0, 0]],
  });
  expect(data.lines.map(({ d }) => d)).toContain("M96 32L160 32");
  for (const statement of statements(OWN)) expect(data.metadata.rules).toContain(statement);
  expect(written(".".repeat(16)).metadata.solution).toBeUndefined();
  expect(() => written(`${".".repeat(16)}; fog:`)).toThrow("none or several");
});

test("our own link opens whole, but not once it has been changed", () => {
  expect(format(format(OWN, { to: "sudokupad" }))).toBe(OWN);
  const data = written(OWN);
  data.cells[0][0].value = "1";
  expect(() => format(JSON.stringify(data))).toThrow("only a drawing");
});
