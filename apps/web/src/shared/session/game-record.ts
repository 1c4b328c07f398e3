import type { Daily } from "@puzzlestack/stack/puzzle";
import { dailyOf } from "../daily/daily.js";
import { allHelp, FORMAT, type Save, VERSION } from "../storage/format.js";
import { familyOf, newKey, type Stored, storedAt } from "../storage/games.js";
import { askToPersist } from "../storage/persistence.js";
import { nextStamp } from "../storage/revision.js";
import { Writer, write } from "../storage/storage.js";
import { setCurrent } from "../storage/web-storage.js";
import type { Deal, Playable, Rules } from "./rules.js";
import { Stopwatch } from "./stopwatch.js";

type Facts = Pick<Save, "title" | "category" | "family" | "picture" | "assisted" | "help" | "scored" | "disposable">;

/** One game, with its clock and its place in storage. */
export class GameRecord<G extends Playable> {
  readonly game: G;
  readonly stopwatch: Stopwatch;
  readonly #facts: Facts;
  readonly #rules: Rules<G>;
  readonly #writer: Writer;

  constructor(
    rules: Rules<G>,
    from: Deal<G> & Partial<Pick<Save, "elapsed" | "assisted" | "help" | "scored" | "disposable">>,
    stored?: Stored,
  ) {
    const { game, title, category, family, picture, disposable, elapsed = 0, assisted = false, scored = false } = from;
    this.game = game;
    this.stopwatch = new Stopwatch(elapsed);
    this.#facts = { title, category, family, picture, assisted, help: from.help, scored, disposable };
    this.#rules = rules;
    this.#writer = new Writer(stored?.key ?? newKey(rules.kind), stored?.text);
  }

  /** It changes if the game forks. */
  get key(): string {
    return this.#writer.key;
  }

  get hasCopies(): boolean {
    return this.#copies().length > 0;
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

  /** Which daily it is, unless it stands edited. */
  get daily(): Daily | undefined {
    return dailyOf(this.title);
  }

  toJSON(): object {
    const { game, facts, stopwatch, editedTitle } = this;
    return {
      format: FORMAT,
      version: VERSION,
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
    if (this.#facts.family !== undefined || this.#rules.hasEdits?.(this.game)) this.#facts.disposable = undefined;
    if (this.game.canUndo || !this.#facts.disposable) askToPersist();
    this.#write();
    setCurrent(this.#rules.kind, this.key);
  }

  /** Saves the clock, which is not worth a second game, nor bringing back a deleted one. */
  saveTime(): void {
    if (this.#writer.isSameWork) this.#write();
  }

  isSavedAs({ key }: Stored): boolean {
    return key === this.key && this.#writer.isUpToDate;
  }

  /** Copies of a board are one attempt at it: they have one clock, help on one is help on all, and they win once. */
  catchUpWithFamily(): void {
    for (const { save } of this.#copies()) {
      this.#share(save);
      this.stopwatch.set(Math.max(this.stopwatch.elapsed, save.elapsed));
    }
  }

  /** Takes on what a copy, or this game in another tab, has been through. */
  #share({ assisted, help, scored, family, disposable }: Save): void {
    this.#facts.assisted ||= assisted;
    this.#facts.help = allHelp(help, this.#facts.help);
    this.#facts.scored ||= scored;
    this.#facts.family ??= family;
    this.#facts.disposable &&= disposable;
  }

  #copies(): { key: string; save: Save }[] {
    return familyOf(this.#rules.kind, this.#facts.family).filter(({ key }) => key !== this.key);
  }

  #write(): void {
    const stored = this.#writer.isUpToDate ? undefined : storedAt(this.key)?.save;
    if (stored) this.#share(stored);
    // A clock at zero has just been started over.
    const { elapsed } = this.stopwatch;
    if (stored && this.#writer.isSameWork && elapsed > 0) this.stopwatch.set(Math.max(elapsed, stored.elapsed));
    this.catchUpWithFamily();
    this.#writer.write(JSON.stringify(this));
    const { assisted, help, scored } = this.#facts;
    for (const { key, save } of this.#copies())
      write(key, JSON.stringify({ ...save, assisted, help, scored, elapsed: this.stopwatch.elapsed }));
  }
}
