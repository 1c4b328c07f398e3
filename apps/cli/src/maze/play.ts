import {
  type Direction,
  Game,
  type GenerateOptions,
  generate,
  gridOf,
  hint,
  type Maze,
  type Square,
  sketch,
} from "@puzzlestack/maze";
import { colours } from "../shared/colour.js";
import { isGiven, play as playViews, type View } from "../shared/play.js";
import { type Room, room } from "../shared/screen.js";
import { load } from "./load.js";
import type { PlayArguments } from "./options.js";
import { recipeOf } from "./recipe.js";
import { kindOf, rounded, sizeOf } from "./summary.js";
import { windowOn } from "./window.js";

const HINT_SQUARES = 8;
/** Keys for the ways between the arrows, in eighths of a turn clockwise from the right. */
const SLANTS = new Map(Object.entries({ x: 1, z: 3, w: 5, e: 7 }));

/** One character for a cost other than 1: its digit, or whether it is more or less. */
function costMark(cost = 1): string | undefined {
  if (cost === 1) return undefined;
  return colours.dim(String(cost).length === 1 ? String(cost) : cost > 1 ? "+" : "-");
}

function viewOf(maze: Maze): View {
  const drawWindow = windowOn(maze);
  const game = new Game(maze);
  const hasSlants = !kindOf(maze).isWoven && gridOf(maze).sides > 4;
  const indexOf = ({ row, column }: Square): number => row * maze.columns + column;
  let hinted = new Set<number>();
  return {
    game,
    title: `Maze ${sizeOf(maze)}: walk @ to F`,
    keys: `arrows${hasSlants ? " and w e z x" : ""} walk, Shift+arrow runs${maze.costs ? ", + and - mark costs above and below 1" : ""}`,
    needs: { columns: 13, rows: 3 },
    score() {
      const { costs } = maze;
      if (!costs) return "";
      const paid = game.trail.slice(1).reduce((sum, square) => sum + costs[indexOf(square)], 0);
      return `, by a way that costs ${rounded(paid)}`;
    },
    draw(space) {
      const trail = new Set(game.trail.map(indexOf));
      return drawWindow(space, game.position, (square) =>
        hinted.has(indexOf(square))
          ? colours.yellow("*")
          : trail.has(indexOf(square))
            ? colours.cyan("·")
            : costMark(maze.costs?.[indexOf(square)]),
      );
    },
    press(key) {
      hinted = new Set();
      const slant = hasSlants && SLANTS.get(key);
      if (slant) return game.move({ heading: (slant * Math.PI) / 4 });
      const [, shift, direction] = /^(shift\+)?(up|down|left|right)$/.exec(key) ?? [];
      return direction ? game.move(shift ? { run: direction as Direction } : (direction as Direction)) : undefined;
    },
    hint() {
      const found = hint(maze, { from: game.position });
      hinted = new Set(found?.path.slice(0, HINT_SQUARES).map(indexOf));
      return found?.text ?? "There is no way through this maze.";
    },
  };
}

/** The largest maze of a recipe's grid that the window shows whole, up to 20 by 30. */
function sizeThatFits({
  grid,
  weave,
}: Pick<GenerateOptions, "grid" | "weave">): Pick<GenerateOptions, "rows" | "columns"> {
  const space = { ...room(), rows: room().rows - 5 };
  const largest = (most: number, fits: (length: number) => boolean): number => {
    let length = most;
    while (length > 3 && !fits(length)) length--;
    return length;
  };
  const measure = (rows: number, columns?: number): Room => sketch(generate({ grid, weave, rows, columns, seed: 0 }));
  if (!kindOf({ grid }).isRound) {
    return {
      rows: largest(20, (rows) => measure(rows, 3).rows <= space.rows),
      columns: largest(30, (columns) => measure(3, columns).columns <= space.columns),
    };
  }
  return { rows: largest(10, (rings) => measure(rings).rows <= space.rows && measure(rings).columns <= space.columns) };
}

export function play(args: PlayArguments): Promise<void> {
  let { seed } = args;
  let asked: ReturnType<typeof recipeOf> | undefined;
  const deal = async (): Promise<View> => {
    asked ??= recipeOf(args);
    const { recipe } = await asked;
    const isSized =
      (recipe.level ?? recipe.shape ?? recipe.text ?? recipe.mask) !== undefined || recipe.rows !== undefined;
    const size = isSized ? {} : { ...sizeThatFits(recipe), ...(recipe.columns && { columns: recipe.columns }) };
    const maze = generate({ ...recipe, ...size, seed });
    seed = undefined;
    return viewOf(maze);
  };
  return playViews(isGiven(args.input) ? async () => viewOf((await load(args)).maze) : deal, deal);
}
