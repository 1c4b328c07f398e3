// Ties a session to the window: the address, visibility, drops, pastes and the shared keys.
import { useEffect } from "preact/hooks";
import { askedDaily } from "../daily/daily.js";
import { countsMoves } from "../storage/kinds.js";
import { isTyping, useKeys, useWindowEvent } from "../ui/events.js";
import { dismiss, notify } from "../ui/notices.js";
import { sheet } from "../ui/sheet.js";
import { plural } from "../ui/words.js";
import { openFile, openText } from "./opening.js";
import { forgetQuery, route } from "./route.js";
import type { Playable } from "./rules.js";
import type { Session } from "./session.js";
import { dailyGame, newGame, resumeCurrent } from "./starting.js";

const PARAMETERS = ["puzzle", "daily", "new"];

/** Opens Watch, with those of an address's parameters that do not choose the game. */
export type OnWatch = (link: URLSearchParams) => void;

async function arrive<G extends Playable>(
  session: Session<G>,
  query: URLSearchParams,
  onWatch: OnWatch,
): Promise<void> {
  forgetQuery(session.rules.kind);
  dismiss("opening");
  resumeCurrent(session);
  const [puzzle, daily] = [query.get("puzzle"), query.has("daily") ? askedDaily(query) : undefined];
  const others = [...query].filter(([name]) => !PARAMETERS.includes(name) && !(daily && name === "level"));
  const unknown = query.has("watch") ? undefined : others.at(0)?.[0];
  if (unknown !== undefined) notify("opening", `The address has "${unknown.slice(0, 40)}", which is not understood.`);
  if (puzzle !== null) await openText(session, puzzle);
  else if (typeof daily === "string") notify("opening", daily);
  else if (daily) await dailyGame(session, daily);
  if (!session.hasGame || query.has("new")) await newGame(session);
  // A puzzle that was refused stands in a sheet, and the link was not meant for the game behind it.
  if (query.has("watch") && session.hasGame && !sheet.value) onWatch(new URLSearchParams(others));
}

export function useSession<G extends Playable>(
  session: Session<G>,
  isPlaying: boolean,
  onHint: () => void,
  onWatch: OnWatch,
): { undo: () => void; redo: () => void } {
  const { kind, query } = route.value;
  useEffect(() => {
    if (kind === session.rules.kind) void arrive(session, query, onWatch);
  }, [query]);
  useEffect(() => {
    return () => {
      session.clock.setInView(false);
      sheet.value = undefined;
      dismiss("game");
      dismiss("opening");
    };
  }, []);
  const isCovered = sheet.value === "lesson";
  const followView = (): void => session.clock.setInView(!document.hidden && !isCovered);
  useEffect(followView, [isCovered]);
  useWindowEvent("visibilitychange", followView);
  useWindowEvent("pagehide", () => session.clock.setInView(false));

  const take = (event: Event, data: DataTransfer | null): void => {
    const [file, text] = [data?.files[0], data?.getData("text")];
    if (!file && (isTyping(event) || !text)) return;
    event.preventDefault();
    // A spreadsheet puts a picture of its cells on the clipboard beside their text.
    if (file && !(text && event.type === "paste")) void openFile(session, file);
    else void openText(session, text ?? "");
  };
  useWindowEvent("dragover", (event) => event.preventDefault());
  useWindowEvent("drop", (event) => take(event, event.dataTransfer));
  useWindowEvent("paste", (event) => isTyping(event) || take(event, event.clipboardData));

  const sayCount = (game: G): string => (countsMoves(session.rules.kind) ? ` ${plural(game.moveCount, "move")}.` : "");
  const undo = (): void =>
    session.change(
      (game) => game.undo(),
      (game) => `Undone.${sayCount(game)}`,
    );
  const redo = (): void =>
    session.change(
      (game) => game.redo(),
      (game) => `Redone.${sayCount(game)}`,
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
    const isHint = isPlaying && key.toLowerCase() === "h" && !session.game.isWon;
    if (isHint) onHint();
    return isHint;
  });
  return { undo, redo };
}
