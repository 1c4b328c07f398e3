import { readdirSync, readFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { parse } from "@puzzlestack/fifteen";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toCsvLine } from "../src/shared/rows/csv.js";
import { toJsonLine } from "../src/shared/rows/json.js";
import { layoutOf } from "../src/shared/rows/read.js";
import { fieldsOf, join } from "../src/shared/rows/row.js";
import { run, scratch } from "./run.js";

const BOARD = "1 2/0 3";
const SEEDED = { seed: 1, numRuns: 300 };

function read(text, size = text.length) {
  const reader = layoutOf(text, true, parse).createReader();
  const rows = [];
  for (let at = 0; at < text.length; at += size) rows.push(...reader.read(text.slice(at, at + size)));
  return [...rows, ...reader.end()];
}
const valuesOf = ({ fields }) => JSON.parse(toJsonLine(fields));
const outline = (rows) => rows.map((row) => [row.line, valuesOf(row).id, row.fault !== undefined]);

describe("reading", () => {
  test.each([
    [",", "\n"],
    [";", "\r\n"],
    ["\t", "\r"],
  ])("CSV parted by %j and %j, wherever it is cut", (mark, end) => {
    const lines = ["Puzzle marks||", "", "id|PUZZLE|", '007|"1 2\n0 3"|', "||", `"a|""b"""|${BOARD}|late`];
    const text = lines.join(end).replaceAll("|", mark);
    for (const size of [1, 7, 1000])
      expect(read(text, size).map(valuesOf)).toEqual([
        { id: "007", PUZZLE: "1 2\n0 3" },
        { id: `a${mark}"b"`, PUZZLE: BOARD, column_3: "late" },
      ]);
  });

  test("a stray quote, or an answer that runs over its cell, costs only its row", () => {
    const text = `id,puzzle,answer\na,${BOARD},"L\nb,${BOARD},"L"\nc,${BOARD},L,R\nd,${BOARD},"L\ne,${BOARD},L`;
    const expected = [..."abcde"].map((id, at) => [at + 2, id, "acd".includes(id)]);
    for (const size of [1, 1000]) expect(outline(read(text, size))).toEqual(expected);
  });

  test("JSON keeps every digit and every repeated name, and a broken line costs only itself", () => {
    const line = `{"id":12345678901234567890,"2":1.50,"puzzle":"${BOARD}","a":{"b":["}\\\\"]}}\n`;
    const [first, broken, last] = read(`${line}{"puzzle":"1\n\n{"a":1,"a":2}`, 5);
    expect(toJsonLine(first.fields)).toBe(line);
    expect([broken.fault.line, valuesOf(broken)]).toEqual([2, { unread: '{"puzzle":"1' }]);
    expect([last.line, valuesOf(last)]).toEqual([4, { a: 1, a_2: 2 }]);
  });

  test.each(["\n", "\r\n"])("JSON lines may have comments and a fence, with %j", (end) => {
    const text = ["```jsonl", "// Class 7b", `{"id":1,"puzzle":"${BOARD}"}`, "```"].join(end);
    expect(outline(read(text, 4))).toEqual([[3, 1, false]]);
  });

  test("an array gives its objects, however it is laid out", () => {
    const row = fc.record({ puzzle: fc.string(), more: fc.jsonValue({ maxDepth: 2 }) });
    const property = fc.property(fc.array(row, { minLength: 1 }), fc.nat(2), (rows, indent) => {
      const text = JSON.stringify(rows, null, indent);
      expect(read(text, 3).map(valuesOf)).toEqual(JSON.parse(text));
    });
    fc.assert(property, SEEDED);
  });

  test.each([
    ["a title", "Puzzle\n1 2 3 0\n4 5 6 7"],
    ["a column of numbers", `Puzzle,Board,Answer\n1,${BOARD},L`],
    ["a saved game", `{"game":{"puzzle":"${BOARD}"}}`],
  ])("%s is no header", (_, text) => expect(layoutOf(text, true, parse)).toBe("none"));

  test("two answers in a row are refused", () =>
    expect(() => read(`puzzle,answer,Answer\n${BOARD},L,R`)).toThrow(/two columns are named answer/));
});

