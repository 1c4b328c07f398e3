import fc from "fast-check";
import { expect, test } from "vitest";
import { format, parseAll, Reader, SAMPLES } from "../../index.js";

const [PUZZLE, OTHER] = [SAMPLES[12], SAMPLES[9]];
const gridOf = (line) => line.match(/.{9}/g).join("\n");
const GRID = gridOf(PUZZLE);
const SMALL = "....\n....\n....\n....";
const CAGED = `${SMALL}\ncage 7: r2c1 r2c2`;
const CAGED_LINE = `${".".repeat(16)}; cage 7: r2c1 r2c2`;
const texts = (text) => [...parseAll(text)].map((entry) => entry.text ?? entry.error.message);
const statuses = (text) => [...parseAll(text)].map(({ status }) => status);

const around = (words) => [
  `${words}\n${GRID}`,
  `${words}\n\n${PUZZLE}`,
  `${GRID}\n${words}\n`,
  `${GRID}\n\n${words}`,
  `${PUZZLE} ${words}`,
  `${PUZZLE}; ${words}`,
  `"${words}",${PUZZLE}`,
];

test.each([
  "Cage(3): r1c1 r1c2",
  "r1c1 > r1c2",
  "battlefield 9: r1",
  "A1 is odd",
  "15 A1 A2 B1",
  "(1,2) is even",
  "row 1 column 2 is 5",
  "a=12 b=7",
  "top: 3 2 1 4",
  "Row three: 1 . . 4",
  "parity: even",
  "wrap: yes",
  "Corners are odd",
  "The centre is 5",
  "No two 5s a knight apart",
  "Hint: r1c3 is even",
  "Regel: Springer",
  "Top clues: 3 2",
  "Row clues: 12 7",
  "skyscraper clues: 3 2",
  "Extra grid: yes",
  "Shaded: Top Left",
  "Hint: r1c1 > r1c2",
  "No 5 in the centre",
  "Top left > top right",
  ".Cage~10~R1C1~R1C2",
])("%s is quoted, and no puzzle is answered past it", (clue) => {
  const quoted = [expect.stringContaining(clue.slice(-4))];
  for (const text of [...around(clue), `${PUZZLE}\n${clue}`, `${CAGED}\n${clue}`, `${CAGED}\n\n${clue}`])
    expect(texts(text), text).toEqual(quoted);
});

test.each([
  "3 2 1 4",
  "10 0 35 12 4 7 0 0 19",
  "53..7....",
  "  3     2",
  "x . . . x",
  "< > <",
  "[[0,1],[0,2]]",
  "r1: 12",
])("the stray row %s refuses the grid beside it", (row) => {
  for (const text of around(row).slice(0, 4).with(1, `${row}\n\n${GRID}`))
    expect(statuses(text), text).not.toContain("read");
});

test.each([
  "Puzzle 12, hard",
  "2024-01-05",
  "January 5, 2024",
  "ED=11.9/1.2/1.2",
  "Author: Ann Lee",
  "Source: The Times, 12 March 2021",
  "Ann Lee: The Long Way",
  "=== Puzzle A1 ===",
  "Time: 00:12:31",
  "Schwierigkeit: leicht",
  "Судоку №5",
  "Schwierigkeitsgrad: leicht",
  "Difficoltà: media",
  "Сложность: лёгкая",
  "難易度：初級",
  "Exercise 2: solve this",
  "Clues: 17",
  "Number of clues: 24",
  "Fill in the missing numbers so that each row has 1 to 9",
  "Here is a puzzle with only 30 digits given",
  "Empty cells are marked with a dot",
  "// r1c1 > r1c2",
  "Fill the grid so that every row, column and 3x3 box contains the digits 1 to 9.",
  "# r1c1 > r1c2",
])("%s is inert", (title) => {
  for (const text of around(title))
    expect(
      texts(text).map((line) => line.replace("; author: Ann Lee", "")),
      text,
    ).toEqual([PUZZLE]);
  expect(texts(`${CAGED}\n${title}`)[0].replace("; author: Ann Lee", "")).toBe(CAGED_LINE);
});

