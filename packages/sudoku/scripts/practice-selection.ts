// When a technique is the next useful step, and the best positions found so far for each.
import { pack } from "../src/generate/practice/packing.js";
import type { Board } from "../src/model/board.js";
import { nextStep } from "../src/solve/techniques/next-step.js";
import type { Position } from "../src/solve/techniques/position.js";
import type { Step } from "../src/solve/techniques/step.js";
import { ALL_TECHNIQUES, baseRating, type Technique } from "../src/solve/techniques/table.js";

/** The basics are the singles, locked candidates, pairs, triples, X-Wing and swordfish. This is the last of them. */
const LAST_BASIC = "hidden triple";

const rankOf = (technique: Technique): number => ALL_TECHNIQUES.indexOf(technique);

/** The easiest step of a position, if it is a basic one. */
export function basicStep(position: Position): Step | undefined {
  const step = nextStep(position, baseRating(LAST_BASIC));
  return step && step.technique !== "skyscraper" ? step : undefined;
}

/** A technique is useful unless an easier, basic one applies. `basic` is the position's `basicStep`. */
export const isUseful = (technique: Technique, basic: Step | undefined): boolean =>
  !basic || rankOf(basic.technique) >= rankOf(technique);

export const KEPT = 5;

interface Kept {
  readonly packed: string;
  readonly puzzle: string;
  /** The higher, the less else there is to do in the position. */
  readonly merit: number;
}

/** Wherever direct claiming applies, so does direct pointing or a hidden single, so it is never the next step. */
const SOUGHT = ALL_TECHNIQUES.filter((name) => name !== "direct claiming");

export class Selection {
  readonly #kept = new Map<Technique, Kept[]>(SOUGHT.map((name) => [name, []]));

  count(name: Technique): number {
    return this.#kept.get(name)?.length ?? 0;
  }

  lacks(name: Technique): boolean {
    return this.#kept.has(name) && this.count(name) < KEPT;
  }

  /** A technique keeps one position of a puzzle, so that its exercises differ. */
  wants(name: Technique, puzzle: string, merit: number): boolean {
    const kept = this.#kept.get(name);
    if (!kept || kept.some((each) => each.puzzle === puzzle)) return false;
    return kept.length < KEPT || merit > kept[KEPT - 1].merit;
  }

  add(name: Technique, board: Board, merit: number): void {
    const all = [...(this.#kept.get(name) ?? []), { packed: pack(board), puzzle: String(board.givens), merit }];
    this.#kept.set(name, all.sort((one, other) => other.merit - one.merit).slice(0, KEPT));
  }

  toStock(): Record<string, string[]> {
    const found = [...this.#kept].filter(([, kept]) => kept.length > 0);
    return Object.fromEntries(found.map(([name, kept]) => [name, kept.map(({ packed }) => packed)]));
  }
}
