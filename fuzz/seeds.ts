// What each reader's fuzzing starts from.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { generate, toPng } from "@puzzlestack/maze";

const filesIn = (folder: string, name: RegExp): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => name.test(path))
    .map((path) => readFileSync(join(folder, path), "utf8"));

/** A puzzle's examples, and every longer string in its readers' tests, so that a new format brings its own seeds. */
function textsOf(puzzle: string): string[] {
  const tests = filesIn(`packages/${puzzle}/src/formats`, /\.test\.ts$/).join("\n");
  const strings = Array.from(tests.matchAll(/"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`/g), ([literal]) =>
    literal.slice(1, -1).replace(/\\(.)/g, (_, letter: string) => ({ n: "\n", r: "\r", t: "\t" })[letter] ?? letter),
  );
  return [...filesIn(`examples/${puzzle}`, /\.txt$/), ...new Set(strings.filter(({ length }) => length > 8))];
}

const saves = (): string[] =>
  filesIn("apps/web/e2e/fixtures", /-v\d.*\.json$/).map((text) => JSON.stringify(JSON.parse(text)));

function backupOf(save: string): string {
  const { kind } = JSON.parse(save);
  const best = JSON.stringify({ version: 1, category: "a", assisted: false, elapsed: 9, moves: 9, wins: 1 });
  const entries = { [`game.${kind}.1`]: save, [`best.${kind}.a.solo`]: best, "setting.theme": '"dark"' };
  return JSON.stringify({ format: "puzzlestack-backup", version: 1, entries });
}

function pixelsAt(scale: number): Uint8Array {
  const rows = ["# #####", "#   # #", "### # #", "#     #", "##### #"];
  const widen = (row: string): number[] => [...row].flatMap((block) => Array(scale).fill(block === "#" ? 0 : 255));
  return Uint8Array.of(rows[0].length * scale, ...rows.flatMap((row) => Array(scale).fill(row).flatMap(widen)));
}

function gridOfWidth(width: number): Uint8Array {
  const isInk = (x: number, y: number): boolean => x % 5 === 0 || y % 5 === 0 || (x % 15 === 2 && y % 10 < 4);
  return Uint8Array.of(
    width,
    ...Array.from({ length: 46 * width }, (_, at) => (isInk(at % width, Math.floor(at / width)) ? 0 : 255)),
  );
}

const PUBLISHERS_PLAN = {
  language: "de",
  words: { contents: "Übersicht", "sudoku.aim": "Setze {digits} ein." },
  design: "classic",
  edition: "print",
  copyright: "© 2027\r\n\r\nAlle Rechte vorbehalten.",
  credit: false,
  pages: [{ title: "Vorwort", text: "Eins.\n\nZwei.", place: "front" }],
  font: { regular: "a.ttf", bold: "b.otf" },
  logo: "logo.png",
  cover: { blurb: "Viele Rätsel.", colour: "teal", picture: "front.jpg", stock: "cream" },
  sections: [{ kind: "sudoku" }],
};

/** By the name of a file in readers/. */
export const SEEDS: Readonly<Record<string, () => (string | Uint8Array)[]>> = {
  maze: () => textsOf("maze"),
  fifteen: () => textsOf("fifteen"),
  sudoku: () => textsOf("sudoku"),
  iss: () => [
    ...textsOf("sudoku").filter((text) => /^\..*~/.test(text)),
    ".Shape~4x4.NFA~AHFlgA~_a~R1C1~R1C2.NFA~QTRWYA~~R1C1~-~R1C3",
    ".Regex~(1%7C%5B2-4%5D)*5%7B1,2%7D~R1C1~R1C2.ContainExact~1_2~R3C1~R3C2~R3C3",
  ],
  sudokupad: () => [
    "{metadata:{t:'Ann\\'s',antiking:t,solution:1234342143122143},ce:[[,,,],[,,,{v:1}],[,{v:3},,],[,{v:1},{v:4},]],ca:[{ce:[[0,0],[0,1]],v:3,unique:t,c1:#0},{v:'rules: Odd'}],foglight:[[0,0]]}",
    '{"cells":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{"value":2},{},{}]],"regions":[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],"global":["disjoint"],"lines":[{"color":"#34BBE6","thickness":2,"wayPoints":[[0,0],[4,4]]}],"overlays":[],"puzzlestack":["x",1]}',
  ],
  answer: () => [
    ...[
      "L U R2",
      "1. left\n2. up",
      "Final answer: `5U 8L`",
      '```json\n{"path": [[1, 1], [1, 0]]}\n```',
      "r2c2 -> r2c1",
    ],
    ...[
      "#######\n#****F#\n#*#####\n#**S  #\n#######",
      "123406758\n1234567.8",
      "1234 3412 2143 4321",
      "out, cw, NE",
      "No solution.",
    ],
  ],
  png: () => [
    ...[1, 2, 3].map((rows) => toPng(generate({ rows, seed: 1 }))),
    readFileSync("packages/maze/test/shaded-way.jpg"),
  ],
  pixels: () => [1, 2, 3].map(pixelsAt),
  photo: () => [46, 47].map(gridOfWidth),
  weights: () => [...filesIn("examples/maze", /weights/), "Costs\n1,2.5,#\n3,0,1"],
  tiles: () => ["55,54,55\n17,-1,13\n54,2147483702,55", "[[54, 1, 55],\n [54, 10, 55]]"],
  scenarios: () => ["version 1\n0\ta.map\t3\t2\t0\t0\t2\t1\t2.41421\n"],
  mask: () => filesIn("examples/maze", /mask/),
  game: () => saves().map((save) => JSON.stringify(JSON.parse(save).game)),
  rows: () => [
    'Class 7b\r\nName;Puzzle;Answer\r\n"Doe; ""J""";"1 2\n0 3";\'=L\r\n;;\r\n',
    "id,puzzle\n007,1 2/0 3\n",
    '{"id":12345678901234567890,"puzzle":"1 2/0 3","answer":["L"]}\n{"puzzle":[[1,2],[0,3]]}\n',
    '[\n  {"puzzle": "1 2/0 3", "a": {"b": "\\"}"}},\n  {"puzzle": null}\n]',
  ],
  plan: () => [...filesIn("examples/book", /\.json$/), JSON.stringify(PUBLISHERS_PLAN)],
  font: () => Array.from({ length: 20 }, (_, table) => Uint8Array.of(table, 0, 5, 255)),
  save: saves,
  backup: () => saves().map(backupOf),
};
