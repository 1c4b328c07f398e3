// Ties a session to the window: the address, visibility, drops, pastes and the shared keys.

import { useEffect } from "preact/hooks";
import { askedDaily } from "../daily/daily.js";
import { savedGames } from "../storage/games.js";
import { countsMoves } from "../storage/kinds.js";
import { isTyping, useKeys, useWindowEvent } from "../ui/events.js";
import { dismiss, notify } from "../ui/notices.js";
import { sheet } from "../ui/sheet.js";
import { plural, sayUnknown } from "../ui/words.js";
import { EMBED_PARAMETERS, embed } from "./address.js";
import { chooseOptions } from "./named-options.js";
import { openFile, openText } from "./opening.js";
import { forgetQuery, route } from "./route.js";
import type { Playable } from "./rules.js";
import type { Session } from "./session.js";
import { dailyGame, newGame, resume, resumeCurrent } from "./starting.js";

const PARAMETERS = ["puzzle", "daily", "new", "game", ...(embed ? EMBED_PARAMETERS : ["edit"])];
/** An address may have one of each list: which game, and what opens over it. */
const ALTERNATIVES = [
  ["puzzle", "daily", "game", "new"],
  ["watch", "edit"],
];

/** What an address can open over the game. */
export interface Openers {
  /** Opens Watch, with those of an address's parameters that do not choose the game. */
  readonly onWatch: (link: URLSearchParams) => void;
  /** What each value of `edit` opens. A bare `edit` is the first. */
  readonly editors: Readonly<Record<string, () => void>>;
}

const tell = (text: string): void => notify("opening", text);

export async function arrive<G extends Playable>(
  session: Session<G>,
  query: URLSearchParams,
  { onWatch, editors }: Openers,
): Promise<void> {
  const { kind, options } = session.rules;
  if (!embed) {
    forgetQuery(kind);
    dismiss("opening");
  }
  const clash = ALTERNATIVES.map((names) => names.filter((name) => query.has(name))).find(({ length }) => length > 1);
  if (clash) tell(`The address has both "${clash[0]}" and "${clash[1]}", and only one of them can be followed.`);
  const [puzzle, key, edit] = ["puzzle", "game", "edit"].map((name) => query.get(name));
  const named = savedGames(kind).find((stored) => stored.key === key);
  const isResumed = named !== undefined && resume(session, named);
  const isDaily = query.has("daily") || (query.has("series") && !ALTERNATIVES[0].some((name) => query.has(name)));
  // A frame that shows a daily never falls back on an earlier day's.
  if (!isResumed && !(embed && isDaily)) resumeCurrent(session);
  // A frame's address is opened again at each visit to its page, and the game that it began then goes on.
  const isReturn = embed !== undefined && session.hasGame && (embed.isFixed || !session.game.isWon);
  if (key !== null && !named) tell("That game is not saved in this browser.");

  const daily = isDaily ? askedDaily(query) : undefined;
  const known = [...PARAMETERS, ...(daily ? ["level", "series"] : [])];
  const rest = [...query].filter(([name]) => !known.includes(name));
  const isOption = ([name]: [string, string]): boolean => query.has("new") && Object.hasOwn(options, name);
  const [others, unmet] = [rest.filter((each) => !isOption(each)), chooseOptions(options, rest.filter(isOption))];
  const editor = Object.entries(editors).find(([name]) => edit === "" || edit === name)?.[1];
  if (others.length > 0 && (embed || !query.has("watch"))) tell(sayUnknown(others[0][0]));
  else if (embed?.unknown) tell(sayUnknown(embed.unknown));
  else if (unmet) tell(`The address asks for "${unmet.slice(0, 40)}", which this game cannot have.`);
  else if (edit !== null && !editor) tell(sayUnknown(`edit=${edit}`));

  if (isReturn) return;
  if (puzzle !== null) await openText(session, puzzle);
  else if (typeof daily === "string") tell(daily);
  else if (daily) await dailyGame(session, daily);
  if (!embed?.isFixed && (!session.hasGame || query.has("new"))) await newGame(session);
  if (embed) return;
  // The link was not meant for the game that stands in for its own. A puzzle that was refused stands in a sheet.
  const isOtherGame = sheet.value || typeof daily === "string" || (key !== null && !isResumed);
  if (!session.hasGame || isOtherGame || route.value.query !== query) return;
  if (query.has("watch")) onWatch(new URLSearchParams(others));
  else editor?.();
}

export function useSession<G extends Playable>(
  session: Session<G>,
  isPlaying: boolean,
  onHint: () => void,
  openers: Openers,
): { undo: () => void; redo: () => void } {
  const { kind, query } = route.value;
  useEffect(() => {
    if (kind === session.rules.kind) void arrive(session, query, openers);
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
    if (embed) return;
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
