// What a teacher is told of each mark, and of a whole class.
import type { Verdict } from "@puzzlestack/stack/puzzle";
import { grouped, plural } from "../output.js";

/** A puzzle's mark, or that of a program which gave no answer. */
export interface Mark {
  readonly verdict: Verdict | "failed";
  readonly reason: string;
  readonly move?: number;
  readonly moves?: number;
  readonly fewest?: number;
  readonly cost?: number;
  readonly leastCost?: number;
  readonly squares?: readonly { readonly row: number; readonly column: number }[];
}

/** The verdicts in the order that they are told. */
const VERDICTS = ["right", "wrong", "incomplete", "unreadable", "failed"] as const;
const MOST_LISTED = 10;

/** A name or an answer is someone else's text, which must not steer the terminal or begin a line of its own. */
export const tell = (label: string | undefined, { verdict, reason }: Mark): string =>
  `${label === undefined ? "" : `${label}: `}${verdict}. ${reason}`.replace(
    /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu,
    "?",
  );

export class Summary {
  readonly #counts = new Map<Mark["verdict"], number>();
  readonly #faults: string[] = [];
  #marked = 0;
  #unmarked = 0;
  /** The right answers that are known to be as good as any, and those that are known not to be. */
  #best = 0;
  #longer = 0;

  get #notRight(): number {
    return this.#marked - (this.#counts.get("right") ?? 0);
  }

  add(mark: Mark, label: () => string): void {
    this.#marked++;
    this.#counts.set(mark.verdict, (this.#counts.get(mark.verdict) ?? 0) + 1);
    if (mark.verdict !== "right") {
      if (this.#faults.length < MOST_LISTED) this.#faults.push(tell(label(), mark));
      return;
    }
    const [taken, least] = mark.cost === undefined ? [mark.moves, mark.fewest] : [mark.cost, mark.leastCost];
    if (taken === undefined || least === undefined) return;
    if (taken > least) this.#longer++;
    else this.#best++;
  }

  /** Counts a row whose puzzle, or whose cells, could not be read. */
  addUnmarked(): void {
    this.#unmarked++;
  }

  /** The first answers that are not right, for when the marks themselves go elsewhere. */
  faults(): string[] {
    const more = this.#notRight - this.#faults.length;
    return more > 0 ? [...this.#faults, `… and ${grouped(more)} more that are not right.`] : this.#faults;
  }

  totals(): string[] {
    const counts = VERDICTS.flatMap((verdict) => {
      const count = this.#counts.get(verdict) ?? 0;
      if (verdict === "right") return `${grouped(count)} right (${Math.floor((100 * count) / this.#marked)}%)`;
      return count > 0 ? `${grouped(count)} ${verdict}` : [];
    });
    const compared = this.#best + this.#longer;
    return [
      this.#marked > 0 && `${plural(this.#marked, "answer")}: ${counts.join(", ")}.`,
      compared > 0 && `Optimal: ${grouped(this.#best)} of ${plural(compared, "right way")}.`,
      this.#unmarked > 0 && `${plural(this.#unmarked, "row")} could not be read or marked.`,
    ].filter((line) => line !== false);
  }
}
