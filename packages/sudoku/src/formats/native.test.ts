import fc from "fast-check";
import { expect, test } from "vitest";
import { Board, format, parse, parseAll, Reader, SAMPLES } from "../index.js";

const PUZZLE = format(SAMPLES[0]);
const EMPTY = ".".repeat(81);
const rowsOf = (line, size = 9) => line.match(new RegExp(`.{${size}}`, "g")).join("\n");
const textOf = (entry) => entry.text ?? entry.error.message;
const texts = (text) => [...parseAll(text)].map(textOf);
const stripes = (size) => Array.from({ length: size * size }, (_, at) => Math.floor(at / size));

const FIELDS = [
  ...["diagonals", "anti-knight", "anti-king", "all-xv", "all-black"].map((rule) => `rule: ${rule}`),
  ...["cage 3", "cage", "thermo", "arrow", "white", "black", "x", "v", "whisper 2", "renban", "palindrome"].map(
    (kind) => `${kind}: r1c1 r1c2`,
  ),
  ...[
    "even: r2c2",
    "between: r3c1 r3c2 r3c3",
    "quad 1 2: r1c1 r1c2 r2c1 r2c2",
    "little-killer 4: r1c2 r2c1",
    "sandwich 2: c2",
  ],
];
const boards = fc
  .tuple(fc.integer({ min: 4, max: 16 }), fc.boolean(), fc.subarray(FIELDS, { minLength: 1 }), fc.nat(15))
  .map(([size, isJigsaw, fields, given]) => {
    const map = stripes(size).map((region) => String.fromCharCode(65 + region));
    const regions = isJigsaw || ![4, 6, 9, 12, 16].includes(size) ? [`regions: ${map.join("")}`] : [];
    const squares = `${".".repeat(given)}${size.toString(17)}`.padEnd(size * size, ".");
    return parse([squares, "title: Killer day", ...regions, ...fields].join("; "));
  });

test.each(["line", "grid", "f-puzzles"])("rules survive %s", (to) => {
  const plain = ({ values, variant: { clues, rules, ...rest } }) => [
    values,
    rest,
    rules.toSorted(),
    clues.map((clue) => JSON.stringify(clue)).sort(),
  ];
  fc.assert(
    fc.property(boards, (board) => void expect(plain(parse(format(board, { to })))).toEqual(plain(board))),
    { seed: 14, numRuns: 25 },
  );
});

test("marks and a game in progress keep their rules", () => {
  const variant = { regions: stripes(5), rules: ["anti-king"], clues: [] };
  const givens = new Board(Array(25).fill(0).with(0, 1), Array(25).fill(31).with(9, 6), undefined, variant);
  const game = new Board(givens.values.with(1, 1), givens.marks.with(20, 24), givens, variant);
  for (const board of [givens, game]) {
    const read = parse(format(board));
    expect([read.masks(), read.variant, read.givens?.values]).toEqual([board.masks(), variant, board.givens?.values]);
  }
});

test.each(["sdk", "csv"])("%s refuses rules", (to) =>
  expect(() => format(`${EMPTY}; rule: diagonals`, { to })).toThrow("cannot hold"),
);

const SHEET = `Title: Sunday\r\n${rowsOf(EMPTY)}\r\n\r\nCAGE 3: R1C1, R1C2\r\nRule: Anti-King\r\n`;
const SHEET_LINE = `${EMPTY}; title: Sunday; rule: anti-king; cage 3: r1c1 r1c2`;

test("sheets read the same in pieces of any length", () => {
  const small = "....\n....\n....\n....\n\nregions:\nAAAB\nABBB\n\nCCCD\nCDDD\n";
  const text = `${SHEET}\nKiller 2\n${EMPTY}\ncage 4: r1c1 r1c2\n\nThird\n${small}\nLast\n${rowsOf(PUZZLE)}`;
  for (const length of [1, 7, 82, text.length]) {
    const reader = new Reader();
    const entries = text.match(new RegExp(`[^]{1,${length}}`, "g")).flatMap((piece) => reader.read(piece));
    expect([...entries, ...reader.end()].map(textOf)).toEqual([
      SHEET_LINE,
      `${EMPTY}; cage 4: r1c1 r1c2`,
      `${".".repeat(16)}; regions: AAABABBBCCCDCDDD`,
      PUZZLE,
    ]);
  }
});

test.each([`variant: diagonal\n${rowsOf(EMPTY)}`, `${rowsOf(EMPTY)}\n\nSudoku X`, `3x3x:zzzc`])(
  "reads the X of %s",
  (text) => expect(texts(text)).toEqual([`${EMPTY}; rule: diagonals`]),
);

test("a rule between two grids is not guessed at", () => {
  const unclear = expect.stringContaining("not clear");
  expect(texts(`${rowsOf(PUZZLE)}\n\nvariant: diagonal\n${rowsOf(EMPTY)}`)).toEqual([unclear, unclear]);
});

test("Solo's and JSudoku's cages", () => {
  const rows = [1, 2, 3, 4].map((row) => `cage 10: r${row}c1 r${row}c2 r${row}c3 r${row}c4`);
  expect(format("2x2k:p,l____________,10c10c10c10c")).toBe([".".repeat(16), ...rows].join("; "));
  expect(format(`3x3:d:k:769:769:${"2:".repeat(79)}`)).toBe(`${EMPTY}; rule: diagonals; cage 3: r1c1 r1c2`);
});

test.each([
  [`${EMPTY}; cage 5: r1c1 r1c10`, "r1c10", 97],
  [`1${EMPTY.slice(2)}1; rule: diagonals`, "both hold 1", 81],
  [`.z${EMPTY.slice(2)}; rule: diagonals`, '"z"', 2],
  [`${SHEET}cage 3 r2c1 r2c2`, "not a field", 1],
  [`Anti-knight killer\n${SHEET}`, "Anti-knight", 1],
  ["3x3::k:769:769:2:3:", "4 squares", 1],
])("a fault has its cause and place (%#)", (text, cause, column) =>
  expect([...parseAll(text)]).toMatchObject([{ error: { message: expect.stringContaining(cause), column } }]),
);

test("a remark after a semicolon is no field", () => {
  for (const remark of ["by Ann", "source: Times", "hint: r1c1", "rule: classic"])
    expect(texts(`${PUZZLE}; ${remark}`)).toEqual([PUZZLE]);
});

test.each(["line", "grid", "f-puzzles", "sudokupad"])("a setter's semicolons outlast %s", (to) => {
  const about = { title: "One; two", author: "甲；乙", text: "Read \\u003b as it is\\; rule: anti-king;" };
  const board = new Board(parse(PUZZLE).values, undefined, undefined, { ...about, rules: [], clues: [] });
  expect(parse(format(board, { to })).variant).toMatchObject({ ...about, rules: [] });
});
