// The levels and sizes at which a shape can be made, and printed. It needs the generators, so a worker runs it.
import {
  difficulty,
  type GeneratorName,
  type GridName,
  type GridSize,
  generate,
  LEVELS,
  type Level,
  MazeError,
  type Outline,
  sizeForShape,
} from "@puzzlestack/maze";
import { fits, type Paper } from "./paper.js";

const CELLS = { small: 200, medium: 500, large: 1200, huge: 4000 } as const;
type Size = keyof typeof CELLS;
/** A longer word gets more cells, so that a size means the same to each letter. */
const LETTERS_TO_A_SHAPE = 3;
/** Those of an easy maze. A word gets as many more as make it legible, which may put the lower levels out of reach. */
const FEWEST_CELLS = 64;
const MOST_CELLS = 100_000;
const SEEDS = [1, 2, 3];

/** What the offers depend on. */
export interface Terms {
  readonly grid: GridName;
  readonly shape: Outline;
  /** Of the word, if the shape is one. */
  readonly letters: number;
  /** Without it, a level chooses its own. */
  readonly algorithm?: GeneratorName;
  readonly paper?: Paper;
}

export interface Offers {
  readonly levels: readonly Level[];
  readonly sizes: Readonly<Partial<Record<Size, GridSize>>>;
}

/** About so many cells, or more if a thin shape slips between them. */
function sizeWith(terms: Terms, cells: number): GridSize {
  const { grid, shape } = terms;
  const size = sizeForShape(shape, Math.round(cells), grid);
  try {
    generate({ grid, shape, ...size, seed: 1 });
    return size;
  } catch (error) {
    if (error instanceof MazeError && cells < MOST_CELLS) return sizeWith(terms, 2 * cells);
    throw error;
  }
}

/** The lowest level that the smallest maze of this shape reaches with each seed. Prim's mazes score lowest. */
function easiest(terms: Terms): number {
  const { grid, shape, algorithm = "prim" } = terms;
  const size = sizeWith(terms, FEWEST_CELLS);
  const levels = SEEDS.map((seed) => difficulty(generate({ grid, shape, ...size, algorithm, seed }))?.level);
  return LEVELS.findLastIndex((level) => levels.includes(level));
}

export function offersFor(terms: Terms): Offers {
  const { grid, shape, letters, paper } = terms;
  const levels = LEVELS.slice(easiest(terms));
  if (paper) {
    const isTooLarge = (level: Level): boolean => !fits(paper, grid, generate({ grid, shape, level, seed: 1 }));
    while (levels.length > 0 && isTooLarge(levels[levels.length - 1])) levels.pop();
  }
  const sizes = Object.entries(CELLS)
    .map(([name, cells]) => [name, sizeWith(terms, cells * Math.max(1, letters / LETTERS_TO_A_SHAPE))] as const)
    .filter(([, size]) => !paper || fits(paper, grid, size));
  if (sizes.length === 0)
    throw new Error("this shape is too fine for the paper. Choose a larger paper, or a simpler shape.");
  return { levels, sizes: Object.fromEntries(sizes) };
}
