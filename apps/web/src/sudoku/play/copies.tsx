// Copies of a board are saved games of one family, named for the first of them.
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { resume } from "../../shared/session/starting.js";
import { familyOf, storedAt } from "../../shared/storage/games.js";
import { storageRevision } from "../../shared/storage/storage.js";
import { Segments, Select } from "../../shared/ui/controls.js";
import { session } from "../session.js";

/** More than these do not fit side by side on a phone. */
const MOST_BUTTONS = 4;

export function copyBoard(): void {
  session.switchTo(session.record.branch(session.game.copy()));
  session.messages.say("This is a copy. Try something here, and switch boards whenever you like.");
}

function switchTo(key: string): void {
  const stored = key === session.record.key ? undefined : storedAt(key);
  if (stored) resume(session, stored);
}

export function Copies(): JSX.Element | null {
  const keys = useComputed(() => {
    void storageRevision.value;
    return familyOf("sudoku", session.record.facts.family).map(({ key }) => key);
  }).value;
  const Choice = keys.length > MOST_BUTTONS ? Select : Segments;
  return keys.length < 2 ? null : (
    <Choice
      label="Boards"
      choices={keys}
      value={session.record.key}
      onChange={switchTo}
      name={(each) => `Board ${keys.indexOf(each) + 1}`}
    />
  );
}
