import { goalBoard, tileSquares } from "@puzzlestack/fifteen";
import type { JSX } from "preact";
import { Sheet, show } from "../shared/ui/sheet.js";
import { tileStyle, trayStyle } from "./board.js";
import { goalOf } from "./goal.js";
import { describeGoal } from "./goal-names.js";
import { picture, showsNumbers } from "./picture.js";
import { session } from "./session.js";
import { tileHues } from "./speed/colours.js";

function GoalPicture({ isLarge }: { isLarge: boolean }): JSX.Element {
  const goal = goalOf(session.game);
  const board = goalBoard(session.game.puzzle, goal);
  const homes = tileSquares(board);
  const hues = tileHues(homes);
  const look = isLarge && showsNumbers.value ? "numbered" : "plain";
  return (
    <div class="miniature" data-large={isLarge} role="img" aria-label={`Goal: ${describeGoal(goal)}`}>
      <div
        class="tray"
        style={trayStyle(board)}
        data-picture={picture.value && look}
        data-coloured={hues !== undefined}
      >
        {board.tiles.filter(Boolean).map((tile) => (
          <div key={tile} class="tile" style={tileStyle(homes[tile], homes[tile], hues?.[tile])}>
            <span>{tile}</span>
          </div>
        ))}
      </div>
    </div>
  );
}

/** The goal in play. A large board's numbers cannot be read at this size, so a tap enlarges it. */
export function Miniature(): JSX.Element {
  return (
    <div class="enlargeable">
      <GoalPicture isLarge={false} />
      <button type="button" aria-label="Enlarge the goal" title="Enlarge the goal" onClick={show("goal")} />
    </div>
  );
}

export function GoalSheet(): JSX.Element {
  return (
    <Sheet name="goal" title="The goal">
      <GoalPicture isLarge />
    </Sheet>
  );
}
