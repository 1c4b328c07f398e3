// Checks a reading's answer, a way or "no way", against the pixels.
import type { MazeError } from "../../model/error.js";
import { createFlood } from "../../model/flood.js";
import { indexOf, type Maze, offsetsOf, SOLID, type Square, squareAt, WAYS } from "../../model/maze.js";
import type { Box } from "./blobs.js";
import { flood, maybeFloor, type Passable, surelyFloor } from "./flood.js";
import { badPicture, type PictureReading, placeOf, type Scene, unclearEnds } from "./reading.js";
import { boxOf, type Ruling } from "./ruling.js";

/** A flood cuts corners, so it may be this much shorter than a way that is the shortest. */
const SHORTER = 0.8;
/** One wall too many cuts a maze in two large parts. As shares of the floor: both together, and the smaller, which also holds so many cells. */
const PARTS = { both: 0.9, least: 0.05, cells: 10 } as const;

/** The indexes of a shortest way's squares, from the finish. */
function shortestWay(maze: Maze): number[] | undefined {
  const { cells } = maze;
  // Neighbours are at most a step apart, so the remainder by 3 is enough to walk back by.
  const rings = new Uint8Array(cells.length);
  const goals = new Set(maze.finishes.map((finish) => indexOf(maze, finish)));
  let [at, left] = [-1, 0];
  createFlood(maze)(indexOf(maze, maze.start), rings, (index, distance) => {
    rings[index] = 1 + (distance % 3);
    if (at < 0 && goals.has(index)) [at, left] = [index, distance];
  });
  if (at < 0) return undefined;
  const [way, offsets] = [[at], offsetsOf(maze)];
  while (left-- > 0) {
    let ways = cells[at] & WAYS;
    while (rings[at + offsets[ways & -ways]] !== 1 + (left % 3)) ways &= ways - 1;
    at += offsets[ways & -ways];
    way.push(at);
  }
  return way;
}

/** Floods between a maze's ends, inside its outline. `only` has a 1 for each square that may be entered. */
function createPixelFlood(reading: PictureReading, maze: Maze, { ink, figure }: Scene) {
  const placesOf = ({ first, pitch, count }: Ruling, length: number): Int32Array =>
    Int32Array.from({ length }, (_, at) => {
      const place = Math.floor((at + 0.5 - first) / pitch);
      return place < count ? place : -1;
    });
  const [columns, rows] = [placesOf(reading.across, ink.width), placesOf(reading.down, ink.height)];
  const indexAt = (x: number, y: number): number =>
    columns[x] < 0 || rows[y] < 0 ? -1 : rows[y] * maze.columns + columns[x];
  const goals = new Set(maze.finishes.map((finish) => indexOf(maze, finish)));
  const picture: Box = { left: 0, top: 0, right: ink.width, bottom: ink.height };
  // What marks an end is no wall, so the floor there is passed whatever its ink.
  const reach = reading.outline ? Math.ceil(figure.passage / reading.across.pitch) : 0;
  const atEnds = around(maze, [indexOf(maze, maze.start), ...goals], reach);
  const isAtEnd = (index: number, x: number, y: number): boolean => {
    if (!atEnds[index] || maze.cells[index] === SOLID) return false;
    const { left, top, right, bottom } = boxOf(reading, squareAt(maze, index));
    return reach > 0 || (x >= left && x < right && y >= top && y < bottom);
  };
  return (isFloor: Passable, only = reading.outline?.inside): number | undefined => {
    const isPassable: Passable = (x, y) => {
      const index = indexAt(x, y);
      return index >= 0 && (isAtEnd(index, x, y) || (only?.[index] !== 0 && isFloor(x, y)));
    };
    return flood(picture, boxOf(reading, maze.start), isPassable, (x, y) => goals.has(indexAt(x, y)))?.steps;
  };
}

