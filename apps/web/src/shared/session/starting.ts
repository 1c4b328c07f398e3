// The ways in which a game begins: dealt, daily, saved, or from a link.

import type { Daily } from "@puzzlestack/stack/puzzle";
import { dayOf } from "@puzzlestack/stack/puzzle";
import { dailyTitle } from "../daily/daily.js";
import { allHelp, isSameTitle, type Reading } from "../storage/format.js";
import { currentSave, type Stored, savedGames } from "../storage/games.js";
import { dailyWin } from "../storage/wins.js";
import { notify } from "../ui/notices.js";
import { GameRecord } from "./game-record.js";
import type { Playable, Rules } from "./rules.js";
import type { Session } from "./session.js";

/** The game of a save, or why there is none. */
export function revive<G extends Playable>(
  rules: Rules<G>,
  { save, fault }: Reading,
  stored?: Stored,
): GameRecord<G> | string {
  if (!save) return fault;
  try {
    return new GameRecord(
      rules,
      { picture: rules.usualPicture?.(), ...save, game: rules.revive(save.game as never, save.preview) },
      stored,
    );
  } catch (error) {
    return (error as Error).message;
  }
}

/** Returns whether the game could be read. One that cannot is left as it is. */
export function resume<G extends Playable>(session: Session<G>, stored: Stored, notice?: string): boolean {
  const record =
    session.hasGame && session.record.isSavedAs(stored) ? session.record : revive(session.rules, stored, stored);
  if (typeof record === "string")
    notify("aside", `A saved game was set aside, as ${record} It is kept under Saved games.`);
  else session.switchTo(record, notice);
  return typeof record !== "string";
}

/** The record for a game that a person brings. If the very same one is saved already, that one is taken up again. */
export function reuseSaved<G extends Playable>(rules: Rules<G>, record: GameRecord<G>): GameRecord<G> {
  const { title, picture, assisted, help } = record.facts;
  const identityOf = (game: G): string => {
    const { moves, cursor } = game.toJSON();
    return JSON.stringify([rules.share(game), moves, cursor]);
  };
  const [{ puzzle }, identity] = [record.game.toJSON(), identityOf(record.game)];
  const twin = savedGames(rules.kind)
    .filter(({ save }) => save?.game.puzzle === puzzle && isSameTitle(save.title, title))
    .map((stored) => revive(rules, stored, stored))
    .find(
      (other): other is GameRecord<G> =>
        typeof other !== "string" && other.facts.picture === picture && identityOf(other.game) === identity,
    );
  const kept = twin ?? record;
  kept.amend({
    disposable: undefined,
    assisted: kept.facts.assisted || assisted,
    help: allHelp(kept.facts.help, help),
  });
  return kept;
}

export function newGame<G extends Playable>(session: Session<G>): Promise<void> {
  return session.work.run(
    "Making a puzzle",
    (onProgress) => session.rules.deal(onProgress),
    (deal) =>
      session.switchTo(
        new GameRecord(session.rules, { ...deal, disposable: true }),
        session.hasGame ? "New game." : undefined,
      ),
    true,
  );
}

/** The same for everyone on one calendar day. */
export async function dailyGame<G extends Playable>(
  session: Session<G>,
  daily: Daily = { day: dayOf(new Date()), level: "medium" },
): Promise<void> {
  const [{ kind }, title, isToday] = [session.rules, dailyTitle(daily), daily.day === dayOf(new Date())];
  const notice = !session.hasGame ? undefined : isToday ? "Today's puzzle." : `The puzzle of ${daily.day}.`;
  const begun = savedGames(kind).find(({ save }) => save?.title === title && !save.editedTitle);
  if (begun && resume(session, begun, notice)) return;
  // Its game is gone, but the player has seen the answer.
  const scored = dailyWin(kind, daily) !== undefined;
  await session.work.run(
    isToday ? "Making today's puzzle" : "Making that day's puzzle",
    (onProgress) => session.rules.deal(onProgress, daily),
    (deal) =>
      session.switchTo(
        new GameRecord(session.rules, { ...deal, title, scored, disposable: true }),
        scored ? "You have won this one, and that result stands." : notice,
      ),
    true,
  );
}

/** Goes on with this tab's game as it is saved, which is further on if another tab or an import has added to it. */
export function resumeCurrent<G extends Playable>(session: Session<G>): void {
  const stored = currentSave(session.rules.kind);
  if (stored && !(session.hasGame && session.record.isSavedAs(stored))) resume(session, stored);
}
