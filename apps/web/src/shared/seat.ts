import type { Deal, Playable, Rules } from "./rules.js";
import { HEADER, readSave, type Save } from "./saves/format.js";
import { newKey, type Stored, setCurrent } from "./saves/games.js";
import { read, write } from "./saves/storage.js";
import { Stopwatch } from "./stopwatch.js";
import { notify } from "./ui/notices.js";

/** One game, with its clock and its place in storage. */
export class Seat<G extends Playable> {
  readonly game: G;
  readonly stopwatch: Stopwatch;
  readonly facts: Pick<Save, "title" | "category" | "family" | "picture" | "assisted" | "scored">;
  key: string;
  readonly #rules: Rules<G>;
  /** What this tab last read or wrote under the key. */
  #known: string | undefined;

  constructor(
    rules: Rules<G>,
    from: Deal<G> & Partial<Pick<Save, "elapsed" | "assisted" | "scored">>,
    stored?: Stored,
  ) {
    const { game, title, category, family, picture, elapsed = 0, assisted = false, scored = false } = from;
    this.game = game;
    this.stopwatch = new Stopwatch(elapsed);
    this.facts = { title, category, family, picture, assisted, scored };
    this.key = stored?.key ?? newKey(rules.kind);
    this.#rules = rules;
    this.#known = stored?.text;
  }

  get title(): string {
    return this.#rules.editedTitle?.(this.game) ?? this.facts.title;
  }

  toJSON(): object {
    const { game, facts, stopwatch } = this;
    return {
      ...HEADER,
      kind: this.#rules.kind,
      game,
      ...facts,
      elapsed: stopwatch.elapsed,
      isWon: game.isWon,
      updated: Date.now(),
      preview: this.#rules.preview(game),
    };
  }

  /** Saves a change. If another tab has played on in this game, both go on, as two games. */
  save(): void {
    if (this.#isChangedElsewhere()) {
      this.key = newKey(this.#rules.kind);
      notify("tabs", "This game went on in another tab too. Both are kept under Saved games.");
    }
    this.#write();
    setCurrent(this.#rules.kind, this.key);
  }

  /** Saves the clock, which is not worth a second game, nor bringing back a deleted one. */
  saveTime(): void {
    if (read(this.key) === this.#known) this.#write();
  }

  #write(): void {
    this.#known = JSON.stringify(this);
    write(this.key, this.#known);
  }

  #isChangedElsewhere(): boolean {
    const stored = read(this.key);
    if (stored === undefined || stored === this.#known) return false;
    const movesIn = (text = ""): string | undefined => JSON.stringify(readSave(text).save?.game);
    return movesIn(stored) !== movesIn(this.#known);
  }
}
