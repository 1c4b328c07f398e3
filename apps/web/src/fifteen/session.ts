import { batch, computed, effect, signal } from "@preact/signals";
import { type Board, dailyOptions, Game, type Goal, type Move, type Square, tileSquares } from "@puzzlestack/fifteen";
import { optionIn } from "../shared/session/named-options.js";
import { route } from "../shared/session/route.js";
import type { Deal } from "../shared/session/rules.js";
import { Session } from "../shared/session/session.js";
import { keepPicture } from "../shared/storage/pictures.js";
import { sheet } from "../shared/ui/sheet.js";
import { plural, sayPlace } from "../shared/ui/words.js";
import { Watch } from "../shared/watch/watch.js";
import { Background } from "../shared/workers/background.js";
import type { Opened } from "../shared/workers/fault.js";
import { goalOf, reviveGame, shareGame, usualGoal } from "./goal.js";
import { nameGoal } from "./goal-names.js";
import {
  chosenFields,
  chosenGoal,
  chosenSize,
  columns,
  GOAL_KINDS,
  goalKind,
  otherOptions,
  rows,
  SIDES,
} from "./goal-setting.js";
import { goalFor, type OpenChoice, pickedChoice } from "./open-goal.js";
import { isPhoto, pictureForNewGame, portable, rememberChoice, sharedPicture } from "./picture-names.js";
import { previewFifteen } from "./preview.js";
import { loggedWin } from "./speed/solves.js";
import type { Api } from "./worker.js";

/** Two workers, so that a new deal never waits behind a search. */
export const dealer = new Background<Api>("fifteen-worker");
export const solver = new Background<Api>("fifteen-worker");
export const solverStops = signal(0);

const sizeOf = ({ puzzle }: Game): string => `${puzzle.rows}×${puzzle.columns}`;

function titleOf(game: Game): string {
  const goal = goalOf(game);
  return typeof goal === "string"
    ? sizeOf(game)
    : `${sizeOf(game)}, ${nameGoal(goal) === "spiral" ? "spiral" : "own goal"}`;
}

/** Each goal has its own bests. */
const categoryOf = (game: Game): string =>
  goalOf(game) === "blank-last" ? sizeOf(game) : `${sizeOf(game)}, ${nameGoal(goalOf(game))}`;

const OUR_LINK = /#\/?fifteen\/?\?/i;
/** The query of the last address whose puzzle was opened. The same text, if it is typed later, is no link. */
let followed: URLSearchParams | undefined;
/** The later boards of a text take the goal that was picked for it, though the sheet has closed. */
let lastOpened: { text: string; isLink: boolean; picked: OpenChoice | undefined } | undefined;

/** A board that can be no game, while Check an answer shows it. */
export const unsolvable = signal<{ readonly board: Board; readonly goal: Goal } | undefined>(undefined);

function checkUnsolvable(board: Board, goal: Goal): void {
  batch(() => {
    session.messages.clear();
    session.setPaused(false);
    sheet.value = undefined;
    unsolvable.value = { board, goal };
    session.isChecking.value = true;
  });
}

async function open(text: string, index: number): Promise<Opened<Deal<Game>>> {
  const { query } = route.value;
  const isAddress = query !== followed && query.get("puzzle") === text;
  if (isAddress) followed = query;
  if (index === 0 || sheet.value === "open" || lastOpened?.text !== text)
    lastOpened = { text, isLink: isAddress || OUR_LINK.test(text), picked: pickedChoice.value };
  const { isLink, picked } = lastOpened;
  const opened = await dealer.call((api) => api.open(text, index));
  if ("fault" in opened) return opened;
  const { board, goal: stated } = opened.found;
  const aimed = goalFor({ board, stated, isLink, picked });
  if ("fault" in aimed) {
    const actions = { "Check an answer": () => checkUnsolvable(board, aimed.missed) };
    return { count: opened.count, fault: { message: aimed.fault }, actions };
  }
  const game = new Game(board, { goal: aimed.goal });
  const found = { game, title: `Your ${titleOf(game)}`, picture: pictureForNewGame() };
  return { ...opened, found, notes: [...aimed.notes, ...opened.notes] };
}

export const session = new Session<Game>({
  kind: "fifteen",
  example: "1 2 3\n4 0 6\n7 5 8",
  revive: reviveGame,
  preview: previewFifteen,
  usualPicture: () => portable(sharedPicture()),
  share: shareGame,
  options: {
    size: {
      choose(text) {
        const sides = text.split("x").map(Number);
        if (sides.length === 2 && sides.every((side) => SIDES.includes(side))) [rows.value, columns.value] = sides;
      },
      chosen: () => chosenFields().size,
    },
    goal: optionIn(goalKind, GOAL_KINDS),
    picture: {
      choose(name) {
        if (!isPhoto(name)) rememberChoice(name, pictureForNewGame());
      },
      chosen: pictureForNewGame,
    },
  },
  async deal(_, daily) {
    const size = chosenSize();
    const goal = daily ? "either" : chosenGoal(size);
    const board = await dealer.call((api) =>
      api.generate(daily ? dailyOptions(daily) : { ...otherOptions.optionsBeside(chosenFields()), ...size, goal }),
    );
    const game = new Game(board, { goal: goal === "either" ? usualGoal(board) : goal });
    return { game, title: titleOf(game), category: categoryOf(game), picture: pictureForNewGame() };
  },
  open: (text, index) => open(String(text), index),
  loggedWin,
  takeFile(file) {
    const isImage = file.type.startsWith("image/");
    if (isImage) void takePhoto(file);
    return isImage;
  },
  cancel() {
    solver.stop();
    solverStops.value++;
  },
});

effect(() => {
  if (!session.isChecking.value) unsolvable.value = undefined;
});

export const watch = new Watch(session, "game");

const record = computed(() => (session.hasGame ? session.record : undefined));

// A save that allowed either goal has only its size for a category.
effect(() => {
  if (record.value?.facts.category) record.value.amend({ category: categoryOf(record.value.game) });
});

export const pictureName = computed(
  () => (session.hasGame ? session.record.facts.picture : undefined) ?? sharedPicture(),
);

/** For this game, and those that begin after it. */
export function choosePicture(name: string): void {
  rememberChoice(name, pictureName.value);
  if (session.hasGame) session.setPicture(portable(name));
}

export async function takePhoto(file: File): Promise<void> {
  const photo = await readPhoto(file);
  sheet.value = undefined;
  if (photo) choosePicture(keepPicture(photo));
  else session.messages.refuse(`${file.name} is not a picture that this browser reads. Try a JPEG, PNG or WebP.`);
}

/** `at` is the time stamp of the key or pointer event, by which the clock starts and stops. */
export function slideTiles(move: Move | Square, at: number): void {
  const before = session.game.board;
  session.play(
    (game) => {
      const result = game.move(move);
      if (result.status === "moved") session.record.stopwatch.run(!game.isWon, at);
      return result;
    },
    ({ board, moveCount }) =>
      `Slid ${before.tiles[board.tiles.indexOf(0)]}. The blank is at ${sayPlace(tileSquares(board)[0])}. ${plural(moveCount, "move")}.`,
  );
}

/** Sharp on a board, and small enough to keep beside the games. */
const MOST_PIXELS = 1_200_000;

/** A photo, upright and whole, as a JPEG's data address. `undefined` if the browser cannot read it. */
async function readPhoto(file: File): Promise<string | undefined> {
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return undefined;
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  return canvas.toDataURL("image/jpeg", 0.85);
}
