// Copies of a board are saved games of one family, named for the first of them.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { savedGames, storedAt } from "../shared/saves/games.js";
import { Seat } from "../shared/seat.js";
import { resume } from "../shared/starting.js";
import { Segments } from "../shared/ui/controls.js";
import { table } from "./table.js";

export function copyBoard(): void {
  const { seat } = table;
  seat.facts.family ??= seat.key;
  seat.save();
  table.sit(new Seat(table.rules, { ...seat.facts, game: seat.game.copy(), elapsed: seat.stopwatch.elapsed }));
  table.say("This is a copy. Try something here, and switch boards whenever you like.");
}

export function Copies(): JSX.Element | null {
  const {
    key,
    facts: { family },
  } = table.seat;
  const keys = useMemo(
    () =>
      family
        ? savedGames("sudoku")
            .filter(({ save }) => save?.family === family)
            .map((stored) => stored.key)
            .sort()
        : [],
    [key, family],
  );
  const switchTo = (other: string): void => {
    const stored = other === key ? undefined : storedAt(other);
    const { assisted } = table.seat.facts;
    // Help on one board is help on them all.
    if (stored && resume(table, stored) && assisted) table.markAssisted();
  };
  return keys.length < 2 ? null : (
    <Segments
      label="Boards"
      choices={keys}
      value={key}
      onChange={switchTo}
      name={(each) => `Board ${keys.indexOf(each) + 1}`}
    />
  );
}
