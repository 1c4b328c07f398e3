import { goalBoard, type Square, type Board as Tiles, tileSquares } from "@puzzlestack/fifteen";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { newGame } from "../shared/session/starting.js";
import { ARROWS, type Direction, swipeOf, useKeys } from "../shared/ui/events.js";
import { sayPlace } from "../shared/ui/words.js";
import { hinted } from "./assist.js";
import { goalOf } from "./goal.js";
import { picture, showsNumbers } from "./picture.js";
import { session, slideTiles } from "./session.js";
import { tileHues } from "./speed/colours.js";
import { followPointer } from "./speed/hover.js";
import { isAnimated, movesByHover } from "./speed/settings.js";

const MOVES = { up: "U", down: "D", left: "L", right: "R" } as const;
const slideOne = (direction: Direction, at: number): void => slideTiles(MOVES[direction], at);

/** Places a tile, and picks its piece of the picture or its colour. */
export function tileStyle(at: Square, home: Square, hue?: number): Record<string, number | undefined> {
  return { "--row": at.row, "--column": at.column, "--home-row": home.row, "--home-column": home.column, "--hue": hue };
}

export const trayStyle = ({ rows, columns }: Tiles): Record<string, string | number | undefined> => ({
  "--rows": rows,
  "--columns": columns,
  "--picture": picture.value,
});

export function Board(): JSX.Element {
  const { game } = session;
  const { board } = game;
  const goal = goalBoard(board, goalOf(game));
  const [squares, homes] = [tileSquares(board), tileSquares(goal)];
  const [blank] = squares;
  const pressed = useRef({ x: 0, y: 0, hasSwiped: true });
  const hues = tileHues(homes);
  useKeys(({ key, repeat, timeStamp }) => {
    const wantsScramble = key.toLowerCase() === "n" && !repeat;
    if (wantsScramble) void newGame(session);
    if (ARROWS[key]) slideOne(ARROWS[key], timeStamp);
    return wantsScramble || key in ARROWS;
  });
  const onHover = (event: PointerEvent): void => {
    if (followPointer(event, event.currentTarget as HTMLElement)) pressed.current.hasSwiped = true;
  };
  const onSwipe = ({ clientX, clientY, buttons, timeStamp }: PointerEvent): void => {
    const { x, y, hasSwiped } = pressed.current;
    const direction = buttons && !hasSwiped ? swipeOf(clientX - x, clientY - y) : undefined;
    if (!direction) return;
    pressed.current.hasSwiped = true;
    slideOne(direction, timeStamp);
  };
  return (
    <fieldset
      class="tray"
      aria-label={`Board. The blank is at ${sayPlace(blank)}.`}
      style={trayStyle(board)}
      data-picture={picture.value && (showsNumbers.value ? "numbered" : "plain")}
      data-coloured={hues !== undefined}
      data-animated={isAnimated.value}
      onPointerDown={({ clientX: x, clientY: y }) => {
        pressed.current = { x, y, hasSwiped: false };
      }}
      onPointerMove={movesByHover.value ? onHover : onSwipe}
      // Even with nothing to scroll, Chromium makes a fling of a flick, and spends the next tap on stopping it.
      onTouchMove={(event) => pressed.current.hasSwiped && event.preventDefault()}
    >
      {/* In the order of their numbers, so that a tile keeps its element, its focus and its motion. */}
      {goal.tiles.filter(Boolean).map((tile) => {
        const [at, home] = [squares[tile], homes[tile]];
        const isHome = at.row === home.row && at.column === home.column;
        return (
          <button
            type="button"
            key={tile}
            class="tile"
            style={tileStyle(at, home, hues?.[tile])}
            data-home={isHome}
            data-hinted={hinted.value === tile}
            aria-description={`${sayPlace(at)}${isHome ? ", in place" : ""}`}
            tabIndex={at.row === blank.row || at.column === blank.column ? 0 : -1}
            // A swipe ends in a click too; one from the keyboard has no `detail`.
            onClick={({ detail, timeStamp }) => (detail > 0 && pressed.current.hasSwiped) || slideTiles(at, timeStamp)}
          >
            <span>{tile}</span>
          </button>
        );
      })}
    </fieldset>
  );
}