test.each(["Sudoku diagonale", "Диагональное судоку", "杀手数独", "Clone sudoku", "Sudoku-DG"])(
  "%s names a rule",
  (title) => expect(texts(`${title}\n${GRID}`)).toEqual([expect.stringContaining("changes the rules")]),
);

test("a title in another language opens a puzzle that has its rule", () => {
  expect(texts(`杀手数独\n${CAGED}`)).toEqual([CAGED_LINE]);
});

const arrayRows = (write) => PUZZLE.match(/.{9}/g).map((row) => write([...row.replaceAll(".", "0")].join(", ")));
const [IN_BRACES, IN_BRACKETS] = [arrayRows((row) => `{${row}},`), arrayRows((row) => `[${row}],`)];

test.each([
  ["int grid[N][N] = {", IN_BRACES, "};"],
  ["var board = [9][9]int{", IN_BRACES, "}"],
  ["int[,] board = new int[9, 9] {", IN_BRACES, "};"],
  ["let mut board: [[u8; 9]; 9] = [", IN_BRACKETS, "];"],
  ["grid = np.array([", IN_BRACKETS, "], dtype=int)"],
  ["grid:", arrayRows((row) => `  - [${row}]`), ""],
])("the array after %s opens, unless a square is set below it", (start, rows, end) => {
  const code = [start, ...rows, end].join("\n");
  expect(texts(code)).toEqual([PUZZLE]);
  expect(statuses(`${code}\nboard[0][2] = 4;`)).not.toContain("read");
});

test("marks between a grid's rows are no title", () => {
  for (const marks of ["x v", "^   ^", "+-^-+---+"])
    expect(statuses(GRID.replace(/\n/g, (end, at) => (at === 29 ? `\n${marks}\n` : end))), marks).not.toContain("read");
});

test("a number over a column may be its clue, and one at the margin is a title", () => {
  expect([statuses(`    12\n${GRID}`), statuses(`12\n${GRID}`)]).toEqual([["invalid"], ["read"]]);
});

test("a mask of marked squares refuses its puzzle", () => {
  const [letters, ones] = [PUZZLE.replace(/\d/g, "e"), PUZZLE.replace(/\d/g, "1").replaceAll(".", "0")];
  for (const text of [`${PUZZLE}\n${letters}`, `${PUZZLE},${letters}`, `${GRID}\n\n${gridOf(ones)}`])
    expect(texts(text), text).toEqual([expect.stringContaining("marked squares")]);
});

test("a field after a bullet is read", () => {
  expect(texts(`${SMALL}\n- cage 7: r2c1 r2c2\n2. cage 5: r4c1 r4c2`)).toEqual([`${CAGED_LINE}; cage 5: r4c1 r4c2`]);
});

test("an unknown field of JSON or XML is refused, and a known one is not", () => {
  const board = PUZZLE.match(/.{9}/g).map((row) => [...row].map((cell) => Number(cell) || 0));
  for (const indent of [0, 2]) {
    const read = (fields) => texts(JSON.stringify({ ...fields, board }, null, indent));
    expect(read({ id: 7, difficulty: "easy", tags: ["short"], lighthouses: [] })).toEqual([PUZZLE]);
    expect(read({ lighthouse: 3 })).toEqual([expect.stringContaining("lighthouse")]);
    expect(read({ shaded: [[0, 1]] })).not.toContain(PUZZLE);
  }
  expect(texts(`<game data="${PUZZLE}"/>\n<lighthouse>3</lighthouse>`)).toEqual([
    expect.stringContaining("lighthouse"),
  ]);
});

test("a rule's name is told, and not the rows that follow it", () => {
  expect(texts(`${GRID}\n\ncages\n3 0 1\n15 2 3 4`)).toEqual([expect.stringContaining('"cages"')]);
});

