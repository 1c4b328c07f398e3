import type { JSX } from "preact";
import type { Preview } from "../storage/format.js";
import type { Kind } from "../storage/kinds.js";
import { Shapes } from "./shapes.js";

/** Each cell with its top left corner, ten units a square. */
const placed = ({ columns, cells }: Preview): { cell: number; x: number; y: number }[] =>
  cells.map((cell, index) => ({ cell, x: 10 * (index % columns), y: 10 * Math.floor(index / columns) }));

/** A cell has 1, 2, 4 and 8 for ways up, down, right and left, and 32 when it is on the trail. */
function drawMaze(preview: Preview): JSX.Element | JSX.Element[] {
  const { cells, columns, shapes } = preview;
  // On other grids it comes as lines.
  if (shapes) return shapes.flatMap((shape) => ("d" in shape ? <path class={`${shape.role} fine`} d={shape.d} /> : []));
  let [walls, trail] = ["", ""];
  placed(preview).forEach(({ cell, x, y }, index) => {
    if (!(cell & 1)) walls += `M${x} ${y}h10`;
    if (!(cell & 2)) walls += `M${x} ${y + 10}h10`;
    if (!(cell & 4)) walls += `M${x + 10} ${y}v10`;
    if (!(cell & 8)) walls += `M${x} ${y}v10`;
    if (cell & 32)
      trail += `M${x + 5} ${y + 5}h${cell & 4 && cells[index + 1] & 32 ? 10 : 0}M${x + 5} ${y + 5}v${cell & 2 && cells[index + columns] & 32 ? 10 : 0}`;
  });
  return (
    <>
      <path class="trail" d={trail} />
      <path class="walls" d={walls} />
    </>
  );
}

function drawFifteen(preview: Preview): JSX.Element[] {
  return placed(preview)
    .filter(({ cell }) => cell > 0)
    .map(({ cell, x, y }) => (
      <g key={cell}>
        <rect x={x + 0.4} y={y + 0.4} width="9.2" height="9.2" rx="1.3" />
        <text x={x + 5} y={y + 5}>
          {cell}
        </text>
      </g>
    ));
}

/** A cell has its digit, and 32 when the player wrote it. */
function drawSudoku(preview: Preview): JSX.Element {
  const { columns: size, regions, shapes = [] } = preview;
  const boxRows = Math.floor(Math.sqrt(size));
  const regionAt = (row: number, column: number): number =>
    regions?.[row * size + column] ?? row - (row % boxRows) + Math.floor((column * boxRows) / size);
  const edges = { rules: "", walls: `M0 0h${10 * size}v${10 * size}H0z` };
  for (const { x, y } of placed(preview)) {
    const [row, column] = [y / 10, x / 10];
    if (row > 0) edges[regionAt(row - 1, column) === regionAt(row, column) ? "rules" : "walls"] += `M${x} ${y}h10`;
    if (column > 0) edges[regionAt(row, column - 1) === regionAt(row, column) ? "rules" : "walls"] += `M${x} ${y}v10`;
  }
  return (
    <>
      <g transform="scale(10)">
        <Shapes shapes={shapes} />
      </g>
      <path class="rules" d={edges.rules} />
      <path class="walls" d={edges.walls} />
      {placed(preview).map(
        ({ cell, x, y }) =>
          cell > 0 && (
            <text key={`${x} ${y}`} class={cell & 32 ? "entered" : undefined} x={x + 5} y={y + 5}>
              {(cell & 31).toString(17).toUpperCase()}
            </text>
          ),
      )}
    </>
  );
}

const DRAWERS = { maze: drawMaze, fifteen: drawFifteen, sudoku: drawSudoku };

export function Thumbnail({ kind, preview }: { kind: Kind; preview: Preview }): JSX.Element {
  const { columns, cells, frame } = preview;
  return (
    <svg
      class={`thumbnail of-${kind}`}
      viewBox={frame?.join(" ") ?? `-1 -1 ${10 * columns + 2} ${(10 * cells.length) / columns + 2}`}
      aria-hidden="true"
    >
      {DRAWERS[kind](preview)}
    </svg>
  );
}
