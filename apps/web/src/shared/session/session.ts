import { batch, computed, type Signal, signal } from "@preact/signals";
import type { MoveResult } from "@puzzlestack/stack/puzzle";
import { allHelp, type Help } from "../storage/format.js";
import { dropOldGames } from "../storage/games.js";
import { keepSavedWins } from "../storage/wins.js";
import { dismiss, notify } from "../ui/notices.js";
import { capitalised } from "../ui/words.js";
import { printer } from "../workers/book.js";
import { Work } from "../workers/work.js";
import { embed } from "./address.js";
import type { GameRecord } from "./game-record.js";
import { Messages } from "./messages.js";
import type { Playable, Rules, Win } from "./rules.js";
import { scoreHelp, scoreSecondTry, scoreWin } from "./scoring.js";

/** Runs the current game's stopwatch: from its first move to its win, while the page is in view. */
class Clock<G extends Playable> {
  #record: GameRecord<G> | undefined;
  #isInView = false;

  /** To be told of each change to the game. */
  follow(record: GameRecord<G>): void {
    this.#record = record;
    const { game, stopwatch } = record;
    stopwatch.run(this.#isInView && !game.isWon && (game.canUndo || stopwatch.elapsed > 0));
  }

  setInView(isInView: boolean): void {
    this.#isInView = isInView;
    if (!isInView) this.stop();
    else if (this.#record) this.follow(this.#record);
  }

  stop(): void {
    this.#record?.stopwatch.run(false);
    this.#record?.saveTime();
  }

  reset(): void {
    this.#record?.stopwatch.run(false);
    this.#record?.stopwatch.set(0);
  }
}

/** One puzzle's current game. Every change to it comes through here, and so is timed, scored and saved. */
export class Session<G extends Playable> {
  readonly rules: Rules<G>;
  readonly messages = new Messages();
  readonly clock = new Clock<G>();
  readonly work = new Work({
    revision: () => this.#revision.peek(),
    stopWorkers: () => {
      this.rules.cancel();
      printer.stop();
    },
    onFailure: (error) => this.messages.refuse(capitalised(error.message)),
  });
  readonly #revision = signal(0);
  /** Grows with each change, since a game is not a signal itself. */
  readonly revision = computed(() => this.#revision.value);
  #record: GameRecord<G> | undefined;
  #replaced: GameRecord<G> | undefined;
  readonly #forgetful: Record<"move" | "game", Signal<unknown>[]> = { move: [], game: [] };
  readonly #isAside = this.until<boolean>("game");
  readonly #isPaused = this.until<boolean>("move");
  /** Whether Check an answer stands in the game's place. */
  readonly isChecking = this.until<true>("move");

  constructor(rules: Rules<G>) {
    this.rules = rules;
  }

  get hasGame(): boolean {
    return this.#revision.value > 0;
  }

  /** A component that reads this is drawn again at each change. */
  get record(): GameRecord<G> {
    if (!this.hasGame || !this.#record) throw new Error("there is no game yet.");
    return this.#record;
  }

  get game(): G {
    return this.record.game;
  }

  /** The logged win at whose time the clock stands. Moves after it are only a look back, until Start over. */
  get standingWin(): Win | undefined {
    const { key, stopwatch } = this.record;
    const win = this.rules.loggedWin?.(key);
    return win?.elapsed === stopwatch.elapsed ? win : undefined;
  }

  /** Interface state that is forgotten at the next move, or the next game. */
  until<T>(next: "move" | "game"): Signal<T | undefined> {
    const state = signal<T | undefined>(undefined);
    this.#forgetful[next].push(state);
    return state;
  }

  /** Makes a game the current one. With `notice`, the player is offered the one that it replaces. */
  switchTo(record: GameRecord<G>, notice?: string, actions: Record<string, () => void> = {}): void {
    const previous = this.#record;
    keepSavedWins(this.rules.kind);
    this.clock.stop();
    if (previous?.key !== record.key) this.#replaced = previous;
    record.catchUpWithFamily();
    this.work.cancel();
    batch(() => {
      this.#record = record;
      for (const state of this.#forgetful.game) state.value = undefined;
      this.#changed();
    });
    dropOldGames(this.rules.kind);
    const replaced = this.#replaced;
    // The other actions open sheets, which a frame does not have.
    const offers = embed ? {} : actions;
    if (notice) notify("game", notice, replaced ? { ...offers, "Take back": () => this.switchTo(replaced) } : offers);
    else dismiss("game");
  }

  startOver(): void {
    // Copies of a board are one attempt, which goes on in the others.
    const { hasCopies } = this.record;
    const losesBest = !hasCopies && scoreSecondTry(this.record);
    if (!hasCopies) this.clock.reset();
    this.change((game) => game.restart());
    if (!this.game.isWon) this.messages.say(`Back at the start.${losesBest ? " A second try sets no best time." : ""}`);
  }

  /** Makes a move, and announces it as `describe` says. Returns whether it was legal. With `isQuiet`, a refusal is not shown. */
  play(move: (game: G) => MoveResult, describe: (game: G) => string, { isQuiet = false } = {}): boolean {
    const result = move(this.game);
    if (result.status === "moved") this.change(() => {}, describe);
    else if (!isQuiet) this.messages.refuse(result.reason);
    return result.status === "moved";
  }

  change(apply: (game: G) => unknown, describe: (game: G) => string = () => ""): void {
    batch(() => {
      apply(this.game);
      this.#changed();
      this.messages.announce(describe(this.game));
    });
  }

  /** Keeps this game's result apart from those without help. With `isGivenAway`, it sets no best at all. */
  markAssisted(isGivenAway = false): void {
    scoreHelp(this.record, isGivenAway);
  }

  /** Marks the game as assisted, and keeps what the help was, for a review after the win. */
  noteHelp(help: Help): void {
    if (this.game.isWon) return;
    this.record.amend({ assisted: true, help: allHelp(this.record.facts.help, [help]) });
    this.record.save();
  }

  setPicture(picture: string): void {
    this.change(() => this.record.amend({ picture }));
  }

  /** Stops the clock while something else stands in the board's place. The next game ends that. */
  setAside(isAside: boolean): void {
    this.#isAside.value = isAside;
    this.#keepTime();
    this.record.saveTime();
  }

  get isPaused(): boolean {
    return this.#isPaused.value === true;
  }

  /** The player's own pause, which hides the board. Any change to the game ends it, so no move is made off the clock. */
  setPaused(isPaused: boolean): void {
    this.work.cancel();
    this.messages.clear();
    this.#isPaused.value = isPaused;
    this.#keepTime();
    this.record.saveTime();
  }

  #keepTime(): void {
    const isStopped = this.#isAside.peek() === true || this.#isPaused.peek() === true;
    this.record.stopwatch.hold(isStopped || this.standingWin !== undefined);
    this.clock.follow(this.record);
  }

  #changed(): void {
    this.#revision.value++;
    for (const state of this.#forgetful.move) state.value = undefined;
    this.#keepTime();
    this.messages.show(this.game.isWon ? scoreWin(this.rules, this.record, this.standingWin) : undefined);
    this.record.save();
  }
}
