// Ties a table to the window: the address, visibility, drops, pastes and the shared keys.
import { useEffect } from "preact/hooks";
import { isTyping, useKeys, useWindowEvent } from "./events.js";
import { openFile, openText } from "./opening.js";
import { forgetQuery, route } from "./route.js";
import type { Playable } from "./rules.js";
import { dailyGame, newGame, resumeCurrent } from "./starting.js";
import type { Table } from "./table.js";
import { dismiss } from "./ui/notices.js";
import { sheet } from "./ui/sheet.js";
import { plural } from "./words.js";

async function arrive<G extends Playable>(table: Table<G>, query: URLSearchParams): Promise<void> {
  forgetQuery(table.rules.kind);
  resumeCurrent(table);
  const puzzle = query.get("puzzle");
  if (puzzle !== null) await openText(table, puzzle);
  else if (query.has("daily")) await dailyGame(table);
  if (!table.hasGame || query.has("new")) await newGame(table);
}

export function useTable<G extends Playable>(
  table: Table<G>,
  isPlaying: boolean,
  onHint: () => void,
): { undo: () => void; redo: () => void } {
  const { kind, query } = route.value;
  useEffect(() => {
    if (kind === table.rules.kind) void arrive(table, query);
  }, [query]);
  useEffect(() => {
    table.setInView(!document.hidden);
    return () => {
      table.setInView(false);
      sheet.value = undefined;
      dismiss("game");
    };
  }, []);
  useWindowEvent("visibilitychange", () => table.setInView(!document.hidden));
  useWindowEvent("pagehide", () => table.setInView(false));

  const take = (event: Event, data: DataTransfer | null): void => {
    const [file, text] = [data?.files[0], data?.getData("text")];
    if (!file && (isTyping(event) || !text)) return;
    event.preventDefault();
    // A spreadsheet puts a picture of its cells on the clipboard beside their text.
    if (file && !(text && event.type === "paste")) void openFile(table, file);
    else void openText(table, text ?? "");
  };
  useWindowEvent("dragover", (event) => event.preventDefault());
  useWindowEvent("drop", (event) => take(event, event.dataTransfer));
  useWindowEvent("paste", (event) => isTyping(event) || take(event, event.clipboardData));

  const undo = (): void =>
    table.change(
      (game) => game.undo(),
      (game) => `Undone. ${plural(game.moveCount, "move")}.`,
    );
  const redo = (): void =>
    table.change(
      (game) => game.redo(),
      (game) => `Redone. ${plural(game.moveCount, "move")}.`,
    );
  useWindowEvent("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (
      !isPlaying ||
      sheet.value ||
      isTyping(event) ||
      !(event.ctrlKey || event.metaKey) ||
      (key !== "z" && key !== "y")
    )
      return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) redo();
    else undo();
  });
  useKeys(({ key }) => {
    const isHint = isPlaying && key.toLowerCase() === "h" && !table.game.isWon;
    if (isHint) onHint();
    return isHint;
  });
  return { undo, redo };
}
