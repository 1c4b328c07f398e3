// How tiles are laid out, for the board in play and for those that are only shown.
import { type Board, type Goal, goalBoard, type Square, tileSquares } from "@puzzlestack/fifteen";
import type { JSX } from "preact";
import { picture } from "./picture.js";
import { tileHues } from "./speed/colours.js";
import { isAnimated } from "./speed/settings.js";

export const isSameSquare = (one: Square, other: Square): boolean =>
  one.row === other.row && one.column === other.column;

/** Places a tile, and picks its piece of the picture or its colour. */
export function tileStyle(at: Square, home: Square, hue?: number): Record<string, number | undefined> {
  return { "--row": at.row, "--column": at.column, "--home-row": home.row, "--home-column": home.column, "--hue": hue };
}

export const trayStyle = ({ rows, columns }: Board): Record<string, string | number | undefined> => ({
  "--rows": rows,
  "--columns": columns,
  "--picture": picture.value,
});

interface StillTrayProps {
  readonly goal: Goal;
  readonly board: Board;
  readonly label: string;
  /** Whether a picture's tiles have their numbers. */
  readonly isNumbered: boolean;
  readonly marksHomes?: boolean;
  /** A tile that an answer moves against the rules. */
  readonly faulty?: number;
}

/** A board that takes no moves. */
export function StillTray({ goal, board, label, isNumbered, marksHomes, faulty }: StillTrayProps): JSX.Element {
  const solved = goalBoard(board, goal);
  const [squares, homes] = [tileSquares(board), tileSquares(solved)];
  const hues = tileHues(homes);
  return (
    <div
      class="tray"
      role="img"
      aria-label={label}
      style={trayStyle(board)}
      data-picture={picture.value && (isNumbered ? "numbered" : "plain")}
      data-coloured={hues !== undefined}
      data-animated={isAnimated.value}
    >
      {solved.tiles.filter(Boolean).map((tile) => (
        <div
          key={tile}
          class="tile"
          style={tileStyle(squares[tile], homes[tile], hues?.[tile])}
          data-faulty={tile === faulty}
          data-home={marksHomes && isSameSquare(squares[tile], homes[tile])}
        >
          <span>{tile}</span>
        </div>
      ))}
    </div>
  );
}
