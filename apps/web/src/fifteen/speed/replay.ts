// A replay is a view of some moves. It is never saved, timed or scored, and the player's game stays as it is.

import { computed, signal } from "@preact/signals";
import { FifteenError, format, formatGoal, formatMoves, Game, type Move, parseMoves } from "@puzzlestack/fifteen";
import * as v from "valibot";
import { attempt } from "../../shared/storage/attempt.js";
import { PREFIX } from "../../shared/storage/web-storage.js";
import { dismiss } from "../../shared/ui/notices.js";
import { sheet } from "../../shared/ui/sheet.js";
import { plural } from "../../shared/ui/words.js";
import { type Fault, faultOf } from "../../shared/workers/fault.js";
import { goalOf, shareGame } from "../goal.js";
import { session } from "../session.js";
import { sayTime } from "./figures.js";
import type { Solve } from "./solves.js";

const MOST_MOVES = 100_000;
/** So many moves before a faulty one are quoted, to find it by. */
const QUOTED = 8;

const SOURCE = v.object({
  scramble: v.string(),
  goal: v.string(),
  moves: v.string(),
  /** A solve from the history has these, and pasted moves do not. */
  solve: v.optional(v.object({ elapsed: v.number(), assisted: v.boolean() })),
});
type Source = v.InferOutput<typeof SOURCE>;

export interface Replay extends Source {
  /** It has a turn for each move, which a step undoes or redoes. */
  readonly game: Game;
  readonly wins: boolean;
}

export const replay = session.until<Replay>("game");
/** How many of the replay's moves are made. */
export const made = signal(0);
/** The replay's game while there is one, and otherwise the player's. */
export const gameOnShow = computed(() => replay.value?.game ?? session.game);

/** Makes the moves, as far as the first that cannot be made. */
function tryMoves(game: Game, moves: string): Fault | undefined {
  if (moves === "") return { message: "there are no moves here. Write them as in R2D or RRD." };
  if (moves.length > MOST_MOVES) return { message: `a replay takes up to ${MOST_MOVES.toLocaleString("en")} moves.` };
  for (let count = 0; count < moves.length; count++) {
    const result = game.move(moves[count] as Move);
    if (result.status === "moved") continue;
    const before = formatMoves(moves.slice(Math.max(0, count - QUOTED), count));
    const place = count === 0 ? moves[count] : `${moves[count]} after ${count > QUOTED ? "…" : ""}${before}`;
    const advice = game.isWon ? "" : " A letter is the way that the tile slides, not the blank.";
    return { message: `move ${count + 1}, ${place}, cannot be made. ${result.reason}${advice}` };
  }
  return undefined;
}

function sayEnd({ moves, solve, wins }: Replay): string {
  const count = plural(moves.length, "move");
  if (!wins) return "These moves stop short of the goal.";
  if (!solve) return `The goal is reached in ${count}.`;
  const time = `${sayTime(solve.elapsed)}${solve.elapsed < 60_000 ? " seconds" : ""}`;
  return `Solved in ${count} and ${time}${solve.assisted ? ", with help" : ""}.`;
}

/** Takes so many steps, backwards if the number is negative. */
export function stepReplay(count: number): void {
  if (!replay.value) return;
  const { game, moves } = replay.value;
  const target = game.moveCount + count;
  game.rewind(target);
  while (game.moveCount < target && game.redo());
  made.value = game.moveCount;
  session.messages.show(game.canRedo ? undefined : { text: sayEnd(replay.value) });
  session.messages.announce(`Step ${game.moveCount} of ${moves.length}.`);
}

function begin(source: Source): Fault | undefined {
  const game = new Game(source.scramble, { goal: source.goal });
  const fault = tryMoves(game, source.moves);
  if (fault) return fault;
  if (game.isWon && shareGame(game) === shareGame(session.game)) session.markAssisted();
  session.work.cancel();
  session.setAside(true);
  session.messages.clear();
  dismiss("game");
  sheet.value = undefined;
  replay.value = { ...source, game, wins: game.isWon };
  stepReplay(-source.moves.length);
  return undefined;
}

export function endReplay(): void {
  session.work.cancel();
  session.setAside(false);
  replay.value = undefined;
  session.messages.clear();
}

/** From the deal that is on show. */
export function replayText(text: string): Fault | undefined {
  const game = gameOnShow.value;
  try {
    return begin({ scramble: format(game.puzzle), goal: formatGoal(goalOf(game)), moves: parseMoves(text) });
  } catch (error) {
    if (error instanceof FifteenError) return faultOf(error).fault;
    throw error;
  }
}

export function replaySolve({ scramble, goal, assisted, result }: Solve): void {
  const solve = result && { elapsed: result.elapsed, assisted };
  if (attempt(() => !begin({ scramble, goal, moves: result?.solution ?? "", solve }))) return;
  sheet.value = undefined;
  session.messages.refuse("This solve is damaged, and cannot be replayed.");
}

const PLACE_KEY = `${PREFIX}replay`;
/** `over` is the player's deal, since a replay ends when another game begins. */
const PLACE = v.object({ source: SOURCE, made: v.number(), over: v.string() });

/** Notes the replay and its step for this tab alone, so that a reload goes on with it. */
export function keepPlace(): void {
  const place = replay.value && {
    source: v.parse(SOURCE, replay.value),
    made: made.value,
    over: shareGame(session.game),
  };
  attempt(() =>
    place ? sessionStorage.setItem(PLACE_KEY, JSON.stringify(place)) : sessionStorage.removeItem(PLACE_KEY),
  );
}

export function returnToPlace(): void {
  attempt(() => {
    const place = v.parse(PLACE, JSON.parse(sessionStorage.getItem(PLACE_KEY) ?? ""));
    sessionStorage.removeItem(PLACE_KEY);
    if (place.over === shareGame(session.game) && !begin(place.source)) stepReplay(place.made);
  });
}
