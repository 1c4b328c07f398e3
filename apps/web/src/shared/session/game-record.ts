import { FORMAT, readSave, type Save } from "../storage/format.js";
import { familyOf, newKey, type Stored, setCurrent } from "../storage/games.js";
import { askToPersist, read, write } from "../storage/storage.js";
import { notify } from "../ui/notices.js";
import type { Deal, Playable, Rules } from "./rules.js";
import { Stopwatch } from "./stopwatch.js";

type Facts = Pick<Save, "title" | "category" | "family" | "picture" | "assisted" | "scored" | "disposable">;

let lastStamp = 0;

/** The time, but never the same twice: a game and the one that replaces it are saved at once, and the later one resumes. */
function nextStamp(): number {
  lastStamp = Math.max(Date.now(), lastStamp + 1);
  return lastStamp;
}

/** One game, with its clock and its place in storage. */
export class GameRecord<G extends Playable> {
  readonly game: G;
  readonly stopwatch: Stopwatch;
  readonly #facts: Facts;
  key: string;
  readonly #rules: Rules<G>;
  /** What this tab last read or wrote under the key. */
  #known: string | undefined;

  constructor(
    rules: Rules<G>,
    from: Deal<G> & Partial<Pick<Save, "elapsed" | "assisted" | "scored" | "disposable">>,
    stored?: Stored,
  ) {
    const { game, title, category, family, picture, disposable, elapsed = 0, assisted = false, scored = false } = from;
    this.game = game;
    this.stopwatch = new Stopwatch(elapsed);
    this.#facts = { title, category, family, picture, assisted, scored, disposable };
    this.key = stored?.key ?? newKey(rules.kind);
    this.#rules = rules;
    this.#known = stored?.text;
  }

  get facts(): Readonly<Facts> {
    return this.#facts;
  }

  /** The change is stored at the next save. */
  amend(facts: Partial<Facts>): void {
    Object.assign(this.#facts, facts);
  }

  /** A record for a copy of this game, in one family with it. */
  branch(game: G): GameRecord<G> {
    this.#facts.family ??= this.key;
    this.save();
    return new GameRecord(this.#rules, { ...this.#facts, game });
  }

  get editedTitle(): string | undefined {
    return this.#rules.editedTitle?.(this.game);
  }

  get title(): string {
    return this.editedTitle ?? this.#facts.title;
  }

  toJSON(): object {
    const { game, facts, stopwatch, editedTitle } = this;
    return {
      format: FORMAT,
      version: this.#rules.saveVersion?.(game) ?? 1,
      kind: this.#rules.kind,
      game,
      ...facts,
      editedTitle,
      elapsed: stopwatch.elapsed,
      isWon: game.isWon,
      updated: nextStamp(),
      preview: this.#rules.preview(game),
    };
  }

  /** Saves a change. If another tab has played on in this game, both go on, as two games. */
  save(): void {
    if (this.#isChangedElsewhere()) {
      this.key = newKey(this.#rules.kind);
      notify("tabs", "This game went on in another tab too. Both are kept under Saved games.");
    }
    if (this.#facts.family !== undefined || this.#rules.hasEdits?.(this.game)) this.#facts.disposable = undefined;
    if (this.game.canUndo || !this.#facts.disposable) askToPersist();
    this.#write();
    setCurrent(this.#rules.kind, this.key);
  }

  /** Saves the clock, which is not worth a second game, nor bringing back a deleted one. */
  saveTime(): void {
    if (read(this.key) === this.#known) this.#write();
  }

  isSavedAs({ key, text }: Stored): boolean {
    return key === this.key && text === this.#known;
  }

  /** Copies of a board are one attempt at it: they have one clock, help on one is help on all, and they win once. */
  catchUpWithFamily(): void {
    for (const { save } of familyOf(this.#rules.kind, this.#facts.family)) {
      this.#facts.assisted ||= save.assisted;
      this.#facts.scored ||= save.scored;
      this.stopwatch.set(Math.max(this.stopwatch.elapsed, save.elapsed));
    }
  }

  #write(): void {
    this.#known = JSON.stringify(this);
    write(this.key, this.#known);
    const { family, assisted, scored } = this.#facts;
    for (const { key, save } of familyOf(this.#rules.kind, family)) {
      if (key !== this.key) write(key, JSON.stringify({ ...save, assisted, scored, elapsed: this.stopwatch.elapsed }));
    }
  }

  #isChangedElsewhere(): boolean {
    const stored = read(this.key);
    if (stored === undefined || stored === this.#known) return false;
    const movesIn = (text = ""): string | undefined => JSON.stringify(readSave(text).save?.game);
    return movesIn(stored) !== movesIn(this.#known);
  }
}
