// Answers questions about drafts on one grid, and charges each to the budget.
import { Board } from "../../model/board.js";
import { bitOf } from "../../model/digits.js";
import type { Grid } from "../../model/grid.js";
import type { Variant } from "../../model/variant.js";
import { gridFor } from "../../model/variant-grid.js";
import { redundantGivens } from "../../solve/analysis/redundant.js";
import type { Tally } from "../../solve/plain.js";
import { search } from "../../solve/search.js";
import { hardestOf, takeSteps } from "../../solve/techniques/ladder.js";
import { nextStep } from "../../solve/techniques/next-step.js";
import { Position } from "../../solve/techniques/position.js";
import { ANY_LEVEL } from "../rules/generate.js";
import { ceilingOf } from "../rules/tune.js";
import type { Budget } from "./budget.js";
import type { Order } from "./order.js";

/** What each kind of work costs, in searches of the same grid. */
const COSTS = { solution: 1 / 16, report: 1, reportWithRules: 30, move: 1 / 8, fill: 50 };
/** A search that reports in this often with no new solution is given up. No person could solve such a draft. */
const MOST_STALLS = 100;
const TOO_SLOW = Symbol("too slow");

/** The tries that a step of a rating counts as. Chains take far longer to find than singles. */
const costOfStep = (rating: number): number => (rating < 2.5 ? 1 : rating < 6 ? 20 : rating < 7.5 ? 150 : 1000);

export class Evaluator {
  readonly grid: Grid;
  readonly order: Order;
  readonly #variant: Variant | undefined;
  readonly #budget: Budget;
  /** The tries that one search counts as. Only a classic 9x9 has the fastest solver. */
  readonly #weight: number;

  constructor(order: Order, variant: Variant | undefined, budget: Budget) {
    this.grid = gridFor(order.size, variant);
    this.order = order;
    this.#variant = variant;
    this.#budget = budget;
    this.#weight = order.size === 9 && !variant ? 1 : Math.max(4, this.grid.area ** 2 / 500);
  }

  /** Pays for work that is done elsewhere. */
  charge(work: "move" | "fill"): void {
    this.#budget.spend(COSTS[work] * this.#weight);
  }

  boardOf(values: readonly number[]): Board {
    return new Board(values, undefined, undefined, this.#variant);
  }

  /** Counts solutions up to a limit. `undefined` if that takes too long. */
  tally(values: readonly number[], limit: number): Tally | undefined {
    return this.#search(this.#masksOf(values), limit);
  }

  /** How far a draft with one solution is from the order: 0 if it meets it. */
  flawsOf(values: readonly number[]): number {
    const isSolvable = (masks: readonly number[]): boolean => Boolean(this.#search(masks, 1)?.count);
    const spare = this.order.isMinimal ? redundantGivens(this.grid, values, isSolvable).length : 0;
    return spare + Math.abs(this.excessOf(values)) || Number(!this.#needsRules(values));
  }

  /** Above 0 if a draft is too hard, by the share of squares that easier steps leave empty; below 0 if too easy. */
  excessOf(values: readonly number[]): number {
    const { target } = this.order;
    if (!target && this.grid.isClassic) return 0;
    const position = new Position(this.boardOf(values), true);
    const ceiling = this.grid.isClassic ? target?.highest : ceilingOf(target ?? ANY_LEVEL);
    const steps = takeSteps(position, { shouldStop: this.#budget.shouldStop, next: () => nextStep(position, ceiling) });
    const inVain = position.isFull ? 0 : costOfStep(ceiling ?? Number.POSITIVE_INFINITY);
    this.#budget.spend(this.#weight * steps.reduce((sum, { rating }) => sum + costOfStep(rating), inVain));
    if (!position.isFull) return 1 + position.emptyCount / this.grid.size;
    if (!target) return 0;
    const lacksTechnique = target.technique && !steps.some(({ technique }) => technique === target.technique);
    const shortfall = Math.max(0, target.lowest - (hardestOf(steps)?.rating ?? 0));
    return -(2 * shortfall + (lacksTechnique ? 1 : 0));
  }

  #masksOf(values: readonly number[]): number[] {
    return values.map((digit) => (digit ? bitOf(digit) : this.grid.allDigits));
  }

  /** Whether the givens alone would leave several solutions. */
  #needsRules(values: readonly number[]): boolean {
    const { rules = [], regions } = this.#variant ?? {};
    if (rules.length === 0) return true;
    const plain = gridFor(this.grid.size, regions && { rules: [], clues: [], regions });
    return this.#search(this.#masksOf(values), 2, plain)?.count !== 1;
  }

  #search(masks: readonly number[], limit: number, grid = this.grid): Tally | undefined {
    let [found, stalls] = [0, 0];
    const onWork = (count: number): void => {
      this.#budget.spend(this.#weight * (grid.isClassic ? COSTS.report : COSTS.reportWithRules));
      [found, stalls] = [count, count > found ? 0 : stalls + 1];
      if (stalls === MOST_STALLS) throw TOO_SLOW;
    };
    try {
      const tally = search(grid, masks, limit, onWork);
      this.#budget.spend(this.#weight * (1 + COSTS.solution * tally.count));
      return tally;
    } catch (error) {
      if (error !== TOO_SLOW) throw error;
      return undefined;
    }
  }
}
