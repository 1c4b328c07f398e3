// A first draft: a solution, and clues laid on it.
import type { Random } from "@puzzlestack/stack/puzzle";
import { bitOf } from "../../model/digits.js";
import { SudokuError } from "../../model/error.js";
import { buildGrid, gridOf } from "../../model/grid.js";
import { range } from "../../model/rules/rule.js";
import type { Clue } from "../../model/variant.js";
import { checkVariant } from "../../model/variant-faults.js";
import { gridFor } from "../../model/variant-grid.js";
import { search } from "../../solve/search.js";
import type { Canvas } from "./canvas.js";
import { cut, USUAL_CAGES } from "./cut.js";
import { Deducer } from "./deducer.js";
import type { Draft } from "./draft.js";
import { fill } from "./fill.js";
import { layClues } from "./lay.js";
import { blocks, reshape } from "./regions.js";
import type { Request } from "./request.js";

/** The guesses, for each square, that count as one try. */
const GUESSES = 4;

export class Sketcher {
  readonly #request: Request;
  readonly #random: Random;
  readonly #frame: Draft["frame"];
  /** For the rules that a solution must be drawn to obey. The others are met by laying clues. */
  readonly #ruled: Deducer;
  readonly #unruled: Deducer;

  constructor(request: Request, random: Random) {
    const { size, isJigsaw, rules, layers } = request;
    this.#request = request;
    this.#random = random;
    this.#frame = checkVariant({ rules, clues: [] }, size);
    const binding = rules.filter((rule) => !layers.some(({ name }) => name === rule));
    this.#ruled = new Deducer(
      gridFor(size, { regions: isJigsaw ? blocks(size) : undefined, rules: binding, clues: [] }),
    );
    // Without its regions, a jigsaw has only rows and columns.
    const rows = range(size * size).map((square) => Math.floor(square / size));
    this.#unruled = new Deducer(isJigsaw ? buildGrid(size, rows, []) : gridOf(size));
  }

  /** Short runs of guesses escape bad starts, and ever longer ones between them get to the end of strict rules. */
  #solution(spend: () => void): number[] {
    const deducer = this.#ruled;
    for (let run = 1; ; run++) {
      const tries = run & -run;
      for (let spent = 0; spent < tries; spent++) spend();
      const solution = fill(deducer, deducer.start(), this.#random, tries * GUESSES * deducer.grid.area);
      if (typeof solution !== "string") return solution;
      if (solution === "unknown") continue;
      const { isJigsaw, description } = this.#request;
      const verdict = isJigsaw ? "found no" : "there is no";
      throw new SudokuError("not-found", `${verdict} ${description} grid. Try fewer rules or a larger size.`);
    }
  }

  /** A draft without givens, unless the solution that was drawn does not suit the rules. */
  sketch(spend: () => void): { canvas: Canvas; draft: Draft } | undefined {
    const { size, isJigsaw, isKiller, layers } = this.#request;
    const [solution, random] = [this.#solution(spend), this.#random];
    const boxes = this.#ruled.grid.unitsOf.map((units) => units[0]);
    const regions = isJigsaw ? reshape(boxes, solution, random) : boxes;
    if (!regions) return undefined;
    const share = 1 / (layers.length + Number(isKiller)) ** 0.75;
    const canvas = { size, solution, regions, random, share, taken: new Set<number>() };
    const cages = isKiller ? cut(canvas, [...solution.keys()], USUAL_CAGES) : [];
    const laid = layers.map(({ name, layout }) => layClues(canvas, name, layout));
    if (laid.some((clues) => clues.length === 0)) return undefined;
    // Where every mark is given, none may be left out later.
    const cluesOf = (isFixed: boolean): Clue[] =>
      laid.filter((_, index) => (layers[index].layout.as === "every-mark") === isFixed).flat();
    const fixed = cluesOf(true);
    const frame =
      isJigsaw || fixed.length > 0
        ? checkVariant({ ...this.#frame, ...(isJigsaw && { regions }), clues: fixed }, size)
        : this.#frame;
    const clues = cluesOf(false);
    return { canvas, draft: { frame, clues, cages, givens: [] } };
  }

  /** Whether the givens alone are seen to allow another solution. */
  needsRules(values: readonly number[], solution: readonly number[]): boolean {
    if (!values.some(Boolean)) return true;
    const { grid } = this.#unruled;
    // The search is quicker, but on a large, sparse grid it knows no bound.
    if (grid.size <= 9)
      return (
        search(
          grid,
          values.map((digit) => (digit ? bitOf(digit) : grid.allDigits)),
          2,
        ).count > 1
      );
    const masks = this.#unruled.start();
    const givens = range(values.length).filter((square) => values[square]);
    this.#unruled.assume(masks, givens, values);
    const other = fill(this.#unruled, masks, this.#random, 4 * GUESSES * values.length);
    return typeof other !== "string" && other.some((digit, square) => digit !== solution[square]);
  }
}
