// The search that is watched. It has a board of its own, so the player's game stays as it was.
import { signal } from "@preact/signals";
import { Backtracker, SQUARE_ORDERS, type SquareOrder } from "@puzzlestack/sudoku";
import * as v from "valibot";
import { setting } from "../../shared/storage/setting.js";
import { dismiss } from "../../shared/ui/notices.js";
import { isPlaying } from "../../shared/ui/stepper.js";
import { session } from "../session.js";
import { sayMoment } from "./words.js";

/** A step can be slow on a large board with many rules. Play then falls behind its speed, and Pause still answers. */
const LONGEST_BURST_MS = 12;

export const order = setting<SquareOrder>("sudoku.watch", v.picklist(SQUARE_ORDERS), "first");

const newSearch = (): Backtracker => new Backtracker(session.game.puzzle, { order: order.value });

/** A search is no signal, so it is wrapped anew whenever it has moved. */
export const run = signal({ search: newSearch() });

/** Even the first square's bits tell its candidates, so it is help from the start. */
export function begin(): void {
  session.markAssisted();
  session.messages.clear();
  dismiss("game");
  isPlaying.value = false;
  run.value = { search: newSearch() };
}

export function chooseOrder(next: SquareOrder): void {
  order.value = next;
  begin();
}

export function step(count: number): void {
  const search = count === Number.NEGATIVE_INFINITY ? newSearch() : run.value.search;
  const end = performance.now() + LONGEST_BURST_MS;
  for (let left = Math.abs(count); left > 0; left--) {
    const taken = count > 0 ? search.forward() : search.back();
    if (!taken || performance.now() > end) break;
  }
  run.value = { search };
  if (!isPlaying.value || search.status !== "searching") session.messages.announce(sayMoment(search));
}
