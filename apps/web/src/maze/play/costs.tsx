// Painting costs, by pointer and by keys. It is done in Edit, and in Watch beside a search by cost.
import { signal } from "@preact/signals";
import type { Square } from "@puzzlestack/maze";
import type { JSX } from "preact";
import { Select } from "../../shared/ui/controls.js";
import { ARROWS } from "../../shared/ui/events.js";
import { costOf, geometryOf } from "../board/geometry.js";
import type { Handlers } from "../board/gestures.js";
import { saySquare } from "../board/words.js";
import { session } from "../session.js";
import { cursor, moveCursor } from "./cursor.js";

const COSTS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const PAINTING_TIP = "Tap or drag to paint. Keys: arrows, then a digit; Shift and arrow paints.";

/** The cost that is painted. */
const brush = signal(5);
/** The stroke that the last turn holds. */
const latest = session.until<{ stroke: object; squares: readonly Square[] }>("move");

/** All that one stroke crosses is one turn, so each further part of it takes the place of the turn so far. */
function paint(crossed: readonly Square[], cost: number, stroke: object = {}): void {
  const { board } = session.game;
  cursor.value = crossed[crossed.length - 1];
  const fresh = crossed.filter((square) => geometryOf(board).hasFloor(square) && costOf(board, square) !== cost);
  if (fresh.length === 0) return;
  const earlier = latest.value?.stroke === stroke ? latest.value.squares : [];
  const squares = [...earlier, ...fresh];
  session.play(
    (game) => {
      if (earlier.length > 0) game.undo();
      return game.move({ kind: "cost", squares, cost });
    },
    (game) => saySquare(game.board, cursor.value),
  );
  latest.value = { stroke, squares };
}

export const BRUSH: Handlers = {
  onTap: (square) => paint([square], brush.value),
  onStroke: (squares, stroke) => paint(squares, brush.value, stroke),
};

/** Returns whether it used the key. */
export function paintByKey({ key, shiftKey }: KeyboardEvent): boolean {
  const [direction, cost] = [ARROWS[key], COSTS.find((each) => String(each) === key)];
  if (direction) moveCursor(direction);
  if (cost || (direction && shiftKey)) paint([cursor.value], cost ?? brush.value);
  return Boolean(direction ?? cost);
}

function clearCosts(): void {
  const { board } = session.game;
  const squares: Square[] = [];
  board.costs?.forEach((cost, cell) => {
    const square = { row: Math.floor(cell / board.columns), column: cell % board.columns };
    if (cost !== 1 && geometryOf(board).hasFloor(square)) squares.push(square);
  });
  session.play(
    (game) => game.move({ kind: "cost", squares, cost: 1 }),
    () => "The costs are cleared.",
  );
}

/** With `isOn`, the brush can also be put down. */
export function CostControls({ isOn, onSwitch }: { isOn?: boolean; onSwitch?: (isOn: boolean) => void }): JSX.Element {
  const isBare = !session.game.board.costs;
  const choose = (cost: number): void => {
    if (cost > 0) brush.value = cost;
    onSwitch?.(cost > 0);
  };
  return (
    <>
      <Select
        label="Paint"
        choices={isOn === undefined ? COSTS : [0, ...COSTS]}
        name={(cost) => (cost ? `Cost ${cost}` : "Off")}
        value={isOn === false ? 0 : brush.value}
        onChange={choose}
      />
      <button
        type="button"
        class="button"
        aria-label="Clear costs"
        aria-disabled={isBare}
        onClick={isBare ? undefined : clearCosts}
      >
        Clear
      </button>
    </>
  );
}
