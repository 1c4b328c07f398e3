import type { Board, Candidate, Link } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { type Noted, noteLayout } from "./note-layout.js";

/** A note, where a square is one unit wide. */
interface Disc {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

function discOf(board: Board, looks: readonly Noted[], { row, column, digit }: Candidate): Disc {
  const { rows, columns, inset, placeOf } = noteLayout(board, looks[row * board.size + column]);
  const place = placeOf(digit);
  const [across, down] = [(1 - 2 * inset.side) / columns, (1 - inset.top - inset.side) / rows];
  return {
    x: column + inset.side + (place.column + 0.5) * across,
    y: row + inset.top + (place.row + 0.5) * down,
    radius: across / 2,
  };
}

/** An arc from the rim of one note to the rim of the next. Arcs keep links along one line apart. */
function arc(from: Disc, to: Disc): string {
  const [{ x: x1, y: y1 }, { x: x2, y: y2 }] = [from, to];
  const length = Math.hypot(x2 - x1, y2 - y1);
  const bow = length < 1 ? 0.3 / length : 0.14;
  const [bendX, bendY] = [(x1 + x2) / 2 + (y2 - y1) * bow, (y1 + y2) / 2 - (x2 - x1) * bow];
  const rim = ({ x, y, radius }: Disc): string => {
    const share = radius / Math.hypot(bendX - x, bendY - y);
    return `${x + (bendX - x) * share} ${y + (bendY - y) * share}`;
  };
  return `M${rim(from)}Q${bendX} ${bendY} ${rim(to)}`;
}

/** A chain over the grid: strong links are solid, and weak ones dashed. */
export function Links({
  board,
  looks,
  links,
}: {
  board: Board;
  looks: readonly Noted[];
  links: readonly Link[];
}): JSX.Element {
  return (
    <svg class="links" viewBox={`0 0 ${board.size} ${board.size}`} aria-hidden="true">
      <marker id="arrow" viewBox="0 0 4 4" refX="3" refY="2" markerWidth="4" markerHeight="4" orient="auto">
        <polygon points="0,0 4,2 0,4" />
      </marker>
      {links.map((link, index) => (
        <path
          key={index}
          d={arc(discOf(board, looks, link.from), discOf(board, looks, link.to))}
          class={link.strong ? "strong" : "weak"}
          marker-end="url(#arrow)"
        />
      ))}
    </svg>
  );
}
