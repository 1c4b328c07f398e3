// Plays moves back in a game of their own, so that the player's game stays as it is.
import { FifteenError, formatMoves, Game, type Move, parseMoves } from "@puzzlestack/fifteen";
import { GameRecord } from "../../shared/session/game-record.js";
import { attempt } from "../../shared/storage/attempt.js";
import { sheet } from "../../shared/ui/sheet.js";
import { type Fault, faultOf } from "../../shared/workers/fault.js";
import { isPlaying, playback } from "../assist.js";
import { pictureName, session } from "../session.js";
import type { Solve } from "./solves.js";

const MOST_MOVES = 100_000;
/** So many moves before a faulty one are quoted, to find it by. */
const QUOTED = 8;

/** Makes the moves, as far as the first that cannot be made. */
function tryMoves(game: Game, moves: string): Fault | undefined {
  if (moves === "") return { message: "there are no moves here. Write them as in R2D or RRD." };
  if (moves.length > MOST_MOVES) return { message: `a replay takes up to ${MOST_MOVES.toLocaleString("en")} moves.` };
  for (let made = 0; made < moves.length; made++) {
    const result = game.move(moves[made] as Move);
    if (result.status === "moved") continue;
    const before = formatMoves(moves.slice(Math.max(0, made - QUOTED), made));
    const place = made === 0 ? moves[made] : `${moves[made]} after ${made > QUOTED ? "…" : ""}${before}`;
    const advice = game.isWon ? "" : " A letter is the way that the tile slides, not the blank.";
    return { message: `move ${made + 1}, ${place}, cannot be made. ${result.reason}${advice}` };
  }
  return undefined;
}

function replay(game: Game, moves: string): Fault | undefined {
  const fault = tryMoves(game, moves);
  if (fault) return fault;
  const notice = game.isWon ? "Replay." : "These moves stop short of the goal.";
  if (game.isWon && session.rules.share(game) === session.rules.share(session.game)) session.markAssisted();
  game.restart();
  const facts = { title: "Replay", picture: pictureName.value, assisted: true, scored: true, disposable: true };
  sheet.value = undefined;
  session.switchTo(new GameRecord(session.rules, { ...facts, game }), notice);
  playback.value = { solution: moves, made: 0 };
  isPlaying.value = false;
  return undefined;
}

/** From the start of the game in play. */
export function replayText(text: string): Fault | undefined {
  try {
    return replay(Game.fromJSON({ ...session.game.toJSON(), moves: [], cursor: 0 }), parseMoves(text));
  } catch (error) {
    if (error instanceof FifteenError) return faultOf(error).fault;
    throw error;
  }
}

export function replaySolve({ scramble, goal, result }: Solve): void {
  const game = attempt(() => new Game(scramble, { goal }));
  if (game && !replay(game, result?.solution ?? "")) return;
  sheet.value = undefined;
  session.messages.refuse("This solve is damaged, and cannot be replayed.");
}
