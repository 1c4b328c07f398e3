import type { Entry } from "../entry.js";
import { ruleNamedIn } from "./other-rules.js";
import { EntryQueue } from "./programs/grids.js";

/**
 * Queues the entries, and puts a rule's refusal in place of each puzzle that it may belong to. A rule on a line of
 * its own covers the puzzles below, up to the next title, and the one above unless it plainly heads the next.
 */
export class RuleScope {
  #entries: Entry[] = [];
  readonly #games = new EntryQueue();
  #mayHoldGame = false;
  /** The line of the last puzzle, or 0. */
  #lastPuzzle = 0;
  #isAfterGap = false;
  #rule: Entry | undefined;
  /** The lines that name it. A puzzle that has all their rules is not refused. */
  #words = "";
  /** Whether the rule has met no puzzle below it yet, and whether it has been told at all. */
  #isFresh = false;
  #isTold = false;
  /** A rule in the file's heading covers every puzzle. */
  #isForAll = false;

  puzzle(entry: Entry): void {
    this.#releaseGame();
    this.#entries.push(this.#checked(entry));
  }

  /** Puzzles straight below another. */
  puzzles(run: readonly Entry[]): void {
    if (this.#rule || this.#mayHoldGame) for (const entry of run) this.puzzle(entry);
    else for (const entry of run) this.#entries.push(entry);
    this.#lastPuzzle = run.at(-1)?.line ?? this.#lastPuzzle;
  }

  grid(entry: Entry, isSavedGame: boolean): void {
    this.#games.pushGrid(this.#checked(entry), isSavedGame);
    this.#entries.push(...this.#games.drain());
    this.#mayHoldGame = true;
  }

  /** A fault that is no puzzle. */
  fault(entry: Entry): void {
    this.#releaseGame();
    this.#entries.push(entry);
  }

  rule(refusal: Entry, words: string): void {
    this.#words = `${this.#isFresh || this.#isForAll ? this.#words.slice(0, 2000) : ""}\n${words}`;
    if (this.#isFresh) return;
    this.#rule = refusal;
    this.#isFresh = true;
    this.#isTold = false;
    if (!this.#isAfterGap) this.#refuseAbove();
  }

  gap(): void {
    this.#isAfterGap = true;
    if (!this.#isFresh) return;
    if (this.#lastPuzzle) this.#refuseAbove();
    else this.#isForAll = true;
  }

  title(): void {
    if (!this.#isFresh && !this.#isForAll) this.#rule = undefined;
    this.gap();
  }

  end(): void {
    this.#releaseGame();
    if (!this.#isFresh) return;
    this.#refuseAbove();
    if (this.#rule && !this.#isTold) this.#entries.push(this.#rule);
  }

  /** The last entry can be kept back while the line below it is still arriving. */
  drain(keepsLast: boolean): Entry[] {
    const entries = this.#entries;
    this.#entries = keepsLast ? entries.splice(-1) : [];
    return entries;
  }

  #checked(entry: Entry): Entry {
    this.#lastPuzzle = entry.line;
    this.#isAfterGap = this.#isFresh = false;
    this.#isTold = true;
    return this.#rule && !this.#standsAlone(entry) ? { ...this.#rule, line: entry.line } : entry;
  }

  #standsAlone(entry: Entry): boolean {
    // A clash may come of the rule that is lacking; a faulty clue is best told as it is.
    if (entry.status === "invalid") return entry.fault?.code !== "clash";
    return entry.text.includes(";") && !this.#words.split("\n").some((words) => ruleNamedIn(words, entry.text));
  }

  #releaseGame(): void {
    if (!this.#mayHoldGame) return;
    this.#games.release();
    this.#entries.push(...this.#games.drain());
    this.#mayHoldGame = false;
  }

  /** A puzzle that has been handed out is followed by the refusal instead. */
  #refuseAbove(): void {
    if (!this.#rule || !this.#lastPuzzle || this.#isTold) return;
    this.#releaseGame();
    const at = this.#entries.findLastIndex(({ line }) => line <= this.#lastPuzzle);
    if (at >= 0 && this.#standsAlone(this.#entries[at])) return;
    if (at >= 0) this.#entries[at] = { ...this.#rule, line: this.#entries[at].line };
    else this.#entries.push(this.#rule);
    this.#isTold = true;
  }
}
