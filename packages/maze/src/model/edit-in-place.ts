// `edit` for a plain maze whose arrays are the caller's own. It needs no grid's geometry, so a game's bundle stays small.
import { refuse } from "@puzzlestack/stack/puzzle";
import { checkCost, unitCosts, withCosts } from "./costs.js";
import { checkFields, type Edit, squaresIn, wallOf } from "./edit.js";
import { MazeError } from "./error.js";
import { checkEnd, checkInside, DIRECTIONS, indexOf, isFloor, isSame, type Maze, SOLID } from "./maze.js";

function setCosts(maze: Maze, cells: readonly number[], cost: number): Maze {
  if (!maze.costs && cost === 1) return maze;
  const costs = maze.costs ?? unitCosts(maze);
  for (const cell of cells) costs[cell] = cost;
  return cost === 1 ? withCosts(maze, costs) : { ...maze, costs };
}

/** Gives the maze, which shares its arrays with the old one. A change that is refused touches nothing. */
export function editInPlace(maze: Maze, change: Edit): Maze {
  checkFields(change);
  if (change.kind === "cost") {
    const squares = [squaresIn(change)].flat();
    for (const square of squares) checkEnd(maze, "square", square);
    const cells = squares.map((square) => indexOf(maze, square));
    return setCosts(maze, cells, checkCost("a cost", change.cost));
  }
  const { square } = change;
  const isBlock = change.kind === "block";
  (isBlock ? checkInside : checkEnd)(maze, "square", square);
  if (change.kind !== "wall" && !isBlock)
    return change.kind === "start" ? { ...maze, start: square } : { ...maze, finishes: [square] };

  const { row, column } = square;
  const around = [
    { row: row - 1, column },
    { row: row + 1, column },
    { row, column: column + 1 },
    { row, column: column - 1 },
  ];
  const named = [isBlock ? (change.walls ?? []) : wallOf(change)].flat().map((wall) => {
    const side = around.findIndex((beyond, at) => wall === DIRECTIONS[at] || isSame(beyond, Object(wall)));
    return side >= 0 && (isBlock || isFloor(maze, around[side]))
      ? side
      : refuse("a wall", "a side or a neighbour, with floor beyond it", wall, MazeError);
  });
  const { cells } = maze;
  const cell = indexOf(maze, square);
  around.forEach((beyond, side) => {
    const isFlipped = isBlock && cells[cell] < SOLID ? cells[cell] & (1 << side) : named.includes(side) !== isBlock;
    if (!isFlipped || !isFloor(maze, beyond)) return;
    cells[cell] ^= 1 << side;
    cells[indexOf(maze, beyond)] ^= 1 << (side ^ 1);
  });
  if (!isBlock) return maze;
  cells[cell] ^= SOLID;
  return setCosts(maze, [cell], 1);
}
