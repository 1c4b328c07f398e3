import { checkIn, createRandom } from "@puzzlestack/stack/puzzle";
import type { Board } from "../../model/board.js";
import { SudokuError } from "../../model/error.js";
import type { Grid } from "../../model/grid.js";
import { gridFor } from "../../model/variant-grid.js";
import { RANGES } from "../../solve/levels.js";
import { type Target, targetOf } from "../difficulty.js";
import type { GenerateOptions } from "../generate.js";
import { orbitsOf } from "../symmetry.js";
import { mend, quickly, withInnies } from "./cages.js";
import { type Canvas, spotBetween } from "./canvas.js";
import { shuffled } from "./chance.js";
import { Deducer, isFull, PLACED } from "./deducer.js";
import { boardOf, type Draft } from "./draft.js";
import { requestOf } from "./request.js";
import { Scanner } from "./scanner.js";
import { Sketcher } from "./sketch.js";
import { type Job, tune } from "./tune.js";

type Orbits = readonly (readonly number[])[];

/** In random order, but for those last in which a given would hide a clue. */
function clearFirst(orbits: Orbits, { size, taken, random }: Canvas): Orbits {
  const hidden = (orbit: readonly number[]): number =>
    Number(orbit.some((square) => taken.has(spotBetween(size, square))));
  const order = shuffled(orbits, random);
  return taken.size > 0 ? order.sort((one, other) => hidden(one) - hidden(other)) : order;
}

/** Givens from which quick reasoning reaches the solution, with none to spare. Earlier orbits are preferred. */
function chooseGivens(deducer: Deducer | Scanner, solution: readonly number[], orbits: Orbits): Orbits {
  const masks = deducer.start();
  const added: { orbit: readonly number[]; before: number[] }[] = [];
  for (const orbit of orbits) {
    if (orbit.every((square) => masks[square] & PLACED)) continue;
    added.push({ orbit, before: masks.slice() });
    deducer.assume(masks, orbit, solution);
  }
  // Going backwards, all that follows from the earlier givens is known already.
  const kept: (readonly number[])[] = [];
  const squares: number[] = [];
  for (const { orbit, before } of added.reverse()) {
    deducer.assume(before, squares, solution);
    if (isFull(before)) continue;
    kept.push(orbit);
    squares.push(...orbit);
  }
  return kept;
}

export const ANY_LEVEL: Target = {
  lowest: 0,
  highest: Number.POSITIVE_INFINITY,
  technique: undefined,
  description: "",
};

const triesAt = (size: number): number => (size <= 9 ? 5000 : 1500);
const isEasy = ({ highest }: Target): boolean => highest <= RANGES.easy[1];

function reasonerFor(grid: Grid, { cages }: Draft, solution: readonly number[], target: Target): Deducer | Scanner {
  if (!isEasy(target)) return new Deducer(grid, withInnies(grid, cages));
  const hasClues = cages.length > 0 || grid.constraints.some(({ kind }) => kind !== "distinct");
  return hasClues ? new Deducer(grid, cages) : new Scanner(grid, solution);
}

/** Adds givens or recuts cages, until quick reasoning solves the draft. That proves its solution to be the only one. */
function madeUnique(draft: Draft, { canvas, orbits, target }: Job): Draft | undefined {
  const { size, solution } = canvas;
  const grid = draft.clues.length > 0 ? boardOf({ ...draft, cages: [] }, solution).grid : gridFor(size, draft.frame);
  if (orbits.length > 0)
    return { ...draft, givens: chooseGivens(reasonerFor(grid, draft, solution, target), solution, orbits) };
  const cages = mend(canvas, draft.cages, quickly(grid), grid.area);
  return cages && { ...draft, cages };
}

/** The hints know all that quick reasoning does, so they are asked only where it does not settle the level. */
function finished(draft: Draft, job: Job): Board | undefined {
  const { target, canvas } = job;
  const board = boardOf(draft, canvas.solution);
  const isPlainlyEasy =
    target.lowest === 0 &&
    target.highest === RANGES.easy[1] &&
    !target.technique &&
    board.grid.constraints.length === 0;
  return target === ANY_LEVEL || isPlainlyEasy ? board : tune(draft, job);
}

export function* generateVariants(options: GenerateOptions): Generator<Board, never> {
  const { rules = [], size = 9, symmetry = "none", seed, shouldStop, onProgress } = options;
  const request = requestOf(rules, size);
  // What a small classic grid cannot need, one with rules may.
  const target = targetOf(options, 16) ?? ANY_LEVEL;
  const random = createRandom(seed, SudokuError);
  const sketcher = new Sketcher(request, random);
  const hasGivens = !request.isKiller || isEasy(target);
  const orbits = hasGivens ? orbitsOf({ size, area: size * size }, symmetry) : [];
  const total = triesAt(size);
  let done = 0;
  const spend = (): void => {
    checkIn({ shouldStop }, SudokuError);
    if (done > 0) onProgress?.({ done, total });
    if (done++ < total) return;
    const wanted = `${request.description} puzzle ${target.description}`.trim();
    const advice = "Try other rules, or another level or size.";
    throw new SudokuError("not-found", `found no ${wanted} in ${total.toLocaleString("en")} tries. ${advice}`);
  };
  for (;;) {
    const sketch = sketcher.sketch(spend);
    if (!sketch) continue;
    const job = { canvas: sketch.canvas, target, orbits: clearFirst(orbits, sketch.canvas), spend, shouldStop };
    const draft = madeUnique(sketch.draft, job);
    const puzzle = draft && finished(draft, job);
    if (!puzzle || !sketcher.needsRules(puzzle.values, sketch.canvas.solution)) continue;
    done = 0;
    yield puzzle;
  }
}
