// Refills the practice stock from generated puzzles. From the root: npm run practice-stock [SECONDS] [SEED]
import { writeFile } from "node:fs/promises";
import { createRandom } from "@puzzlestack/stack/puzzle";
import { generateMany } from "../src/generate/generate.js";
import { unpack } from "../src/generate/practice/packing.js";
import { STOCK } from "../src/generate/practice/stock.js";
import { Board } from "../src/model/board.js";
import { bitOf, digitsOf } from "../src/model/digits.js";
import { SudokuError } from "../src/model/error.js";
import { gridOf } from "../src/model/grid.js";
import { search } from "../src/solve/search.js";
import type { Method } from "../src/solve/techniques/finders.js";
import { allMethods } from "../src/solve/techniques/methods.js";
import { nextStep } from "../src/solve/techniques/next-step.js";
import { Position } from "../src/solve/techniques/position.js";
import { candidatesIn, type Step } from "../src/solve/techniques/step.js";
import { ALL_TECHNIQUES } from "../src/solve/techniques/table.js";
import { basicStep, isUseful, KEPT, Selection } from "./practice-selection.js";

const [seconds = "60", seed = "1"] = process.argv.slice(2);
const grid = gridOf(9);
const SQUARES = Array.from({ length: grid.area }, (_, square) => square);
const random = createRandom(seed, SudokuError);
const selection = new Selection();

/** Harder steps take too long to find for an exercise. */
const HARDEST = 9;
/** Up to this rating no step is a forcing chain, and solving is quick. */
const UNFORCED = 7.4;
/** A technique with enough positions is tried again only where the easiest step is rated within so much of it. */
const NEAR = 1;
const DETOURS = 8;
/** A detour ends after so many placements, as rare patterns need room. */
const DETOUR_PLACEMENTS = 3;
/** The most of the time so far that one finder may take, while it is short of positions and once it only betters them. */
const SHARES = { short: 0.08, full: 0.008 };

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const methods = allMethods(grid).filter(({ rating }) => rating < HARDEST);
const spent = new Map<Method, number>();
const start = performance.now();

const isShort = ({ techniques }: Method): boolean => techniques.some((name) => selection.lacks(name));
const mayRun = (method: Method): boolean =>
  (spent.get(method) ?? 0) <= (performance.now() - start) * SHARES[isShort(method) ? "short" : "full"];

/** Tries each finder on a position. Its `ease` is the rating of its easiest step, or 0 on a detour, as the last resort. */
function examine(position: Position, givens: Board, basic: Step | undefined, ease: number, some: Method[]): void {
  const puzzle = String(givens);
  for (const method of some) {
    const merit = Math.min(ease, method.rating);
    const wanted = new Set(
      method.techniques.filter((name) => isUseful(name, basic) && selection.wants(name, puzzle, merit)),
    );
    if (wanted.size === 0) continue;
    const before = performance.now();
    for (const { technique } of method.find(position)) {
      if (wanted.delete(technique))
        selection.add(technique, new Board(position.values, position.candidates, givens), merit);
      if (wanted.size === 0) break;
    }
    spent.set(method, (spent.get(method) ?? 0) + performance.now() - before);
  }
}

const silently = (board: Board): Position => Object.assign(new Position(board, true), { isSilent: true });

/** Solves by the easiest steps, and gives the first position in which the basics run out. */
function follow(givens: Board): Board | undefined {
  const ceiling = methods.some((method) => method.kind === "forcing" && isShort(method)) ? HARDEST : UNFORCED;
  let stuck: Board | undefined;
  for (const position = silently(givens); !position.isFull; ) {
    const basic = basicStep(position);
    if (!basic) stuck ??= new Board(position.values, position.candidates);
    const step = basic ?? nextStep(position, ceiling);
    const ease = step?.rating ?? HARDEST;
    const isWorthTrying = (method: Method): boolean =>
      (step && method.techniques.includes(step.technique)) ||
      (mayRun(method) && (isShort(method) || method.rating - ease <= NEAR));
    examine(position, givens, basic, ease, methods.filter(isWorthTrying));
    if (!step) break;
    position.apply(step);
  }
  return stuck;
}

const most = <T>(all: readonly T[], size: (one: T) => number): T =>
  all.reduce((best, one) => (size(one) > size(best) ? one : best));

/** Where a detour removes candidates: large fish need a digit with many places, and quads a unit with many empty squares. */
const FOCUSES: readonly ((position: Position) => [squares: readonly number[], digits: number])[] = [
  () => [SQUARES, grid.allDigits],
  (position) => [
    SQUARES,
    most(digitsOf(grid.allDigits).map(bitOf), (bit) => candidatesIn(position, SQUARES, bit).length),
  ],
  (position) => [most(grid.units, ({ squares }) => position.emptyOf(squares).length).squares, grid.allDigits],
];

/** Rare patterns need many tries: wherever the basics run out, this removes a false candidate at random. */
function detour(givens: Board, stuck: Board, solution: string): void {
  const position = silently(stuck);
  const rare = methods.filter(isShort);
  const [squares, digits] = FOCUSES[random(FOCUSES.length)](position);
  while (rare.length > 0) {
    const basic = basicStep(position);
    if (!basic) examine(position, givens, basic, 0, rare.filter(mayRun));
    const untrue = candidatesIn(position, squares, digits).filter(
      ({ row, column, digit }) => Number(solution[row * 9 + column]) !== digit,
    );
    if (untrue.length === 0 || position.emptyCount < stuck.values.filter((digit) => !digit).length - DETOUR_PLACEMENTS)
      break;
    position.apply(basic ?? { placements: [], eliminations: [untrue[random(untrue.length)]] });
  }
}

// What is in stock stays, if it still works, until a better position is found.
for (const [name, packed] of ALL_TECHNIQUES.flatMap((name) =>
  (STOCK[name] ?? []).map((each) => [name, each] as const),
)) {
  const board = unpack(packed);
  const position = silently(board);
  const own = methods
    .filter(({ techniques }) => techniques.includes(name))
    .map((method) => ({ ...method, techniques: [name] }));
  examine(position, board.givens ?? board, basicStep(position), nextStep(position, UNFORCED)?.rating ?? HARDEST, own);
}

let puzzles = 0;
for (const givens of generateMany({ seed })) {
  if (cpuSeconds() > Number(seconds)) break;
  puzzles++;
  const stuck = follow(givens);
  const solution = stuck && search(grid, givens.masks(), 1, () => {}).solution;
  for (let round = 0; stuck && solution && round < DETOURS; round++) detour(givens, stuck, solution);
}

await writeFile(
  new URL("../src/generate/practice/stock.ts", import.meta.url),
  `// Written by scripts/fill-practice.ts from our own generator's puzzles. packing.ts says how to read a position.
import type { Technique } from "../../solve/techniques/table.js";

export const STOCK: { readonly [Name in Technique]?: readonly string[] } = ${JSON.stringify(selection.toStock(), null, 2)};
`,
);
const short = ALL_TECHNIQUES.filter((name) => selection.lacks(name)).map(
  (name) => `${name} (${selection.count(name)})`,
);
console.log(`Searched ${puzzles} puzzles. Short of ${KEPT} positions: ${short.join(", ") || "none"}.`);
