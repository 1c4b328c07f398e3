import { expect, test } from "vitest";
import { explain, Game, generate, hint, parse, practice } from "../../index.js";
import { gridOf } from "../../model/grid.js";
import { sayUnit } from "./words.js";

const name = ({ row, column }) => `${row} ${column}`;

/** Each step of a puzzle, with the board before it. */
function walk(puzzle) {
  const game = new Game(puzzle);
  return explain(puzzle).steps.map((step) => {
    const { board } = game;
    game.move({ kind: "step", ...step });
    return { step, board };
  });
}

const subsets = (items) => items.reduce((all, item) => all.flatMap((some) => [some, [...some, item]]), [[]]);

test.each([[[]], [["jigsaw"]], [["anti-knight"]]])("a hidden single has the fewest witnesses, with %j", (rules) => {
  const singles = walk(generate({ rules, level: "easy", seed: 2 })).filter(
    ({ step }) => step.technique === "hidden single",
  );
  expect(singles.length).toBeGreaterThan(10);
  for (const { step, board } of singles) {
    const [placed] = step.placements;
    const others = board.squaresOf(step.units[0]).filter((at) => !board.at(at) && name(at) !== name(placed));
    const seenBy = (some) => new Set(some.flatMap((at) => board.peers(at).map(name)));
    const holders = board.values.flatMap((digit, at) =>
      digit === placed.digit ? { row: Math.floor(at / 9), column: at % 9 } : [],
    );
    const enough = subsets(holders).filter((some) => others.every((at) => seenBy(some).has(name(at))));
    expect(step.witnesses.length).toBe(Math.min(...enough.map(({ length }) => length)));
    expect(new Set(step.witnesses.flatMap(({ rulesOut }) => rulesOut.map(name)))).toEqual(new Set(others.map(name)));
    for (const witness of step.witnesses) {
      expect(board.at(witness)).toBe(placed.digit);
      expect(witness.rulesOut.every((at) => seenBy([witness]).has(name(at)))).toBe(true);
      for (const unit of witness.units) expect(board.squaresOf(unit).map(name)).toContain(name(witness));
    }
  }
});

test("a naked single has a witness for each other digit", () => {
  const all = walk(generate({ technique: "naked single", seed: 1 }));
  const { step } = all.find(({ step }) => step.technique === "naked single" && !step.text.includes("already"));
  expect([...step.witnesses, ...step.placements].map(({ digit }) => digit).sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
});

test("a first hint reads as a beginner would say it", () => {
  expect(hint(generate({ level: "easy", seed: 3 })).step).toMatchObject({
    where: "Look at the top left box.",
    text: "The top left box needs its 2. There is one already in column 1 and in row 1, so the 2 fits only in row 2, column 3.",
  });
});

test("a thermometer's step says what its length forces, and then what a known digit adds", () => {
  const puzzle = parse(`.......7.${".".repeat(72)}\nthermo: r1c6 r1c7 r1c8 r1c9`);
  expect(explain(puzzle).steps[0].text).toBe(
    "The thermometer from r1c6 tells us that its digits rise from the bulb. That alone means r1c6 must be at most 6, r1c7 from 2 to 7 and r1c9 at least 4. Also r1c8 is 7, so r1c6 must be at most 5, and r1c9 must be 8 or 9.",
  );
});

test("a hint on a long thermometer tells of its narrowest square, and removes all that the step does", () => {
  const puzzle = parse(`.......7.${".".repeat(72)}\nthermo: r1c5 r1c6 r1c7 r1c8 r1c9`);
  const [{ step }, [whole]] = [hint(puzzle), explain(puzzle).steps];
  expect(step.text).toBe(
    "The thermometer from r1c5 tells us that its digits rise from the bulb. That alone means r1c9 must be at least 5. Also r1c8 is 7, so r1c9 must be 8 or 9. In the same way, 3 more squares lose digits.",
  );
  expect(step.eliminations).toEqual(whole.eliminations);
});

test.each([4, 6, 9, 12, 16])("each box of a grid of %i has a name of its own", (size) => {
  const names = Array.from({ length: size }, (_, box) => sayUnit({ grid: gridOf(size) }, box));
  expect(new Set(names).size).toBe(size);
  for (const each of names)
    expect(each).toMatch(/^the (centre|(top|upper|middle|lower|bottom) .*(left|middle|right)) box$/);
});

test.each(["simple colouring", "multi-colouring", "3D Medusa"])("%s gives each candidate one colour", (technique) => {
  const [{ colours, candidates }] = practice({ technique, seed: 1 }).steps;
  expect(colours.length).toBe(technique === "multi-colouring" ? 4 : 2);
  expect(colours.flat().length).toBe(candidates.length);
  expect(colours.flat()).toEqual(expect.arrayContaining(candidates));
});
