// Copies of a board are saved games of one family, named for the first of them.
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { familyOf, storedAt } from "../shared/saves/games.js";
import { storageRevision } from "../shared/saves/storage.js";
import { Seat } from "../shared/seat.js";
import { resume } from "../shared/starting.js";
import { Segments, Select } from "../shared/ui/controls.js";
import { table } from "./table.js";

/** More than these do not fit side by side on a phone. */
const MOST_BUTTONS = 4;

export function copyBoard(): void {
  const { seat } = table;
  seat.facts.family ??= seat.key;
  seat.save();
  table.sit(new Seat(table.rules, { ...seat.facts, game: seat.game.copy() }));
  table.say("This is a copy. Try something here, and switch boards whenever you like.");
}

function switchTo(key: string): void {
  const stored = key === table.seat.key ? undefined : storedAt(key);
  if (stored) resume(table, stored);
}

export function Copies(): JSX.Element | null {
  const keys = useComputed(() => {
    void storageRevision.value;
    return familyOf("sudoku", table.seat.facts.family).map(({ key }) => key);
  }).value;
  const Choice = keys.length > MOST_BUTTONS ? Select : Segments;
  return keys.length < 2 ? null : (
    <Choice
      label="Boards"
      choices={keys}
      value={table.seat.key}
      onChange={switchTo}
      name={(each) => `Board ${keys.indexOf(each) + 1}`}
    />
  );
}
