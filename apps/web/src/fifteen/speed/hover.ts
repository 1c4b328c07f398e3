// Moving by hover: the blank follows the pointer.
import { type Square, tileSquares } from "@puzzlestack/fifteen";
import { playback } from "../assist.js";
import { session, slideTiles } from "../session.js";

/** Play begins at the blank, so that bringing the pointer to a new deal does not start the clock. */
const hasMetBlank = session.until<boolean>("game");
/** Only entering a square slides, so a resting hand does not take back a key's move. */
let lastSquare = "";

function squareUnder({ clientX, clientY }: PointerEvent, tray: HTMLElement): Square | undefined {
  const { rows, columns } = session.game.board;
  const { left, top } = tray.getBoundingClientRect();
  const row = Math.floor((rows * (clientY - top - tray.clientTop)) / tray.clientHeight);
  const column = Math.floor((columns * (clientX - left - tray.clientLeft)) / tray.clientWidth);
  return row >= 0 && row < rows && column >= 0 && column < columns ? { row, column } : undefined;
}

function enter(square: Square | undefined, at: number): boolean {
  const name = `${square?.row} ${square?.column}`;
  const isNew = name !== lastSquare;
  lastSquare = name;
  const { board, canUndo, isWon } = session.game;
  if (!square || isWon || playback.value) return false;
  const [blank] = tileSquares(board);
  const [isInRow, isInColumn] = [square.row === blank.row, square.column === blank.column];
  if (isInRow && isInColumn) hasMetBlank.value = true;
  const slides = isNew && isInRow !== isInColumn && (canUndo || hasMetBlank.value === true);
  if (slides) slideTiles(square, at);
  return slides;
}

/** Returns whether any tile slid. */
export function followPointer(event: PointerEvent, tray: HTMLElement): boolean {
  // A quick hand turns a corner within one frame, which only the points between two events show.
  const between = event.getCoalescedEvents?.() ?? [];
  const points = between.length > 0 ? between : [event];
  return points.map((point) => enter(squareUnder(point, tray), point.timeStamp)).includes(true);
}
