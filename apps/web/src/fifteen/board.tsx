import { goalBoard, tileSquares } from "@puzzlestack/fifteen";
import type { JSX } from "preact";
import { embed } from "../shared/session/address.js";
import { newGame } from "../shared/session/starting.js";
import { type Direction, useKeys } from "../shared/ui/events.js";
import { sayPlace } from "../shared/ui/words.js";
import { hinted } from "./assist.js";
import { goalOf } from "./goal.js";
import { picture, showsNumbers } from "./picture.js";
import { session, slideTiles } from "./session.js";
import { useSliding } from "./sliding.js";
import { tileHues } from "./speed/colours.js";
import { followPointer } from "./speed/hover.js";
import { isAnimated, movesByHover } from "./speed/settings.js";
import { isSameSquare, tileStyle, trayStyle } from "./tray.js";

const MOVES = { up: "U", down: "D", left: "L", right: "R" } as const;
const slideOne = (direction: Direction, at: number): void => slideTiles(MOVES[direction], at);

export const useDealingKey = (): void =>
  useKeys(({ key, repeat }) => {
    const wantsScramble = key.toLowerCase() === "n" && !repeat && !embed?.isFixed;
    if (wantsScramble) void newGame(session);
    return wantsScramble;
  });

export function Board(): JSX.Element {
  const { game } = session;
  const { board } = game;
  const goal = goalBoard(board, goalOf(game));
  const [squares, homes] = [tileSquares(board), tileSquares(goal)];
  const [blank] = squares;
  const { handlers, spendPress, isTap } = useSliding(slideOne);
  const hues = tileHues(homes);
  useDealingKey();
  const onHover = (event: PointerEvent): void => {
    if (followPointer(event, event.currentTarget as HTMLElement)) spendPress();
  };
  return (
    <fieldset
      class="tray"
      aria-label={`Board. The blank is at ${sayPlace(blank)}.`}
      style={trayStyle(board)}
      data-picture={picture.value && (showsNumbers.value ? "numbered" : "plain")}
      data-coloured={hues !== undefined}
      data-animated={isAnimated.value}
      {...handlers}
      {...(movesByHover.value && { onPointerMove: onHover })}
    >
      {/* In the order of their numbers, so that a tile keeps its element, its focus and its motion. */}
      {goal.tiles.filter(Boolean).map((tile) => {
        const [at, home] = [squares[tile], homes[tile]];
        const isHome = isSameSquare(at, home);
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
            onClick={(event) => isTap(event) && slideTiles(at, event.timeStamp)}
          >
            <span>{tile}</span>
          </button>
        );
      })}
    </fieldset>
  );
}
