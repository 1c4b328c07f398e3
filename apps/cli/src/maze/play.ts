import { type AnyMaze, type Direction, Game, generate, hint, isGridMaze, type Square } from "@puzzlestack/maze";
import { colours } from "../shared/colour.js";
import { isGiven, play as playViews, type View } from "../shared/play.js";
import { UsageError } from "../shared/report.js";
import { room } from "../shared/screen.js";
import { load } from "./load.js";
import type { PlayArguments } from "./options.js";
import { squaresIn, windowOn } from "./window.js";

const HINT_SQUARES = 8;

function viewOf(maze: AnyMaze): View {
  if (isGridMaze(maze)) throw new UsageError(`play cannot walk a ${maze.grid} grid.`);
  const drawWindow = windowOn(maze);
  const game = new Game(maze);
  const indexOf = ({ row, column }: Square): number => row * maze.columns + column;
  let hinted = new Set<number>();
  return {
    game,
    title: `Maze ${maze.rows}x${maze.columns}: walk @ to F`,
    keys: "arrows walk, Shift+arrow runs",
    needs: { columns: 13, rows: 3 },
    draw(space) {
      const trail = new Set(game.trail.map(indexOf));
      return drawWindow(space, game.position, (square) =>
        hinted.has(indexOf(square)) ? colours.yellow("*") : trail.has(indexOf(square)) ? colours.cyan("·") : undefined,
      );
    },
    press(key) {
      hinted = new Set();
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

export function play(args: PlayArguments): Promise<void> {
  let { seed } = args;
  const deal = async (): Promise<View> => {
    const fits = squaresIn({ ...room(), rows: room().rows - 5 });
    const rows = args.rows ?? Math.max(3, Math.min(20, fits.rows));
    const maze = generate({
      ...args,
      seed,
      rows,
      columns: args.columns ?? args.rows ?? Math.max(3, Math.min(30, fits.columns)),
    });
    seed = undefined;
    return viewOf(maze);
  };
  return playViews(isGiven(args.input) ? async () => viewOf((await load(args)).maze) : deal, deal);
}
