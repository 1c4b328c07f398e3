import type { Board, Candidate, Link } from "@puzzlestack/sudoku";
import type { JSX } from "preact";

/** A note's centre, where a square is one unit wide. */
function centreOf({ region }: Board, { row, column, digit }: Candidate): [number, number] {
  return [
    column + (((digit - 1) % region.columns) + 0.5) / region.columns,
    row + (Math.floor((digit - 1) / region.columns) + 0.5) / region.rows,
  ];
}

/** An arc from the rim of one note to the rim of the next. Arcs keep links along one line apart. */
function arc(board: Board, { from, to }: Link): string {
  const [[x1, y1], [x2, y2]] = [centreOf(board, from), centreOf(board, to)];
  const length = Math.hypot(x2 - x1, y2 - y1);
  const bow = length < 1 ? 0.3 / length : 0.14;
  const [bendX, bendY] = [(x1 + x2) / 2 + (y2 - y1) * bow, (y1 + y2) / 2 - (x2 - x1) * bow];
  const rim = (x: number, y: number): string => {
    const share = 0.5 / board.region.columns / Math.hypot(bendX - x, bendY - y);
    return `${x + (bendX - x) * share} ${y + (bendY - y) * share}`;
  };
  return `M${rim(x1, y1)}Q${bendX} ${bendY} ${rim(x2, y2)}`;
}

/** A chain over the grid: strong links are solid, and weak ones dashed. */
export function Links({ board, links }: { board: Board; links: readonly Link[] }): JSX.Element {
  return (
    <svg class="links" viewBox={`0 0 ${board.size} ${board.size}`} aria-hidden="true">
      <marker id="arrow" viewBox="0 0 4 4" refX="3" refY="2" markerWidth="4" markerHeight="4" orient="auto">
        <polygon points="0,0 4,2 0,4" />
      </marker>
      {links.map((link, index) => (
        <path key={index} d={arc(board, link)} class={link.strong ? "strong" : "weak"} marker-end="url(#arrow)" />
      ))}
    </svg>
  );
}