test("a long list on one line of JSON opens", () => {
  const list = Array.from({ length: 400 }, (_, id) => ({ id, difficulty: "easy", puzzle: id % 2 ? PUZZLE : OTHER }));
  expect(texts(JSON.stringify(list))).toEqual(list.map(({ puzzle }) => puzzle));
});

test("a clue costs the puzzles next to it, and a damaged line only itself", () => {
  expect(statuses(`${GRID}\nr1c1 > r1c2\n\n${gridOf(OTHER)}`)).toEqual(["invalid", "read"]);
  expect(statuses(`${GRID}\n\nr1c1 > r1c2\n${gridOf(OTHER)}\n\n${GRID}`)).toEqual(["read", "invalid", "read"]);
  expect(statuses(`wrap: yes\n${PUZZLE}\n${OTHER}`)).toEqual(["invalid", "invalid"]);
  for (const line of ["12345", PUZZLE.slice(0, 40), PUZZLE.replaceAll(".", "z")])
    expect(statuses(`${PUZZLE}\n${line}\n${OTHER}`), line).toEqual(["read", "invalid", "read"]);
  expect(statuses(`${GRID}\n\n${GRID.slice(10)}\n\n${gridOf(OTHER)}`)).toEqual(["read", "invalid", "read"]);
});

test("a killer's map is refused by name", () => {
  const symbols = Array.from({ length: 81 }, (_, at) => Math.floor(at / 3));
  const letters = gridOf(symbols.map((cage) => (cage + 9).toString(36)).join(""));
  const numbers = symbols.join(" ").replace(/((\d+ ){9})/g, "$1\n");
  for (const text of [
    `${GRID}\n\n${letters}\na=12 b=7`,
    `${GRID}\n\n${numbers}`,
    `${PUZZLE} ${letters.replaceAll("\n", "")}`,
  ])
    expect(texts(text), text).toEqual([expect.stringContaining("killer")]);
});

test("lines that are much alike are no map", () => {
  expect(texts(`3x3k:zzzc,${"a__".repeat(27)},3a`)).not.toEqual([expect.stringContaining("marked squares")]);
  const moves = ["E450023", "E480123", "E490223", "E510323", "E290023", "E380123", "E390123"];
  expect(texts([GRID, ...moves].join("\n"))).toEqual([PUZZLE]);
  expect(texts(`${"Easy 12\n".repeat(6)}${GRID}`)).toEqual([PUZZLE]);
});

test("the setter's words and name are understood, whatever they say", () => {
  const line = `${PUZZLE}; title: Day 1; author: Killer Bee; text: Anti-knight, and r1c1 is odd`;
  expect([texts(line), texts(format(line, { to: "grid" }))]).toEqual([[line], [line]]);
});

test("what follows a puzzle counts wherever the text is cut", () => {
  const lines = fc.constantFrom(PUZZLE, OTHER, GRID, "", "rule: anti-king", "r1c1 > r1c2", "# killer", "Easy", "3 2 1");
  fc.assert(
    fc.property(fc.array(lines, { maxLength: 8 }), (parts) => {
      const [text, reader] = [parts.join("\n"), new Reader()];
      const entries = text.split(/(?<=\n)/).flatMap((piece) => reader.read(piece));
      expect([...entries, ...reader.end()]).toEqual([...parseAll(text)]);
    }),
    { seed: 22, numRuns: 300 },
  );
  expect(texts(`${PUZZLE}${"\n".repeat(500)}rule: windoku`)).not.toContain(PUZZLE);
});

test("a binary file gets one sentence, and a text's end mark makes none", () => {
  const bytes = String.fromCharCode(...Array.from({ length: 5000 }, (_, at) => (at * 37) % 251));
  for (const text of [bytes, `%PDF-1.4\n1 0 obj`, [...PUZZLE].join("\0")])
    expect(texts(text)).toEqual([expect.stringContaining("binary")]);
  expect(texts(`${PUZZLE}\n\0`)[0]).toBe(PUZZLE);
});