test("no cell that is written is a formula, and each reads back the same", () => {
  const cell = fc.string({ unit: fc.constantFrom(..."=+-@'\",;\t\r\n 1a") });
  const property = fc.property(cell, cell, fc.constantFrom(",", ";", "\t"), (a, b, mark) => {
    const line = toCsvLine([a, BOARD, b], mark);
    expect(line).not.toMatch(/^"?([=+@]|-\D)/);
    expect(read(toCsvLine(["a", "puzzle", "b"], mark) + line).map(valuesOf)).toEqual([{ a, puzzle: BOARD, b }]);
  });
  fc.assert(property, SEEDED);
});

test("a verb's field takes its name, and only a different value is kept beside it", () => {
  const own = fieldsOf({ same: "4", empty: "", other: 1, old_other: 0, stale: "x" });
  const moved = [];
  const fields = join(own, fieldsOf({ same: 4, empty: 5, other: 2 }), ["stale"], (name) => moved.push(name));
  expect(valuesOf({ fields })).toEqual({ same: 4, empty: 5, other: 2, old_other: 0, old_other_2: 1, old_stale: "x" });
  expect(moved).toEqual(["other", "stale"]);
});

test.each(["maze generate --rows 4 --grid hex", "fifteen generate --size 3x3", "sudoku generate --size 4"])(
  "a row of %s says how to make it again",
  (command) => {
    const row = run(`${command} --count 3 --seed 5 --json`).json()[2];
    expect(run(`${command} --count 3 --seed 5`).stdout.trimEnd().endsWith(row.puzzle)).toBe(true);
    expect(run(row.command.split(" ").slice(1)).json()).toEqual([row]);
  },
);

test("each board has its row's goal, and a bad row keeps its place and columns", () => {
  const text = `\uFEFFid;Puzzle\r\n01;${BOARD}\r\n02;1 1/0 3\r\n03;"goal: 0 2/1 3\n${BOARD}"\r\n`;
  const result = run("fifteen solve --json", Buffer.from(text, "utf16le"));
  expect(result.json().map(({ id, status, solution }) => [id, solution ?? status])).toEqual([
    ["01", "L"],
    ["02", "invalid"],
    ["03", "D"],
  ]);
  expect([result.status, result.stderr]).toEqual([2, expect.stringContaining("<stdin>:3:1")]);
});

test("a sudoku is refused if another column names a rule that it lacks", () => {
  const rows = ["", "anti-knight", "cage 3: r1c1 r9c9"].map((rules) => `Knight,1${".".repeat(15)},${rules}`);
  const answers = run("sudoku solve --json", `name,puzzle,rules\n${rows.join("\n")}`).json();
  expect(answers.map(({ status }) => status)).toEqual(["multiple", "invalid", "invalid"]);
  const fields = [{ diagonal: true }, { regions: [[0, 0, 1]] }, { diagonal: false, solved: true, region: "Kent" }];
  const lines = fields.map((more) => JSON.stringify({ puzzle: ".".repeat(16), ...more }));
  expect(run("sudoku count", lines.join("\n")).lines).toEqual(["invalid", "invalid", "288"]);
});

test("a sudoku's fields may have cells of their own, which a program is given too", () => {
  const puzzles = ["", ";cage 3: r1c1 r1c2", ";cage 3: r1c1 r1c2;rule: diagonals"].map((more) => ".".repeat(16) + more);
  const table = `puzzle;rules\n${puzzles.join("\n")}`;
  expect(run("sudoku count", `${table}\n${puzzles[1]};rule: odd`).lines).toEqual(["288", "48", "8", "invalid"]);
  const given = run("sudoku check --run cat --json", table).json();
  expect(given.map(({ answer }) => answer.split(";").length)).toEqual([1, 2, 3]);
});

test.each([
  ["Anti-knight sudokus\nid,puzzle\n1,@\n# Week 2\n2,@", ["invalid", "invalid"]],
  ["Class 7b\nid,puzzle\n1,@\n# killer\n# Week 2\n2,@\n# Week 3\n3,@", ["288", "invalid", "288"]],
  ['{"puzzle":"@"}\n# anti-knight\n{"puzzle":"@"}', ["288", "invalid"]],
])("a sudoku is refused if a title or remark names a rule that it lacks: %j", (text, counts) =>
  expect(run("sudoku count", text.replaceAll("@", ".".repeat(16))).lines).toEqual(counts),
);

test.each([
  ['{"puzzle":"@"}\n# anti-knight', 2],
  ["id,puzzle\n1,@\n# Killer sudoku\n", 2],
  ["id,puzzle\n1,@\n# The end\n", 0],
])("a remark below the last row is heeded too: %j", (text, status) => {
  const stderr = status ? expect.stringContaining("changes the rules") : "";
  expect(run("sudoku count", text.replaceAll("@", ".".repeat(16)))).toMatchObject({ status, stderr });
});

test("the same moves are replayed on each row, towards its own goal", () => {
  const rows = [BOARD, "0 2/1 3", "goal: 0 2/1 3\n1 2/0 3", "1 1/0 3"].map((puzzle, id) => ({ id, puzzle }));
  const replayed = run("fifteen replay --moves L --json", rows.map((row) => JSON.stringify(row)).join("\n")).json();
  expect(replayed.map(({ id, status }) => `${id} ${status}`)).toEqual([
    "0 solved",
    "1 unsolved",
    "2 unsolved",
    "3 invalid",
  ]);
  const shown = (input) => run("fifteen replay --moves L --boards", input).stdout;
  expect(shown(JSON.stringify(rows[0]))).toBe(shown(BOARD));
});

test("mazes pass in batches, through CSV and into pictures", () => {
  const [made, csv] = [run("maze generate --rows 3 --count 3 --seed 1").stdout, joinPath(scratch, "drawn.csv")];
  const drawings = run("maze convert --to drawing", made).stdout;
  expect(run(["maze", "show", "-o", csv], drawings).status).toBe(0);
  expect(readFileSync(csv, "utf8")).toMatch(/^\uFEFFpuzzle,drawing\r\n"'\+-/);
  const summaries = run("maze solve --summary", made).lines;
  expect([summaries.length, run(["maze", "solve", csv, "--summary"]).lines]).toEqual([3, summaries]);
  run(["maze", "show", csv, "-o", joinPath(scratch, "each.svg")]);
  expect(readdirSync(scratch).filter((name) => name.startsWith("each"))).toHaveLength(3);
});
