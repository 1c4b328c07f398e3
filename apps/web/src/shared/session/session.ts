import { batch, type Signal, signal } from "@preact/signals";
import { recordWin } from "../storage/bests.js";
import { dropOldGames } from "../storage/games.js";
import { dismiss, notify } from "../ui/notices.js";
import { capitalised, clock, plural } from "../ui/words.js";
import type { GameRecord } from "./game-record.js";
import type { Playable, Rules } from "./rules.js";

export interface Message {
  readonly text: string;
  readonly tone?: "refusal" | "win";
}

type MoveResult = { readonly status: "moved" } | { readonly status: "illegal"; readonly reason: string };

/** Where one puzzle is played: its current game, what is said about it, and the work under way for it. */
export class Session<G extends Playable> {
  readonly rules: Rules<G>;
  /** Grows with each change, since a game is not a signal itself. */
  readonly revision = signal(0);
  readonly message = signal<Message | undefined>(undefined);
  /** For screen readers alone. */
  readonly announcement = signal("");
  readonly refusals = signal(0);
  /** What a worker is doing. */
  readonly busy = signal<string | undefined>(undefined);
  #record: GameRecord<G> | undefined;
  #replaced: GameRecord<G> | undefined;
  #isInView = false;
  #request = 0;
  readonly #forgetful: Record<"move" | "game", Signal<unknown>[]> = { move: [], game: [] };

  constructor(rules: Rules<G>) {
    this.rules = rules;
  }

  get hasGame(): boolean {
    return this.revision.value > 0;
  }

  /** A component that reads this is drawn again at each change. */
  get record(): GameRecord<G> {
    if (!this.hasGame || !this.#record) throw new Error("there is no game yet.");
    return this.#record;
  }

  get game(): G {
    return this.record.game;
  }

  /** Interface state that is forgotten at the next move, or the next game. */
  until<T>(next: "move" | "game"): Signal<T | undefined> {
    const state = signal<T | undefined>(undefined);
    this.#forgetful[next].push(state);
    return state;
  }

  /** Brings a game to the session. With `notice`, the player is offered the one that it replaces. */
  switchTo(record: GameRecord<G>, notice?: string, actions: Record<string, () => void> = {}): void {
    const previous = this.#record;
    previous?.stopwatch.run(false);
    previous?.saveTime();
    if (previous?.key !== record.key) this.#replaced = previous;
    record.catchUpWithFamily();
    this.cancel();
    batch(() => {
      this.#record = record;
      for (const state of this.#forgetful.game) state.value = undefined;
      this.#changed();
    });
    dropOldGames(this.rules.kind);
    const replaced = this.#replaced;
    if (notice) notify("game", notice, replaced ? { ...actions, "Take back": () => this.switchTo(replaced) } : actions);
    else dismiss("game");
  }

  /** A second try begins with what the first one taught, so it has a fresh clock and sets no best. */
  startOver(): void {
    const { facts, stopwatch } = this.record;
    const losesBest = !facts.scored && facts.category !== undefined && stopwatch.elapsed > 0;
    facts.scored ||= losesBest;
    stopwatch.run(false);
    stopwatch.set(0);
    this.change((game) => game.restart());
    if (!this.game.isWon) this.say(`Back at the start.${losesBest ? " A second try sets no best time." : ""}`);
  }

  /** Makes a move, and announces it as `describe` says. Returns whether it was legal. */
  play(move: (game: G) => MoveResult, describe: (game: G) => string): boolean {
    const result = move(this.game);
    if (result.status === "illegal") this.refuse(result.reason);
    else this.change(() => {}, describe);
    return result.status === "moved";
  }

  change(apply: (game: G) => unknown, describe: (game: G) => string = () => ""): void {
    batch(() => {
      apply(this.game);
      this.#changed();
      this.announce(describe(this.game));
    });
  }

  say(text: string): void {
    // On a phone the notice lies over the message.
    dismiss("game");
    this.message.value = { text };
  }

  announce(text: string): void {
    // A live region is silent unless its text differs.
    this.announcement.value = text === this.announcement.peek() ? `${text}\u00a0` : text;
  }

  refuse(text: string): void {
    this.message.value = { text, tone: "refusal" };
    this.refusals.value++;
  }

  /** Keeps this game's result apart from those without help. With `isGivenAway`, it sets no best at all. */
  markAssisted(isGivenAway = false): void {
    const { facts } = this.record;
    if (this.game.isWon || (facts.assisted && !isGivenAway)) return;
    facts.assisted = true;
    facts.scored ||= isGivenAway;
    this.record.save();
  }

  /** Waits for a worker. The answer is dropped if other work is asked for first, or, unless `outlivesMoves`, a move is made. */
  async ask<T>(label: string, work: () => Promise<T>, use: (answer: T) => void, outlivesMoves = false): Promise<void> {
    this.cancel();
    const [request, revision] = [this.#request, this.revision.peek()];
    this.busy.value = label;
    const finish = await work().then(
      (answer) => () => use(answer),
      (error: Error) => () => this.refuse(capitalised(error.message)),
    );
    if (request !== this.#request) return;
    this.busy.value = undefined;
    if (outlivesMoves || revision === this.revision.peek()) batch(finish);
  }

  cancel(): void {
    this.#request++;
    if (this.busy.peek()) this.rules.cancel();
    this.busy.value = undefined;
  }

  /** The clock stops while the page is hidden or left. */
  setInView(isInView: boolean): void {
    this.#isInView = isInView;
    this.#runClock();
    if (!isInView) this.#record?.saveTime();
  }

  #runClock(): void {
    if (!this.#record) return;
    const { game, stopwatch } = this.#record;
    stopwatch.run(this.#isInView && !game.isWon && (game.canUndo || stopwatch.elapsed > 0));
  }

  #changed(): void {
    this.revision.value++;
    for (const state of this.#forgetful.move) state.value = undefined;
    this.#runClock();
    this.message.value = this.game.isWon ? this.#scoreWin() : undefined;
    this.record.save();
  }

  #scoreWin(): Message {
    const { game, facts, stopwatch, editedTitle } = this.record;
    if (!game.canUndo) return { text: "This puzzle is solved as it stands, with no move to make." };
    const [{ category, assisted }, { elapsed }] = [facts, stopwatch];
    const counts = !facts.scored && editedTitle === undefined;
    facts.scored ||= counts;
    const isBest =
      counts &&
      category !== undefined &&
      recordWin(this.rules.kind, { category, assisted, elapsed, moves: game.moveCount });
    const praise = isBest ? ` That is your best ${assisted ? "assisted " : ""}time!` : "";
    return {
      text: `Well done! Solved in ${plural(game.moveCount, "move")} and ${clock(elapsed)}${assisted ? ", with help" : ""}.${praise}`,
      tone: "win",
    };
  }
}
