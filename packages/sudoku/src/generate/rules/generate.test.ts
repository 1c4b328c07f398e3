import { expect, test } from "vitest";
import { Board, explain, format, generate, LEVELS, rate, solve, VARIANTS } from "../../index.js";
import { pieceAt } from "./shapes.js";

const SHOWN_BY = {
  killer: "cage",
  jigsaw: "regions",
  kropki: "white|black",
  xv: "[xv]:",
  "odd-even": "odd|even",
};
const indicesOf = ({ squares }, size = 9) => squares.map(({ row, column }) => row * size + column);

test.each([...VARIANTS, "killer,diagonals", "jigsaw,thermo", "all-dots,all-xv"])(
  "a %s puzzle shows its rules, needs them, and is explained to its one solution",
  (names) => {
    const rules = names.split(",");
    const puzzle = generate({ rules, seed: 1 });
    for (const rule of rules) expect(format(puzzle)).toMatch(new RegExp(`; (rule: )?(${SHOWN_BY[rule] ?? rule})`));
    expect(explain(format(puzzle))).toMatchObject({ status: "unique", solved: true });
    if (!rules.includes("jigsaw")) expect(solve(new Board(puzzle.values)).status).toBe("multiple");
  },
);

test.each(["jigsaw", "diagonals", "thermo"].flatMap((rule) => LEVELS.map((level) => [rule, level])))(
  "makes a %s puzzle that is %s",
  (rule, level) => expect(rate(generate({ rules: [rule], level, seed: 2 })).level).toBe(level),
);

test.each(["region-sum", "entropic", "modular", "zipper", "skyscraper", "x-sum"])(
  "makes a hard %s jigsaw of side 6",
  (rule) => expect(rate(generate({ rules: ["jigsaw", rule], size: 6, level: "hard", seed: 1 })).level).toBe("hard"),
);

test.each(["jigsaw", "diagonals", "anti-knight"])("the hints agree with quick reasoning on an easy %s", (rule) => {
  for (let seed = 0; seed < 20; seed++)
    expect(rate(generate({ rules: [rule], level: "easy", seed })).level).toBe("easy");
});

test.each(["medium", "hard"])("a %s killer has no givens, and small cages in one piece that cover it", (level) => {
  const puzzle = generate({ rules: ["killer"], level, seed: 3 });
  expect([String(puzzle), rate(puzzle).level]).toEqual([".".repeat(81), level]);
  const cages = puzzle.variant.clues.map((cage) => indicesOf(cage));
  const owners = puzzle.values.map((_, square) => cages.findIndex((cage) => cage.includes(square)));
  expect([cages.flat().length, owners.includes(-1)]).toEqual([81, false]);
  for (const cage of cages) expect(pieceAt(owners, cage[0], 9)).toHaveLength(cage.length);
  expect(cages.filter(({ length }) => length < 2 || length > 5).length).toBeLessThan(3);
});

test.each([4, 5, 7, 8, 11, 16])("a jigsaw of side %i has regions in one piece", (size) => {
  const puzzle = generate({ rules: ["jigsaw"], size, seed: 1 });
  expect([puzzle.size, solve(puzzle).status]).toEqual([size, "unique"]);
  for (const square of puzzle.values.keys()) expect(pieceAt(puzzle.variant.regions, square, size)).toHaveLength(size);
});

test.each([1, 2, 3])("lines share no square, and do not cross (seed %i)", (seed) => {
  const lines = generate({ rules: ["thermo", "arrow", "whisper"], seed }).variant.clues.map(({ squares }) => squares);
  const points = lines.flatMap((line) =>
    line.flatMap((square, at) =>
      [square, ...line.slice(at + 1, at + 2)].map(({ row, column }) => `${row + square.row} ${column + square.column}`),
    ),
  );
  expect(new Set(points).size).toBe(points.length);
});

test("givens keep a symmetry", () => {
  const given = generate({ rules: ["diagonals"], level: "hard", symmetry: "rotational", seed: 1 }).values.map(Boolean);
  expect(given.toReversed()).toEqual(given);
});

test("a seed gives one puzzle, in whatever order the rules come, and no rules give a classic one", () => {
  const textOf = (rules, seed) => format(generate({ rules, seed }));
  expect(textOf(["killer", "jigsaw"], 1)).toBe(textOf(["jigsaw", "killer"], 1));
  expect(textOf(["killer"], 1)).not.toBe(textOf(["killer"], 2));
  expect(generate({ rules: [], seed: 1 })).toEqual(generate({ seed: 1 }));
});

test.each([
  [
    { rules: ["killer"], size: 6 },
    "....................................; cage 14: r1c1 r2c1 r3c1 r4c1; cage 6: r1c2 r1c3 r1c4; cage 9: r1c5 r1c6; cage 9: r2c2 r2c3; cage 8: r2c4 r2c5; cage 7: r2c6 r3c6; cage 8: r3c2 r3c3; cage 3: r3c4 r3c5; cage 7: r4c2 r5c2; cage 7: r4c3 r4c4; cage 7: r4c5 r4c6; cage 11: r5c1 r6c1 r6c2; cage 9: r5c3 r6c3; cage 5: r5c4 r6c4; cage 5: r5c5 r5c6; cage 11: r6c5 r6c6",
  ],
  [
    { rules: ["diagonals"], level: "easy", symmetry: "rotational" },
    "9...6.1.....3...5.8....96..1.....46..6.4.7.2..32.....8..49....5.9...1.....7.4...3; rule: diagonals",
  ],
  [{ rules: ["jigsaw"], size: 5 }, "...5.3.52....1.21........; regions: ABCCCABDDCABDECABDEEABDEE"],
  [
    { rules: ["thermo"], size: 6 },
    "......3.......................2.....; thermo: r1c3 r2c3 r2c2 r1c1; thermo: r5c2 r4c3 r3c3 r2c4; thermo: r4c6 r4c5 r4c4 r5c3; thermo: r6c4 r6c3 r6c2 r5c1; thermo: r2c6 r1c6 r1c5; thermo: r3c5 r2c5 r1c4",
  ],
])("seed 1 always gives the same puzzle for %j", (options, text) =>
  expect(format(generate({ ...options, seed: 1 }))).toBe(text),
);

test.each([
  [{ rules: ["camel"] }, /camel/],
  [{ rules: ["entropic"], size: 4 }, /3 divides/],
  [{ rules: "killer" }, /array/],
  [{ rules: ["killer"], size: 7 }, /Only a jigsaw/],
  [{ rules: ["jigsaw"], size: 17 }, /4 to 16/],
  [{ rules: ["windoku"], size: 6 }, /9x9/],
  [{ rules: ["all-white", "non-consecutive"] }, /no mark to show/],
  [{ rules: ["anti-king"], size: 4 }, /there is no 4x4 anti-king grid/],
  [{ rules: ["diagonals"], size: 4, level: "diabolical" }, /found no .* in [\d,]+ tries/],
  [{ rules: ["killer"], shouldStop: () => true }, /stopped/],
])("refuses %o", (options, message) => expect(() => generate({ seed: 1, ...options })).toThrow(message));
