import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { analyse, canonical, explain, generate, generateMany, rate, SudokuError } from "../../index.js";
import { Budget } from "./budget.js";
import { orderOf } from "./order.js";
import { readPattern } from "./pattern.js";

const PATTERN = "x.x.x...x.x.....x...x...x.....x.x...x...x...x...x.x.....x...x...x.....x.x...x...x";
const ROWS = PATTERN.match(/.{9}/g);
const shapeOf = (board) => board.values.map((digit) => (digit ? "x" : ".")).join("");
const read = (text) =>
  readPattern(text)
    .map((isGiven) => (isGiven ? "x" : "."))
    .join("");

describe("givens to order", () => {
  it.each([
    { clues: 21 },
    { clues: 24 },
    { clues: 50 },
    { clues: 80 },
    { clues: 23, symmetry: "rotational" },
    { clues: 24, symmetry: "mirror", minimal: true },
    { clues: 28, minimal: true },
    { symmetry: "diagonal", minimal: true },
  ])("makes %o", (order) => {
    expect(analyse(generate({ ...order, seed: 1 }))).toMatchObject({ status: "unique", ...order });
  });

  it.each([
    [4, 4],
    [6, 9],
    [12, 52],
  ])("makes size %i with %i clues", (size, clues) => {
    const puzzle = generate({ size, clues, seed: 1 });
    expect([puzzle.size, analyse(puzzle)]).toMatchObject([size, { status: "unique", clues }]);
  });

  it.each([
    [23, "easy"],
    [30, "medium"],
    [36, "hard"],
  ])("makes %i clues at the level %s", (clues, level) => {
    const puzzle = generate({ clues, level, seed: 1 });
    expect([analyse(puzzle).clues, rate(puzzle).level]).toEqual([clues, level]);
  });

  it("needs the technique that is asked for", () => {
    const { steps } = explain(generate({ clues: 28, technique: "naked pair", seed: 1 }));
    expect(steps.map(({ technique }) => technique)).toContain("naked pair");
  });

  it("fills a pattern, which sets the size", () => {
    for (const pattern of [PATTERN, "x....x....x...xx"]) {
      const puzzle = generate({ pattern, seed: 1 });
      expect([shapeOf(puzzle), analyse(puzzle).status]).toEqual([pattern, "unique"]);
    }
  });

  it("keeps rules, and needs them", () => {
    const puzzle = generate({ rules: ["diagonals"], clues: 20, level: "medium", seed: 1 });
    expect([puzzle.variant.rules, analyse(puzzle).clues, rate(puzzle).level]).toEqual([["diagonals"], 20, "medium"]);
    expect(analyse(puzzle.values).status).toBe("multiple");
  });

  it("gives unrelated puzzles, the same for a seed", () => {
    const forms = () => {
      const puzzles = generateMany({ clues: 24, seed: "book" });
      return Array.from({ length: 10 }, () => canonical(puzzles.next().value));
    };
    expect(new Set(forms()).size).toBe(10);
    expect(forms()).toEqual(forms());
  });

  it("leaves a seed's puzzle alone when nothing is ordered", () => {
    expect(generate({ seed: 1, minimal: false, clues: undefined }).values).toEqual(generate({ seed: 1 }).values);
  });

  it.each([
    [{ clues: 16 }, /fewest is 17/],
    [{ clues: 7, size: 6 }, /fewest is 8/],
    [{ clues: 81 }, /below 81/],
    [{ clues: "24" }, /whole number/],
    [{ minimal: "yes" }, /true or false/],
    [{ clues: 41, minimal: true }, /most is 40/],
    [{ clues: 17, symmetry: "rotational" }, /18 or more/],
    [{ clues: 11, size: 6, symmetry: "mirror" }, /even number/],
    [{ clues: 7, rules: ["diagonals"] }, /at least 8/],
    [{ minimal: true, rules: ["killer"] }, /killer/],
    [{ clues: 20, rules: ["thermo"] }, /thermo/],
    [{ pattern: ".".repeat(18) + "x".repeat(63) }, /rows 1 and 2/],
    [{ pattern: "xxxxxx.x.".repeat(9) }, /columns 7 and 9/],
    [{ pattern: PATTERN, clues: 30 }, /givens, but clues is 30/],
    [{ pattern: PATTERN, size: 6 }, /9x9/],
    [{ pattern: PATTERN, symmetry: "mirror" }, /no mirror symmetry/],
    [{ clues: 80, level: "diabolical" }, /diabolical has 80 clues. Ask for 70 or fewer/],
    [{ clues: 71, level: "medium" }, /71 clues/],
    [{ clues: 78, technique: "hidden single" }, /77 or fewer/],
    [{ clues: 246, size: 16, rating: [3, 4] }, /245 or fewer/],
    [{ clues: 78, rules: ["diagonals"] }, /needs its rules has 78 clues/],
    [{ clues: 20, size: 5, rules: ["jigsaw"], level: "hard" }, /19 or fewer/],
    [{ clues: 31, size: 6, minimal: true }, /fill a row/],
    [{ pattern: ".".repeat(9) + ".xxxxxxxx".repeat(8), level: "medium" }, /64 givens.*leaves 0 blanks/],
  ])("refuses %o before any search", (order, message) => {
    expect(() => generate({ ...order, shouldStop: () => true })).toThrow(message);
  });

  it("searches for the most givens that a difficulty can have", () => {
    expect(rate(generate({ clues: 80, level: "easy", seed: 1 })).rating).toBe(1);
    expect(rate(generate({ clues: 77, technique: "hidden single", seed: 1 })).rating).toBe(1.2);
    expect(orderOf({ clues: 70, level: "diabolical" }).clues).toBe(70);
  });

  it("reports progress, and stops when asked", () => {
    const seen = [];
    const options = { onProgress: (progress) => seen.push(progress), shouldStop: () => seen.length === 3 };
    expect(() => generate({ clues: 17, seed: 1, ...options })).toThrow(expect.objectContaining({ code: "stopped" }));
    expect(seen[2].done).toBeGreaterThan(seen[1].done);
  });

  it("names the order and the budget when that is spent", () => {
    const budget = new Budget(orderOf({ clues: 17, level: "easy" }), {});
    budget.spend(2_999_999);
    expect(() => budget.spend(1)).toThrow("found no 9x9 puzzle with 17 clues that is easy in 3,000,000 tries");
  });
});

