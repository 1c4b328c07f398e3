import type { GeneratorName } from "../names.js";

/** A place in a drawing, where a cell is about one unit wide and `y` grows downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** One side of a cell. It runs clockwise round the cell. */
export interface Edge {
  readonly from: Point;
  readonly to: Point;
  /** It is straight without this. An arc's centre is the middle of the grid. */
  readonly arc?: { readonly radius: number; readonly isClockwise: boolean };
}

/** What {@link Grid.neighbour} gives where there is none. */
export const NOWHERE = -1;

/** Cells and their neighbours, with no walls yet. A cell's number is `row * columns + column`. */
export interface Grid {
  readonly rows: number;
  /** The cells of the longest row. */
  readonly columns: number;
  /** The size of its drawing, which begins at 0, 0. */
  readonly width: number;
  readonly height: number;
  /** The most sides that a cell has. They are numbered from 0. */
  readonly sides: number;
  /** How many cells a row has. */
  lengthOf(row: number): number;
  /** The cell beyond a side, or -1. */
  neighbour(cell: number, side: number): number;
  /** A new table of each cell's sides, as bits, that have a cell beyond them. */
  innerSides(): Uint8Array;
  /** The cell beyond one of those sides. It is quicker than `neighbour`, since it does not look for the border. */
  through(cell: number, side: number): number;
  /** The side of that cell which leads back. */
  sideBack(cell: number, side: number): number;
  /** The way through a side, in words that follow "Go". */
  nameOf(cell: number, side: number): string;
  centreOf(cell: number): Point;
  /** Nothing for a side that this cell lacks, or that is a tunnel. */
  edgeOf(cell: number, side: number): Edge | undefined;
}

/** How large a grid is made when the caller leaves that open. */
export interface GridSizing {
  /** The columns for each row, in a maze that is as wide as it is high. */
  readonly columnsPerRow: number;
  /** About how many cells such a maze has, divided by the square of its rows. */
  readonly cellsPerRowSquared: number;
  /** The dots of a text mask to a cell. Cells that do not line up with the dots must be finer to keep the shape. */
  readonly maskScale: number;
  /** How many times finer than squares the cells must be for letters to be as legible. */
  readonly raggedness: number;
}

/** A number that follows from a cell's row and column. */
export type CellMeasure = (row: number, column: number) => number;

type Cells = readonly { readonly row: number; readonly column: number }[];

/** How a grid is drawn. Lengths are in the units of its geometry. */
export interface GridLook {
  /** The role of its walls. */
  readonly wall: string;
  /** Of the start's disc, which must fit in any cell. */
  readonly markRadius: number;
  /** The width that text in a cell may take. */
  readonly textRoom: number;
  /** In a terminal: the characters and lines to a unit, which put each corner on a character, and where the first lies. */
  readonly sketch: {
    readonly across: number;
    readonly down: number;
    readonly left?: number;
    readonly top?: number;
    readonly strokes: "lines" | "slashes" | "slashes-and-posts" | "dots";
  };
}

/** All that sets one kind of grid apart from the others. */
export interface GridKind {
  /** For a menu, such as "Hexagon". */
  readonly title: string;
  /** For a sentence, such as "hexagonal maze". */
  readonly noun: string;
  /** Whether it is plain squares, whose four sides are all that a cell has. */
  readonly isSquare: boolean;
  /** Whether its rows are rings, from which its columns follow. */
  readonly isRound: boolean;
  /** Whether it is squares whose passages may also go under one another. */
  readonly isWoven: boolean;
  /** The generators that suit it. */
  readonly generators: readonly GeneratorName[];
  readonly sizing: GridSizing;
  readonly look: GridLook;
  geometry(rows: number, columns: number): Grid;
  /** The sides that a cell's letter gives in the native text, from its lowest bit. Its neighbours give the rest. */
  letterSides(row: number, column: number): readonly number[];
  /** A cell's sides in clockwise order. A tunnel follows the side that it goes under. */
  clockwiseSides(cell: number): readonly number[];
  /** A*'s estimate: at most the moves from a cell to the nearest of some. A move changes it by 1 or less. */
  estimateTo(finishes: Cells): CellMeasure;
}

