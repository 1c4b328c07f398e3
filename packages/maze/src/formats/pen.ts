import { checkEnd, indexOf, type Maze, RIGHT, SOLID, type Square, UP } from "../model/maze.js";
import { bandColour, type Colour, distanceBands } from "../model/shades.js";

/** The measures of a drawing made of posts and walls. */
export interface Pen {
  readonly post: string;
  readonly finish: string;
  /** The characters and lines inside a square. */
  readonly width: number;
  readonly height: number;
}

/** What a text drawing shows besides the maze. */
export interface Decoration {
  /** Squares to mark with `*`. */
  readonly path?: Iterable<Square>;
  /** Colours by distance from the start: wraps a square's text in a colour, for a terminal, say. */
  readonly shade?: (text: string, colour: Colour) => string;
}

const ON_PATH = 1;
const IS_START = 2;
const IS_FINISH = 4;
const IS_SOLID = 8;

/** A byte for each square that says what a drawing shows in it. */
function labelSquares(maze: Maze, path: Iterable<Square> = []): Uint8Array {
  const labels = new Uint8Array(maze.cells.length);
  for (let index = 0; index < labels.length; index++) if (maze.cells[index] & SOLID) labels[index] = IS_SOLID;
  for (const square of path) {
    checkEnd(maze, "path", square);
    labels[indexOf(maze, square)] = ON_PATH;
  }
  for (const square of [maze.start, ...maze.finishes]) labels[indexOf(maze, square)] = 0;
  labels[indexOf(maze, maze.start)] = IS_START;
  for (const finish of maze.finishes) labels[indexOf(maze, finish)] |= IS_FINISH;
  return labels;
}

function sayCost(cost: number, { width }: Pen): string {
  const texts = [cost, Number(cost.toPrecision(2))].map(String);
  return (texts.find(({ length }) => length <= width) ?? cost.toExponential(0).replace("+", "").slice(0, width)).padEnd(
    width,
  );
}

export function* drawLines(maze: Maze, pen: Pen, { path, shade }: Decoration): Generator<string> {
  const { rows, columns, cells, costs } = maze;
  const labels = labelSquares(maze, path);
  const bands = shade && distanceBands(maze);
  const paint = (text: string, index: number): string =>
    shade && bands?.[index] ? shade(text, bandColour(bands[index])) : text;
  const centre = (text: string): string => text.padStart((pen.width + text.length) / 2).padEnd(pen.width);
  const [gap, wall] = [centre(""), "-".repeat(pen.width)];
  const insides: Record<number, string> = {
    0: gap,
    [ON_PATH]: centre("*"),
    [IS_START]: centre("S"),
    [IS_FINISH]: centre(pen.finish),
    [IS_START | IS_FINISH]: centre(`S/${pen.finish}`),
    [IS_SOLID]: "#".repeat(pen.width),
  };
  for (let row = 0; row < rows; row++) {
    let [top, priced, plain, labelled] = [pen.post, "|", "|", "|"];
    for (let index = row * columns; index < (row + 1) * columns; index++) {
      const side = cells[index] & RIGHT ? " " : "|";
      top += (cells[index] & UP ? gap : wall) + pen.post;
      plain += paint(insides[labels[index] & IS_SOLID], index) + side;
      if (costs)
        priced += paint(labels[index] & IS_SOLID ? insides[IS_SOLID] : sayCost(costs[index], pen), index) + side;
      labelled += paint(insides[labels[index]], index) + side;
    }
    yield top;
    for (let line = 0; line < pen.height; line++)
      yield line === pen.height >> 1 ? labelled : costs && line === 0 ? priced : plain;
  }
  yield pen.post + (wall + pen.post).repeat(columns);
}
