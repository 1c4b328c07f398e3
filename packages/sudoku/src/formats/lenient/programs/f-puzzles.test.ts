import lz from "lz-string";
import { describe, expect, test } from "vitest";
import {
  analyse,
  count,
  explain,
  findMistakes,
  format,
  Game,
  hint,
  parse,
  parseAll,
  rate,
  solve,
  steps,
  toSvg,
} from "../../../index.js";

const EMPTY = ".".repeat(16);
const [PUZZLE, SOLUTION] = [".......1.3...14.", "1234342143122143"];
const JIGSAW = "0001201122312333";

function dataOf(fields, squares = EMPTY, regions = "") {
  const size = Math.sqrt(squares.length);
  const cells = [...squares].map((symbol, at) => ({
    ...(symbol !== "." && { value: Number(symbol), given: true }),
    ...(regions && { region: Number(regions[at]) }),
  }));
  return { size, grid: Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size)), ...fields };
}
const link = (...parts) => `https://sudokupad.app/fpuzzles${lz.compressToBase64(JSON.stringify(dataOf(...parts)))}`;
const written = (puzzle) => JSON.parse(lz.decompressFromBase64(format(puzzle, { to: "f-puzzles" }).split("load=")[1]));
const fieldsOf = (text) => format(text).split("; ").slice(1).join("; ");
const line = (names, rest) => ({ lines: [names.split(" ")], ...rest });
const cells = (names, rest) => ({ cells: names.split(" "), ...rest });

test.each([
  [4, "whisper 2"],
  [6, "whisper 3"],
  [9, "whisper"],
  [16, "whisper 8"],
])("a whisper on a side of %i is a %s", (size, field) => {
  const squares = ".".repeat(size * size);
  expect(fieldsOf(link({ whispers: [line("R1C1 R1C2")] }, squares))).toBe(`${field}: r1c1 r1c2`);
});

test("our own whisper keeps its gap of 5 on every size", () => {
  expect(written(`${".".repeat(36)}; whisper: r1c1 r1c2`).whispers).toEqual([line("R1C1 R1C2", { value: "5" })]);
});

test("a jigsaw's disjoint groups follow its regions there, and the boxes here", () => {
  expect(solve(link({ disjointgroups: true }, ".............341", JIGSAW))).toEqual({
    status: "unique",
    solution: "1234341241232341",
  });
  const data = written(`${EMPTY}; regions: ${JIGSAW}; rule: disjoint`);
  expect(data.disjointgroups).toBeUndefined();
  expect(data.extraregion[0]).toEqual(cells("R1C1 R1C3 R3C1 R3C3"));
});

test("a closed renban counts its first square once", () => {
  const closed = link({ renban: [line("R1C2 R1C3 R2C2 R1C2")] });
  expect(count(closed)).toEqual(count(`${EMPTY}; renban: r1c2 r1c3 r2c2`));
  expect(written(closed).renban).toEqual([line("R1C2 R1C3 R2C2")]);
});

test("only a whole diagonal is written as a little killer", () =>
  expect(() => written(`${EMPTY}; little-killer 4: r1c1 r2c2`)).toThrow("whole diagonal"));

test("a region-sum loop is not written, since its ends would not be joined", () =>
  expect(() => written(`${EMPTY}; region-sum: r1c2 r1c3 r2c3 r2c2 r1c2`)).toThrow("is a loop"));

const RENBAN = { renban: [line("R1C1 R1C2 R2C2")] };
const THERMO = { thermometer: [line("R1C1 R1C2")] };
const CAGE = { killercage: [cells("R1C1 R1C2", { value: "5" })] };

test.each([
  [{ littlekillersum: [{ cell: "R0C1", direction: "DR", value: "4" }] }, "little-killer 4: r1c2 r2c3 r3c4"],
  [{ littlekillersum: [{ cell: "R3C5", direction: "UL", value: 4, cells: [] }] }, "little-killer 4: r2c4 r1c3"],
  [{ whispers: [line("R1C1 R1C2 R2C2 R1C1")] }, "whisper 2: r1c1 r1c2 r2c2 r1c1"],
  [{ ...RENBAN, line: [line("R2C2 R1C2 R1C1", { outlineC: "#F067F0" })] }, "renban: r1c1 r1c2 r2c2"],
  [{ ...CAGE, cage: [cells("R1C2 R1C1", { value: "5" })] }, "cage 5: r1c1 r1c2"],
  [{ ...THERMO, text: [cells("R1C1 R1C2", { value: "<" })] }, "thermo: r1c1 r1c2"],
  [{ thermometer: [line("R1C1")], text: [cells("R1C1")], clone: [] }, ""],
  [{ foglight: ["R2C2"], triggereffect: [] }, "fog: r2c2"],
  [{ fogofwar: ["R1C1"], foglight: ["R2C2", "R4C4"] }, "fog: r1c1 r1c2 r2c1 r2c2 r4c4"],
  [{ negative: ["foglight"] }, "fog:"],
  [
    { cage: [cells("R1C1", { value: "FOW" }), cells("R1C1", { value: "msgcorrect: Well done" })] },
    "fog: r1c1 r1c2 r2c1 r2c2",
  ],
  [
    { metadata: { title: "T", author: "A", msgcorrect: "Yes", antiking: true } },
    "title: T; author: A; rule: anti-king",
  ],
  [{ cage: [{ value: "rules: Odd\ncorners; no more" }] }, "text: Odd corners\\u003b no more"],
  [{ killercage: [cells("R1C1", { value: `solution: ${SOLUTION}` })] }, `solution: ${SOLUTION}`],
  [{ solution: Array(16).fill(".") }, ""],
])("what is understood or inert opens (%#)", (fields, read) => expect(fieldsOf(link(fields))).toBe(read));

