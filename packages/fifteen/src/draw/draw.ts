import type { Drawing, Shape } from "@puzzlestack/stack/puzzle";
import { type Board, squareAt } from "../model/board.js";

// In squares. The tray leaves as much room round the tiles as they leave between them.
const GAP = 0.05;
const MARGIN = 0.15;
const CORNER = 0.1;

function roundedBox(left: number, top: number, width: number, height: number): string {
  const [x, y, across, down] = [left + CORNER, top, width - 2 * CORNER, height - 2 * CORNER].map(
    (at) => +at.toFixed(3),
  );
  const turn = (right: number, below: number): string =>
    `a${CORNER} ${CORNER} 0 0 1 ${right * CORNER} ${below * CORNER}`;
  return `M${x} ${y}h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}z`;
}

/** The tray and its tiles, `left` squares from the left. */
function drawTray(board: Board, left: number): Shape[] {
  const { rows, columns, tiles } = board;
  const size = Math.min(0.45, 1.1 / String(tiles.length - 1).length);
  const drawTile = (tile: number, index: number): Shape[] => {
    if (tile === 0) return [];
    const { row, column } = squareAt(board, index);
    return [
      { kind: "path", role: "tile", d: roundedBox(left + column + GAP, row + GAP, 1 - 2 * GAP, 1 - 2 * GAP) },
      { kind: "text", role: "given", x: left + column + 0.5, y: row + 0.5, size, text: String(tile) },
    ];
  };
  return [
    { kind: "path", role: "tray", d: roundedBox(left - GAP, -GAP, columns + 2 * GAP, rows + 2 * GAP) },
    ...tiles.flatMap(drawTile),
  ];
}

function onPaper(title: string, across: number, down: number, shapes: readonly Shape[]): Drawing {
  const [width, height] = [across + 2 * MARGIN, down + 2 * MARGIN];
  const paper: Shape = { kind: "path", role: "paper", d: `M${-MARGIN} ${-MARGIN}h${width}v${height}h${-width}z` };
  return { title, left: -MARGIN, top: -MARGIN, width, height, shapes: [paper, ...shapes] };
}

/** As a share of the size. It is generous, as the font is the viewer's. */
const LETTER_WIDTH = 0.68;

/** With a goal, that stands to the right, and each has a caption below. */
export function drawBoard(board: Board, goal: Board | undefined, captions: readonly [string, string]): Drawing {
  const { rows, columns } = board;
  const title = `Sliding puzzle, ${rows} by ${columns}`;
  if (!goal) return onPaper(title, columns, rows, drawTray(board, 0));
  // The gap and the captions grow with the board, so that they stay legible when it is scaled to a page.
  const unit = Math.ceil(columns / 2) / 4;
  const left = columns + 2 * unit;
  const caption = (text: string, from: number): Shape => {
    const size = Math.min(0.75 * unit, columns / (LETTER_WIDTH * text.length));
    return { kind: "text", role: "given", x: from + columns / 2, y: rows + unit, size, text };
  };
  // On a page of many, it tells which two boards belong together.
  const arrow: Shape = { kind: "text", role: "given", x: columns + unit, y: rows / 2, size: unit, text: "→" };
  const shapes = [
    ...drawTray(board, 0),
    caption(captions[0], 0),
    arrow,
    ...drawTray(goal, left),
    caption(captions[1], left),
  ];
  return onPaper(`${title}, and its goal`, left + columns, rows + 1.5 * unit, shapes);
}
