import fc from "fast-check";
import { expect, test } from "vitest";
import { Board, draw, explain, format, Game, hint, parse, parseAll, Reader, solve } from "../../../index.js";

const PUZZLE = "000000000001257040020940008080000500700403010040090000090078000203000000000000009";
const SOLUTION = "964831725831257946527946138386712594759483612142695873495378261213569487678124359";
const GIVENS = parse(PUZZLE);
const UNIQUE = { status: "unique", solution: SOLUTION };
const R1C1 = { row: 0, column: 0 };
const R1C2 = { row: 0, column: 1 };
/** The player has placed the 9 of r1c1, and crossed the 3 out of r1c2. */
const PLACED = GIVENS.with(R1C1, 9);
const MASKS = PLACED.masks().map((mask, square) => (square === 1 ? mask & ~0b100 : mask));

const eachSquare = (given, placed, open) =>
  PLACED.values.map((digit, square) => (digit ? (square ? given : placed)(digit) : open(MASKS[square])));
const pairs = (numbers, base) => numbers.map((number) => number.toString(base).padStart(2, "0")).join("");
const rowsOf = (cells) => Array.from({ length: 9 }, (_, row) => cells.slice(row * 9, row * 9 + 9).join(" ")).join("\n");
const listed = (mask) => [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => mask & (1 << (digit - 1)));
const framed = (...grids) => grids.map((grid) => ` *-----------*\n${grid}\n *-----------*\n`).join("\n");
const exported = (version, cells) => `<game state="0" data="version: ${version}&#10;${cells.join("|")}|" note="" />`;
const MARKS = rowsOf(eachSquare(String, String, (mask) => listed(mask).join("")));
const S9B = pairs(
  eachSquare(
    Number,
    (digit) => digit + 9,
    (mask) => mask + 18,
  ),
  36,
);

const GAMES = {
  "HoDoKu's library": `:0100:9:+9${PUZZLE.slice(1)}:312:::`,
  "HoDoKu's three grids": framed(rowsOf([...PUZZLE]), rowsOf(PLACED.values), MARKS),
  sdx: `u${MARKS}`,
  S9B: `https://www.sudokuwiki.org/sudoku.htm?bd=S9B${S9B}`,
  "SudokuWiki's older form": pairs(
    eachSquare(
      (digit) => 2 ** digit + 1,
      (digit) => 2 ** digit,
      (mask) => 2 * mask,
    ),
    32,
  ),
  "OpenSudoku 1": exported(
    1,
    eachSquare(
      (digit) => `${digit}|-|0`,
      (digit) => `${digit}|-|1`,
      (mask) => `0|${listed(mask)},|1`,
    ),
  ),
  "OpenSudoku 3": exported(
    3,
    eachSquare(
      (digit) => `${digit}|0|0`,
      (digit) => `${digit}|0|1`,
      (mask) => `0|${mask}|1`,
    ),
  ),
  "OpenSudoku 4": exported(
    4,
    eachSquare(
      (digit) => `${digit}|0|0|0`,
      (digit) => `${digit}|0|0|1`,
      (mask) => `0|0|${mask}|1`,
    ),
  ),
};

test.each(Object.entries(GAMES))("a game in %s keeps its givens, digits and candidates", (_, text) => {
  const board = parse(text);
  const ourLink = `#/sudoku?puzzle=${encodeURIComponent(format(board))}`;
  for (const copy of [board, structuredClone(board), JSON.parse(JSON.stringify(board)), format(board), ourLink]) {
    const game = Game.fromJSON(new Game(copy).copy().toJSON());
    expect([game.puzzle.values, game.board.values]).toEqual([GIVENS.values, PLACED.values]);
    expect(game.position.masks()).toEqual(MASKS);
    expect(game.notes(R1C2)).toEqual(listed(MASKS[1]));
  }
  expect(solve(text)).toEqual(UNIQUE);
  expect(explain(text).steps.flatMap((step) => step.placements)).toHaveLength(
    PLACED.values.filter((digit) => !digit).length,
  );
});

test("a player's mistakes are hinted at, and change no solution", () => {
  const wrongDigit = `:0000:x:+1${PUZZLE.slice(1)}:::`;
  const wrongNotes = `:0000:x:${PUZZLE}::::-911`;
  for (const text of [wrongDigit, wrongNotes]) {
    expect(solve(text)).toEqual(UNIQUE);
    expect(explain(text).solved).toBe(true);
    expect(hint(text)).toMatchObject({ status: "mistake", mistake: R1C1 });
  }
});

test("HoDoKu's deleted candidates are part of the puzzle", () => {
  expect(solve(`:0000:x:${PUZZLE}:911::`)).toEqual({ status: "none" });
});