test.each([
  [link({ clone: [cells("R1C1")] }), "clone"],
  [link({ foglight: ["R2C2"], triggereffect: [{}] }), "fog that lifts by triggers"],
  [link({ regionsumline: [line("R1C2 R1C3 R2C3 R2C2 R1C2")] }), "at r1c2 is a loop"],
  [link({ metadata: { norowcol: true } }), "norowcol"],
  [link({ cage: [{ value: "norowcol: true" }] }), "norowcol"],
  [link({ thermometer: [line("R1C1 R1C2", { slow: true })] }), '"slow" on a clue'],
  [link({ grid: Array(4).fill(Array(4).fill({ doubler: true })) }), '"doubler" on a square'],
  [link({ ratio: [cells("R1C1 R1C2", { value: "3" })] }), "ratio of 3"],
  [link({ palindrome: [line("R1C2 R1C3 R2C2 R1C2")] }), "twice"],
  [link({ littlekillersum: [cells("R1C2", { cell: "R0C1", direction: "DR", value: "4" })] }), "other squares"],
  [link({ line: [line("R1C1 R1C2")] }), "cosmetic line"],
  [link({ ...THERMO, line: [line("R1C1 R1C2")] }), "cosmetic line"],
  [link({ ...RENBAN, line: [line("R1C1 R1C2")] }), "cosmetic line"],
  [link({ ...RENBAN, line: [line("R1C1 R1C2 R2C2", { fromConstraint: "Nabner" })] }), "cosmetic line"],
  [link({ ...RENBAN, line: [{ fromConstraint: "Renban" }, {}].map((by) => line("R1C1 R1C2 R2C2", by)) }), "cosmetic"],
  [link({ ...THERMO, cage: [cells("R1C1 R1C2", { value: "5" })] }), "cosmetic cage"],
  [link({ ...CAGE, cage: [cells("R1C1 R1C2", { value: "4" })] }), "cosmetic cage"],
  [link({ ...CAGE, circle: [cells("R1C1")] }), "cosmetic circle"],
  [link({ ...THERMO, text: [cells("R1C1 R1C2", { value: ">" })] }), "cosmetic text"],
  [link({ solution: [1, 2, 3] }), "3 squares"],
  [link({ thermometer: [line("R1C2 R1C1")], solution: "1234341221434321" }), "do not fit the solution"],
  [`${link({})} cage 5: r1c1 r1c2`, "cage 5"],
  [link({}).slice(0, -20), "cut short"],
  [link({}) + "A".repeat(20_000), "limit"],
  ["https://sudokupad.app/abcd1234", "server"],
])("the rest is refused (%#)", (text, cause) =>
  expect([...parseAll(text)]).toMatchObject([{ error: { message: expect.stringContaining(cause), line: 1 } }]),
);

test.each([
  "clone: r1c1 r1c2 / r3c3 r3c4",
  "pill-arrow: r1c1 r1c2 r2c2 r2c3 r3c3 r3c4",
  "column-index: r1c1 r2c1; row-index: r4c4",
  "double-arrow: r1c1 r1c2 r1c3; x-sum 5: c2 bottom; skyscraper 2: r1",
  "rule: no-boxes; fog: r1c1",
  "fog:",
])("%s is written, and read back", (fields) =>
  expect(fieldsOf(format(`${EMPTY}; ${fields}`, { to: "f-puzzles" }))).toBe(fields),
);

test("the rules in words and the solution are filled in for other programs, but are not the setter's", () => {
  const puzzle = `${PUZZLE}; thermo: r1c1 r1c2`;
  const data = written(puzzle);
  expect([data.ruleset, data.solution.join("")]).toEqual([expect.stringContaining("thermometer"), SOLUTION]);
  expect(format(JSON.stringify(data))).toBe(puzzle);
  expect(format(JSON.stringify({ ...data, ruleset: "More." }))).toBe(`${puzzle}; text: More.; solution: ${SOLUTION}`);
});