/** The least and the most that a measure is among some cells. */
export function spanOf(cells: Cells, measure: CellMeasure): [least: number, most: number] {
  const values = cells.map(({ row, column }) => measure(row, column));
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

/** An estimate from the rows and columns that part a cell from the box around the finishes. */
export function estimateByBox(finishes: Cells, moves: (down: number, across: number) => number): CellMeasure {
  const [top, bottom] = spanOf(finishes, (row) => row);
  const [left, right] = spanOf(finishes, (_, column) => column);
  return (row, column) => moves(Math.max(0, top - row, row - bottom), Math.max(0, left - column, column - right));
}

/** A side's name, and the rows and columns to the cell beyond it. */
export type Stride = readonly [name: string, down: number, across: number];

/** No stride is longer. */
const LONGEST_STRIDE = 2;

const repeats = (line: number, lines: number): boolean => line >= LONGEST_STRIDE + 2 && line < lines - LONGEST_STRIDE;

/** What each side adds to a cell's number, and which side leads back, where a table can tell. */
interface SideTable {
  /** One run of sides, or four: for an even row and column, even and odd, and so on. */
  readonly offsets: readonly number[];
  readonly sidesBack: readonly number[];
}

export type GridParts = Omit<Grid, "through" | "sideBack">;

/** Every grid is made here, so that hot loops see one hidden class, and one `through` that they can inline. */
export function createGrid(parts: GridParts, ways: SideTable | Grid["sideBack"]): Grid {
  const { rows, columns, width, height, sides, lengthOf, neighbour, innerSides, nameOf, centreOf, edgeOf } = parts;
  const { offsets, sidesBack } = typeof ways === "function" ? { offsets: [], sidesBack: [] } : ways;
  const isUniform = offsets.length === sides;
  const byParity = (cell: number, side: number): number => {
    const row = (cell / columns) | 0;
    return cell + offsets[(2 * (row & 1) + ((cell - row * columns) & 1)) * sides + side];
  };
  const [beyond, findSideBack] = typeof ways === "function" ? [neighbour, ways] : [byParity];
  return {
    rows,
    columns,
    width,
    height,
    sides,
    lengthOf,
    neighbour,
    innerSides,
    nameOf,
    centreOf,
    edgeOf,
    through: (cell, side) => (isUniform ? cell + offsets[side] : beyond(cell, side)),
    sideBack: (cell, side) => (findSideBack ? findSideBack(cell, side) : sidesBack[side]),
  };
}

/** A grid of full rows, from its drawing and a table of strides, which may differ in odd rows and columns. */
export function byStrides(
  rows: number,
  columns: number,
  stridesAt: (row: number, column: number) => readonly Stride[],
  { width, height, centreOf, edgeOf }: Pick<Grid, "width" | "height" | "centreOf" | "edgeOf">,
): Grid {
  const first = stridesAt(0, 0);
  const sides = first.length;
  const isUniform = first === stridesAt(1, 0);
  const offsets: number[] = [];
  for (let parities = 0; parities < (isUniform ? 1 : 4); parities++)
    for (const stride of stridesAt(parities >> 1, parities & 1)) offsets.push(stride[1] * columns + stride[2]);
  const sidesBack = first.map(([, down, across]) =>
    stridesAt(down & 1, across & 1).findIndex((back) => back[1] === -down && back[2] === -across),
  );
  const neighbour = (cell: number, side: number): number => {
    const from = (cell / columns) | 0;
    const stride = stridesAt(from, cell - from * columns)[side];
    const row = from + stride[1];
    const column = cell - from * columns + stride[2];
    return row >= 0 && row < rows && column >= 0 && column < columns ? row * columns + column : NOWHERE;
  };
  const parts: GridParts = {
    rows,
    columns,
    width,
    height,
    centreOf,
    edgeOf,
    sides,
    lengthOf: () => columns,
    nameOf: (cell, side) => stridesAt(Math.floor(cell / columns), cell % columns)[side][0],
    neighbour,
    innerSides() {
      const inner = new Uint8Array(rows * columns);
      for (let row = 0, first = 0; row < rows; row++, first += columns) {
        // Away from the border, rows and columns repeat in pairs.
        if (repeats(row, rows)) inner.copyWithin(first, first - 2 * columns, first - columns);
        else
          for (let column = 0, cell = first; column < columns; column++, cell++)
            inner[cell] = repeats(column, columns) ? inner[cell - 2] : findInnerSides(neighbour, sides, cell);
      }
      return inner;
    },
  };
  return createGrid(parts, { offsets, sidesBack });
}

/** One entry of {@link Grid.innerSides}, by asking for each neighbour. */
export function findInnerSides(neighbour: Grid["neighbour"], sides: number, cell: number): number {
  let inner = 0;
  for (let side = 0; side < sides; side++) if (neighbour(cell, side) !== NOWHERE) inner |= 1 << side;
  return inner;
}

/** A straight edge, whose ends are given as steps from a point. */
export const edgeNear = ({ x, y }: Point, from: readonly number[], to: readonly number[]): Edge => ({
  from: { x: x + from[0], y: y + from[1] },
  to: { x: x + to[0], y: y + to[1] },
});

/** The first side whose bit is set. */
export const firstSide = (ways: number): number => 31 - Math.clz32(ways & -ways);

/** The side of a cell that leads to another, or -1. */
export function sideTo(grid: Grid, cell: number, other: number): number {
  for (let side = 0; side < grid.sides; side++) if (grid.neighbour(cell, side) === other) return side;
  return NOWHERE;
}

/** The sides whose bits are set in `ways`, or all of them. */
export const sidesOf = ({ sides }: Grid, ways = -1): number[] =>
  Array.from({ length: sides }, (_, side) => side).filter((side) => ways & (1 << side));
