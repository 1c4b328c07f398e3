// The ways in which a game comes to the table: dealt, daily, saved, or from a link.
import type { Playable, Rules } from "./rules.js";
import type { Reading } from "./saves/format.js";
import { currentSave, type Stored, savedGames } from "./saves/games.js";
import { Seat } from "./seat.js";
import type { Table } from "./table.js";
import { notify } from "./ui/notices.js";

/** The game of a save, or why there is none. */
export function revive<G extends Playable>(
  rules: Rules<G>,
  { save, fault }: Reading,
  stored?: Stored,
): Seat<G> | string {
  if (!save) return fault;
  try {
    return new Seat(
      rules,
      { picture: rules.usualPicture?.(), ...save, game: rules.revive(save.game as never, save.preview) },
      stored,
    );
  } catch (error) {
    return (error as Error).message;
  }
}

/** Returns whether the game could be read. One that cannot is left as it is. */
export function resume<G extends Playable>(table: Table<G>, stored: Stored, notice?: string): boolean {
  const seat = table.hasGame && table.seat.isSavedAs(stored) ? table.seat : revive(table.rules, stored, stored);
  if (typeof seat === "string") notify("aside", `A saved game was set aside, as ${seat} It is kept under Saved games.`);
  else table.sit(seat, notice);
  return typeof seat !== "string";
}

/** The seat for a game that a person brings. If the very same one is saved already, that one is taken up again. */
export function seatOnce<G extends Playable>(rules: Rules<G>, seat: Seat<G>): Seat<G> {
  const { title, picture, assisted } = seat.facts;
  const identityOf = (game: G): string => {
    const { moves, cursor } = game.toJSON();
    return JSON.stringify([rules.share(game), moves, cursor]);
  };
  const [{ puzzle }, identity] = [seat.game.toJSON(), identityOf(seat.game)];
  const twin = savedGames(rules.kind)
    .filter(({ save }) => save?.title === title && save.game.puzzle === puzzle)
    .map((stored) => revive(rules, stored, stored))
    .find(
      (other): other is Seat<G> =>
        typeof other !== "string" && other.facts.picture === picture && identityOf(other.game) === identity,
    );
  const { facts } = twin ?? seat;
  facts.disposable = undefined;
  facts.assisted ||= assisted;
  return twin ?? seat;
}

export function newGame<G extends Playable>(table: Table<G>): Promise<void> {
  return table.ask(
    "Making a puzzle",
    () => table.rules.deal(),
    (deal) => table.sit(new Seat(table.rules, { ...deal, disposable: true }), table.hasGame ? "New game." : undefined),
    true,
  );
}

/** The same for everyone on one calendar day. */
export async function dailyGame<G extends Playable>(table: Table<G>): Promise<void> {
  const now = new Date();
  const seed = now.getFullYear() * 10_000 + (now.getMonth() + 1) * 100 + now.getDate();
  const title = `Daily ${String(seed).replace(/(..)(..)$/, "-$1-$2")}`;
  const notice = table.hasGame ? "Today's puzzle." : undefined;
  const begun = savedGames(table.rules.kind).find(({ save }) => save?.title === title && !save.editedTitle);
  if (begun && resume(table, begun, notice)) return;
  await table.ask(
    "Making today's puzzle",
    () => table.rules.deal(seed),
    (deal) => table.sit(new Seat(table.rules, { ...deal, title, disposable: true }), notice),
    true,
  );
}

/** Goes on with this tab's game, if it has none yet and one is saved. */
export function resumeCurrent<G extends Playable>(table: Table<G>): void {
  const stored = table.hasGame ? undefined : currentSave(table.rules.kind);
  if (stored) resume(table, stored);
}