describe("a setter's text and solution", () => {
  const ruleset = "Anti-knight killer; r1c1 is odd.\n\u001b[31m<b>";
  const text = "Anti-knight killer; r1c1 is odd. [31m<b>";
  const refusal = (words) => expect.objectContaining({ code: "unread-rule", message: expect.stringContaining(words) });

  test.each([solve, count, explain, rate, hint, steps, analyse, findMistakes])("stop an answer (%#)", (verb) => {
    expect(() => verb(link({ ruleset }))).toThrow(
      refusal(`several solutions. Its text probably holds another rule: "${text}"`),
    );
    expect(() => verb(link({ ruleset, odd: [{ cell: "R1C2" }] }, `.2${EMPTY.slice(2)}`))).toThrow(
      refusal("no solution"),
    );
    expect(() => verb(link({ solution: SOLUTION }))).toThrow(refusal("several solutions"));
    expect(() => verb(`${PUZZLE}; solution: ...1${EMPTY.slice(4)}`)).toThrow(refusal("do not give the solution"));
    expect(() => verb(link({ ruleset, solution: [...SOLUTION].map(Number) }, PUZZLE))).not.toThrow();
  });

  test("leave a player's mistake a mistake", () => {
    const game = new Game(link({ ruleset }, PUZZLE));
    game.move({ kind: "enter", row: 0, column: 0, digit: (Number(SOLUTION[0]) % 4) + 1 });
    expect([hint(game).status, steps(game).status]).toEqual(["mistake", "mistake"]);
  });

  test("let only the setter's solution win", () => {
    const wins = (solution) => {
      const game = new Game(`${EMPTY}; solution: ${SOLUTION}`);
      for (const [at, digit] of [...solution].entries())
        game.move({ kind: "enter", row: at >> 2, column: at % 4, digit: Number(digit) });
      return game.isWon;
    };
    expect([SOLUTION, "4321214334121234"].map(wins)).toEqual([true, false]);
  });

  test.each([{}, THERMO])("are kept by each form that holds fields (%#)", (clues) => {
    const board = parse(link({ title: "T", author: "Zoë", ruleset, solution: "1234341221434321", ...clues }));
    expect(board.variant).toMatchObject({ title: "T", author: "Zoë", text, solution: "1234341221434321" });
    const copies = [
      ...["line", "grid", "f-puzzles"].map((to) => parse(format(board, { to }))),
      parse(`https://example.org/#/sudoku?${new URLSearchParams({ puzzle: format(board) })}`),
      Game.fromJSON(new Game(board).toJSON()).puzzle,
    ];
    for (const copy of copies) expect(copy.variant).toEqual(board.variant);
    expect(toSvg(board)).toMatch(/Anti-knight/);
    expect(toSvg(board)).not.toContain("<b>");
  });
});

test("JSON is read however it is laid out, and each link of a line is", () => {
  const data = dataOf({ ...THERMO, title: "} {" }, PUZZLE);
  const pretty = JSON.stringify(data, null, 2);
  for (const text of [pretty, pretty.replace(/^/gm, "  "), pretty.replace("{\n", "{")])
    expect([...parseAll(`${text}\n${text}`)].map((entry) => entry.text)).toEqual(
      Array(2).fill(format(JSON.stringify(data))),
    );
  expect([...parseAll(`${link({})} ${link({}, PUZZLE)}`)].map((entry) => entry.text)).toEqual([EMPTY, PUZZLE]);
  expect([...parseAll(`{\n"grid": [[{}]],\n${'"a": 1234567,\n'.repeat(80_000)}}`)]).toMatchObject([
    { error: { code: "too-large" } },
  ]);
});

test("a link is read among words, and with its plus signs lost", () => {
  const own = link({ ruleset: "Normal rules apply, and nothing more is asked of you.", ...THERMO }, PUZZLE);
  expect(own).toContain("+");
  for (const text of [own.replaceAll("+", " "), `[${own}](${own})`, `Killer day,${own},hard`, `Try ${own} today`])
    expect(format(text)).toBe(format(own));
});

test("our own link is read past an apostrophe or a parenthesis", () => {
  const puzzle = `${EMPTY}; title: Ann's (first); rule: diagonals; text: A knight's move (in chess)`;
  const own = `https://example.org/#/sudoku?puzzle=${encodeURIComponent(puzzle)}`;
  for (const text of [own, `'${own}'`, `[${own}](${own})`]) expect(format(text)).toBe(puzzle);
});

const packed = lz.compressToEncodedURIComponent(JSON.stringify({ cells: dataOf({}, PUZZLE).grid }));
test.each([
  [`https://sudokumaker.app/?puzzle=${packed}`, "SudokuMaker"],
  [JSON.stringify({ formatVersion: "1.5.0", puzzle: { cells: [{ value: 1 }] } }, null, 1), "SudokuMaker"],
  ["Monday: https://swaroopg92.github.io/penpa-edit/#m=solve&p=abcd+/==", "Penpa"],
])("another program's own format is refused once, by name (%#)", (text, name) =>
  expect([...parseAll(text)]).toMatchObject([{ error: { message: expect.stringContaining(`${name}'s own format`) } }]),
);