describe("a pattern's text", () => {
  const ruled = ROWS.map((row) => row.match(/.../g).join(" | ")).toSpliced(3, 0, "----+-----+----");
  it.each([
    ["in rows with a title", `My star\r\n\r\n${ROWS.join("\r\n")}\r\n`],
    ["in capitals with spaces", ROWS.map((row) => [...row.toUpperCase()].join(" ")).join("\n")],
    ["ruled", ruled.join("\n")],
    ["of stars and dashes", ROWS.join("\n").replaceAll("x", "*").replaceAll(".", "-")],
    ["of ones and noughts", PATTERN.replaceAll("x", "1").replaceAll(".", "0")],
    ["from a spreadsheet", ROWS.map((row) => [...row].join(",").replaceAll(".", "")).join("\n")],
    [
      "from a sheet with a title",
      ["Star,,,,,,,,", ",,,,,,,,", ...ROWS.map((row) => [...row].join().replaceAll(".", ""))].join("\n"),
    ],
    ["with a separator after each cell", ROWS.join("\n").replace(/./g, "$&;").replaceAll(".", "")],
    ["with tabs", ROWS.map((row) => [...row].join("\t").replaceAll(".", "")).join("\n")],
    ["from a word processor", PATTERN.replaceAll("...", "…")],
  ])("is read %s", (_, text) => expect(read(text)).toBe(PATTERN));

  it.each([
    [PATTERN.slice(1), /has 80 squares/],
    [ROWS.with(4, "x..o....x").join("\n"), /line 5 .*"o"/],
    [ROWS.with(4, "x......x").join("\n"), /line 5 .* 8 squares/],
    [ROWS.slice(0, 4).join("\n"), /4 rows of 9/],
    ["x".repeat(20_001), /at most/],
  ])("is refused with its fault (%#)", (text, message) => expect(() => readPattern(text)).toThrow(message));

  it("is a square grid or a clear error, whatever it holds", () => {
    const texts = fc.string({ unit: fc.constantFrom(..."xx..,;-|\n\t o"), maxLength: 40, size: "max" });
    const isHandled = (text) => {
      try {
        return Number.isInteger(Math.sqrt(readPattern(text).length));
      } catch (error) {
        return error instanceof SudokuError;
      }
    };
    fc.assert(fc.property(texts, isHandled), { seed: 1, numRuns: 1000 });
  });
});