test("a lone digit of an .sdx binds, even where a peer still lists it", () => {
  const text = `u${MARKS}`.replace(/^u9 \d+/, "u9 5");
  expect(solve(text)).toEqual({ status: "none" });
  expect(parse(text).at(R1C2)).toBe(0);
});

test("a few notes rule nothing out", () => {
  const cells = GIVENS.values.map((digit, square) => `${digit}|${square ? 0 : 4}|${digit ? 0 : 1}`);
  expect(format(exported(3, cells))).toBe(String(GIVENS));
});

test("three grids with nothing placed are one puzzle, whole or in pieces", () => {
  const grid = rowsOf([...PUZZLE]);
  expect(format(framed(grid, grid, format(GIVENS, { to: "pencil-marks" })))).toBe(String(GIVENS));
  expect([...parseAll(framed(grid, grid))]).toHaveLength(2);
  const [reader, text] = [new Reader(), GAMES["HoDoKu's three grids"]];
  expect([...[...text].flatMap((piece) => reader.read(piece)), ...reader.end()]).toEqual([...parseAll(text)]);
});

test("a copy with a rule of its own is refused", () => {
  expect(() => solve({ ...PLACED, variant: "diagonal" })).toThrow('"variant"');
  expect(solve({ ...PLACED, title: "Monday" })).toEqual(UNIQUE);
});

test("a picture sets placed digits apart from givens", () => {
  expect(draw(GAMES.sdx).shapes.filter(({ role }) => role === "answer")).toMatchObject([{ text: "9" }]);
});

test("givens must be in their position", () => {
  expect(() => new Board(GIVENS.values, undefined, PLACED)).toThrow("givens");
});

const SOLO = "k1_2_5_7a4b2a9_4c8a8d5b7b4a3a1b4b9e9b7_8c2a3n9";

test.each([
  `https://sudokuexchange.com/play/?s=${PUZZLE}&d=3`,
  "sudokuexchange.com/play/?d=3&s=oe125HOC9YImPREDLOxT7cCroK9",
  `Monday: www.sudokuwiki.org/sudoku.htm?bd=${PUZZLE}#top`,
  `"Monday","https://example.org/play/${PUZZLE}/?solution=${SOLUTION}"`,
  `https://example.org/#/sudoku?puzzle=${encodeURIComponent(format(GIVENS, { to: "grid" }))}`,
  `https://example.org/killer-tips\n${PUZZLE}`,
  `3x3:${SOLO}`,
  `https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#3x3%3A${SOLO}`,
  `9x9:${PUZZLE.replaceAll("0", "_")}`,
])("reads %s", (text) => expect(format(text)).toBe(String(GIVENS)));

test("Solo's other sizes", () => {
  expect(format("2x3:1_2zg6")).toBe(`12${".".repeat(33)}6`);
  expect(format(`4x4:16_10${"z".repeat(9)}t`)).toBe("GA".padEnd(256, "."));
});

test.each([
  [`https://www.sudokuwiki.org/SudokuX.aspx?bd=${PUZZLE}`, "diagonal"],
  [`sudokuwiki.org/jigsaw.aspx?shape=3&bd=${PUZZLE}`, "jigsaw"],
  ["https://www.sudokuwiki.org/killersudoku.aspx?bd=1122,0304", "killer"],
  [`https://example.org/?p=${PUZZLE}&variant=arrow`, "arrow"],
  [`X9B${S9B}`, "diagonal"],
  [`9j:${SOLO},a_b`, "damaged"],
  ["3x3k:zzzc,a_b,3a", "damaged"],
  ["5x5:1_2zg6", "25x25"],
  ["3x3db#123456789", "seed"],
  [`3x3:${SOLO}a`, "82 squares"],
  ["0b".repeat(81), "several digits"],
  [`S9B${S9B.slice(2)}`, "damaged"],
  [`:0000:x:${PUZZLE}:310::`, '"310" is no candidate'],
  [exported(3, ["1|0|0"]), "not 81"],
  ["https://example.org/#/maze?puzzle=abc", "maze"],
])("refuses %s", (text, cause) => expect(() => parse(text)).toThrow(cause));

test("a damaged game gives entries that open, or errors", () => {
  const texts = fc.constantFrom(...Object.values(GAMES), `3x3:${SOLO}`);
  fc.assert(
    fc.property(texts, fc.nat(), fc.nat(2), fc.stringMatching(/^[\w+:| -]?$/), (text, at, cut, put) => {
      const damaged = text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut);
      for (const entry of parseAll(damaged))
        if (entry.status === "read") expect(format(entry.text)).toBe(entry.text);
        else expect(entry.error.name).toBe("SudokuError");
    }),
    { seed: 1, numRuns: 300 },
  );
});