/** A 1 for each square within `reach` of those given. */
function around({ rows, columns }: Maze, indexes: readonly number[], reach: number): Uint8Array {
  const near = new Uint8Array(rows * columns);
  for (const index of indexes) {
    const { row, column } = squareAt({ columns }, index);
    const [from, to] = [Math.max(0, column - reach), Math.min(columns, column + reach + 1)];
    for (let y = Math.max(0, row - reach); y <= Math.min(rows - 1, row + reach); y++)
      near.fill(1, y * columns + from, y * columns + to);
  }
  return near;
}

function checkWay(reading: PictureReading, maze: Maze, scene: Scene, way: readonly number[]): MazeError | undefined {
  const { ink, figure } = scene;
  const stepsBy = createPixelFlood(reading, maze, scene);
  const isClear = surelyFloor(ink, figure);
  const { outline } = reading;
  const along = around(maze, way, outline ? Math.ceil(figure.passage / reading.across.pitch) : 0);
  // Squares have had each wall weighed, faint ones too. Small blocks have not.
  const steps = outline
    ? stepsBy(
        isClear,
        along.map((near, index) => near & outline.inside[index]),
      )
    : stepsBy(maybeFloor(ink), along);
  if (steps === undefined)
    return badPicture("the only way found crosses a faint line or a break in a wall, so it may be no true way.");
  if ((stepsBy(isClear) ?? steps) < SHORTER * steps - 2 * figure.passage)
    return badPicture("a passage is too narrow to be sure of, and it would make the way shorter.");
  return undefined;
}

function checkNoWay(reading: PictureReading, maze: Maze, { figure }: Scene): MazeError | undefined {
  const { kind, outline, across, isRuled } = reading;
  // Plain blocks hide no crossing and no word, and a map may well be in many parts.
  if (isRuled || (kind === "exact" && across.wall === 0 && across.pitch >= figure.passage / 2)) return undefined;
  const [spread, seen] = [createFlood(maze), new Uint8Array(maze.cells.length)];
  const floor = outline?.floorArea ?? maze.cells.filter((ways) => ways !== SOLID).length;
  const shareOf = (ends: readonly Square[]): number => {
    let area = 0;
    for (const end of ends) if (!seen[indexOf(maze, end)]) spread(indexOf(maze, end), seen, () => area++);
    return area / floor;
  };
  const [first, last] = [shareOf([maze.start]), shareOf(maze.finishes)];
  if (first + last < PARTS.both)
    return badPicture(
      "no way was found, but the floor falls into many parts, as where passages cross under others or words lie on them.",
      "Use the maze's text file, or a picture of plain walls.",
    );
  if (
    outline &&
    Math.min(first, last) < Math.max(PARTS.least, (PARTS.cells * (figure.passage / across.pitch) ** 2) / floor)
  )
    return unclearEnds(reading, `the ${first < last ? "start" : "finish"} is shut in, perhaps by a word or an arrow.`);
  return undefined;
}

/** Gives the refusal, if the picture does not bear out the maze. A guess at the ends stands only if a way joins them. */
export function checkAnswer(reading: PictureReading, maze: Maze, areEndsSure: boolean): MazeError | undefined {
  const { scene, isRuled, inked = [] } = reading;
  if (!scene && areEndsSure) return undefined;
  const way = shortestWay(maze);
  const fault = way && scene && !isRuled ? checkWay(reading, maze, scene, way) : undefined;
  if (way && !fault) return undefined;
  if (inked.length > 0)
    return unclearEnds(reading, `a word or drawing at ${placeOf(reading, inked[0])} may block the way.`);
  if (fault) return fault;
  if (scene && !isRuled && createPixelFlood(reading, maze, scene)(maybeFloor(scene.ink)) !== undefined)
    return badPicture("a wall between the start and the finish is too faint or too thin to be sure of.");
  if (!areEndsSure) return unclearEnds(reading, "the picture does not show both ends, and no way joins the likeliest.");
  return scene && checkNoWay(reading, maze, scene);
}
