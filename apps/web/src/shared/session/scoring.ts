// Which wins count, and as what.
import { recordWin } from "../storage/bests.js";
import { countsMoves } from "../storage/kinds.js";
import { keepWin } from "../storage/wins.js";
import { clock, plural } from "../ui/words.js";
import type { GameRecord } from "./game-record.js";
import type { Message } from "./messages.js";
import type { Playable, Rules, Win } from "./rules.js";

/** `standing` is an earlier win of this game, at whose time the clock has stayed. */
export function scoreWin<G extends Playable>(
  { kind, sayScore }: Rules<G>,
  record: GameRecord<G>,
  standing?: Win,
): Message {
  const { game, facts, stopwatch, editedTitle } = record;
  if (!game.canUndo) return { text: "This puzzle is solved as it stands, with no move to make." };
  const [{ category, assisted }, { elapsed }] = [facts, stopwatch];
  if (standing && (standing.moves !== game.moveCount || standing.assisted !== assisted)) {
    const first = `${plural(standing.moves, "move")} and ${clock(standing.elapsed)}`;
    return {
      text: `Solved again, in ${plural(game.moveCount, "move")}. Your first solve stands: ${first}.`,
      tone: "win",
    };
  }
  const counts = !facts.scored && editedTitle === undefined;
  if (counts) record.amend({ scored: true });
  const result = counts && category !== undefined ? { category, elapsed, moves: game.moveCount } : undefined;
  const { daily } = record;
  if (result || daily) keepWin(kind, record.key, { at: Date.now(), assisted, daily, result });
  const isBest = result !== undefined && recordWin(kind, { ...result, assisted });
  const praise = isBest ? ` That is your best ${assisted ? "assisted " : ""}time!` : "";
  const moves = countsMoves(kind) ? `${plural(game.moveCount, "move")} and ` : "";
  const score = sayScore?.(game);
  return {
    text: `Well done! Solved in ${moves}${clock(elapsed)}${assisted ? ", with help" : ""}.${score ? ` ${score}` : ""}${praise}`,
    tone: "win",
  };
}

export function scoreHelp<G extends Playable>(record: GameRecord<G>, isGivenAway: boolean): void {
  const { assisted, scored } = record.facts;
  if (record.game.isWon || (assisted && !isGivenAway)) return;
  record.amend({ assisted: true, scored: scored || isGivenAway });
  record.save();
}

/** A second try begins with what the first one taught, so it sets no best. Returns whether that chance is lost now. */
export function scoreSecondTry<G extends Playable>(record: GameRecord<G>): boolean {
  const { facts, stopwatch } = record;
  const losesBest = !facts.scored && facts.category !== undefined && stopwatch.elapsed > 0;
  if (losesBest) record.amend({ scored: true });
  return losesBest;
}
