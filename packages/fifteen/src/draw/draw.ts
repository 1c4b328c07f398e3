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

export function drawBoard(board: Board): Drawing {
  const { rows, columns, tiles } = board;
  const [width, height] = [columns + 2 * MARGIN, rows + 2 * MARGIN];
  const size = Math.min(0.45, 1.1 / String(tiles.length - 1).length);
  const drawTile = (tile: number, index: number): Shape[] => {
    if (tile === 0) return [];
    const { row, column } = squareAt(board, index);
    return [
      { kind: "path", role: "tile", d: roundedBox(column + GAP, row + GAP, 1 - 2 * GAP, 1 - 2 * GAP) },
      { kind: "text", role: "given", x: column + 0.5, y: row + 0.5, size, text: String(tile) },
    ];
  };
  const shapes: Shape[] = [
    { kind: "path", role: "paper", d: `M${-MARGIN} ${-MARGIN}h${width}v${height}h${-width}z` },
    { kind: "path", role: "tray", d: roundedBox(-GAP, -GAP, columns + 2 * GAP, rows + 2 * GAP) },
    ...tiles.flatMap(drawTile),
  ];
  return { title: `Sliding puzzle, ${rows} by ${columns}`, left: -MARGIN, top: -MARGIN, width, height, shapes };
}
