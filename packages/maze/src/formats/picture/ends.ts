// Places a picture's start and finishes, and says where they came from.
import { MazeError } from "../../model/error.js";
import { contains, describe, indexOf, isFloor, isSame, type Maze, type Square } from "../../model/maze.js";
import { chooseEnds } from "../ends.js";
import { count, type ParseOptions } from "../source.js";
import { type Box, centreOf } from "./blobs.js";
import { flood, type Passable } from "./flood.js";
import { type PictureReading, placeOf, type Scene, unclearEnds } from "./reading.js";
import { pixelOf, squareOf, squaresUnder } from "./ruling.js";

/** Choices for reading a picture. */
export interface PictureOptions extends ParseOptions {
  /** `start` and `finishes` count the picture's pixels, as a tap does, even if it is read as squares. */
  readonly endsInPixels?: boolean;
}

export interface PlacedEnds {
  readonly maze: Maze;
  /** Whether the caller gave them or the picture shows them. If not, they are a guess. */
  readonly areSure: boolean;
  readonly notes: readonly string[];
}

/** In passages: how far outside a gap an arrow may stand for it. */
const REACH = 2.5;
/** In pixels. */
const SHARP_PASSAGE = 10;

const distance = (a: Square, b: Square): number => Math.hypot(a.row - b.row, a.column - b.column);
const middleOf = (box: Box): Square => ({ row: centreOf(box).y, column: centreOf(box).x });

/** The block of floor that is reached first from a pixel, without crossing a wall. */
function blockNear(reading: PictureReading, { ink, figure }: Scene, pixel: Square): Square | undefined {
  const reach = Math.ceil(REACH * figure.passage);
  const [x, y] = [Math.floor(pixel.column), Math.floor(pixel.row)];
  if (x < 0 || y < 0 || x >= ink.width || y >= ink.height) return undefined;
  const [left, top] = [Math.max(0, x - reach), Math.max(0, y - reach)];
  const within = { left, top, right: Math.min(ink.width, x + reach), bottom: Math.min(ink.height, y + reach) };
  const dot = (at: { x: number; y: number }): Box => ({ left: at.x, top: at.y, right: at.x + 1, bottom: at.y + 1 });
  const isPaper: Passable = (x, y) => ink.values[y * ink.width + x] < ink.dark;
  const isBlock: Passable = (x, y) => isFloor(reading.layout, squareOf(reading, { row: y, column: x }));
  const offWall = flood(within, dot({ x, y }), () => true, isPaper);
  const found = offWall && offWall.steps <= figure.passage && flood(within, dot(offWall), isPaper, isBlock);
  return found && found.steps <= reach ? squareOf(reading, { row: found.y, column: found.x }) : undefined;
}

/** The floor that a pixel stands for: that under it, or in the gap that it lies just outside. */
function floorAt(reading: PictureReading, pixel: Square): Square | undefined {
  const { layout, openings, scene, across } = reading;
  if (scene && reading.kind === "pixels") return blockNear(reading, scene, pixel);
  const square = squareOf(reading, pixel);
  if (contains(layout, square)) return isFloor(layout, square) ? square : undefined;
  const [nearest] = openings.toSorted((a, b) => distance(a, square) - distance(b, square));
  const reach = REACH * Math.max(1, (scene?.figure.passage ?? 0) / across.pitch);
  return nearest && distance(nearest, square) <= reach ? nearest : undefined;
}

/** How many squares lie across a passage. Ends that are nearer than this are one place. */
const breadthOf = ({ kind, scene, across }: PictureReading): number =>
  scene && kind === "pixels" ? scene.figure.passage / across.pitch : 1;

/** The squares of the green marks and of the red. One that is on no floor, such as a sticker, marks nothing. */
function markedSquares(reading: PictureReading): [starts: Square[], finishes: Square[]] {
  const { scene, layout, start, finishes } = reading;
  if (!scene || start || finishes.length > 0) return [start ? [start] : [], [...finishes]];
  const under = (marks: readonly Box[], most: number): Square[] => {
    const squares = marks.flatMap((mark) => {
      const middle = floorAt(reading, middleOf(mark));
      if (!middle) return [];
      const covered = reading.kind === "pixels" ? [] : squaresUnder(mark, reading).filter((at) => isFloor(layout, at));
      return covered.length > 1 ? covered.slice(0, most) : [middle];
    });
    // A JPEG may break one small mark in two.
    const places = [...new Map(squares.map((square) => [indexOf(layout, square), square])).values()];
    return reading.kind === "pixels"
      ? places.filter((place, at) => places.findIndex((other) => distance(place, other) < breadthOf(reading)) === at)
      : places;
  };
  const { green, red, blue } = scene.marks;
  const [greens, reds] = [under(green, 1), under(red, Number.POSITIVE_INFINITY)];
  if (reds.length === 0) return greens.length === 2 ? [[greens[0]], [greens[1]]] : [greens, []];
  const starts = greens.length > 0 ? greens : under(blue, 1);
  const pair = under(red, 1);
  return starts.length === 0 && pair.length === 2 ? [[pair[0]], [pair[1]]] : [starts, reds];
}

function givenSquare(reading: PictureReading, name: string, given: Square, { endsInPixels }: PictureOptions): Square {
  const square = endsInPixels || reading.kind === "pixels" ? floorAt(reading, given) : given;
  if (square) return square;
  const cause = `the ${name} (pixel ${describe(given)}) is in a wall, shut in, or outside the maze.`;
  const advice = "Give --start and --finish as ROW,COLUMN in the picture's pixels, inside a passage.";
  throw new MazeError(endsInPixels ? "unclear-ends" : "bad-square", `${cause} ${advice}`);
}

/** Fills in the ends that are missing from the gaps in an outline. A round maze with one gap leads to its centre. */
function atGaps(reading: PictureReading, start: Square | undefined, finishes: readonly Square[]): PlacedEnds {
  const { openings, layout, scene, outline } = reading;
  const known = start ? [start, ...finishes] : finishes;
  const free = openings.filter((gap) => known.every((end) => distance(end, gap) > 2 * breadthOf(reading)));
  const pixels = free.map((gap) => ({ source: "a gap in the outline", pixel: pixelOf(reading, gap) }));
  const missing = [...(start ? [] : ["start"]), ...(finishes.length > 0 ? [] : ["finish"])];
  const areSure = free.length === missing.length;
  if (!areSure && scene && outline?.isRound && openings.length === 1)
    pixels.push({ source: "the centre", pixel: middleOf(scene.figure) });
  const squares = pixels.flatMap(({ pixel }) => floorAt(reading, pixel) ?? []);
  if (pixels.length !== missing.length || squares.length < pixels.length) throw unmarked(reading, missing);
  const told = missing.map((name, at) => `the ${name} is ${pixels[at].source} (${placeOf(reading, squares[at])})`);
  const maze = { ...layout, start: start ?? squares[0], finishes: finishes.length > 0 ? finishes : squares.slice(-1) };
  return { maze, areSure, notes: [`For want of a mark, ${told.join(", and ")}.`] };
}

const unmarked = (reading: PictureReading, missing: readonly string[]): MazeError =>
  unclearEnds(
    reading,
    `the picture has no clear mark for the ${missing.join(" or the ")}, and ${count(reading.openings.length, "gap")} in its outline.`,
  );

/** Fills in the ends that are missing from the openings in a border of squares, or from its corners. */
function atOpenings(reading: PictureReading, ends: ParseOptions, hasMarks: boolean): PlacedEnds {
  const { layout, openings, inked = [], scene, kind } = reading;
  const notes: string[] = [];
  const maze = chooseEnds({ layout, openings, finishes: [] }, { ...ends, onNote: (note) => notes.push(note) });
  const chosen = [...(ends.start ? [] : [maze.start]), ...(ends.finishes ? [] : maze.finishes)];
  const free = openings.filter(
    (gap) => ![ends.start ?? [], ends.finishes ?? []].flat().some((end) => isSame(end, gap)),
  );
  const areOpenings = chosen.every((end) => free.some((gap) => isSame(gap, end)));
  const areSure = chosen.length === 0 || (areOpenings && free.length === chosen.length);
  // Anything that may be meant as an end speaks against a guess. A map has no border, and so many openings.
  const hasSigns =
    inked.some((square) => !chosen.some((end) => isSame(end, square))) ||
    Object.values(scene?.marks ?? {}).some(({ length }) => length === 1 || length === 2);
  const isBare = !hasSigns && (free.length === 0 || (kind === "exact" && openings.length > 2));
  const isOneGiven = chosen.length === 1 && !hasMarks;
  if (areSure || isOneGiven || (!hasMarks && (areOpenings || isBare))) return { maze, areSure, notes };
  throw unmarked(reading, [...(ends.start ? [] : ["start"]), ...(ends.finishes ? [] : ["finish"])]);
}

/** Takes the caller's ends, or else the picture's coloured marks, or else the gaps in its outline. */
export function placeEnds(reading: PictureReading, options: PictureOptions): PlacedEnds {
  const [greens, reds] = markedSquares(reading);
  if (!options.start && greens.length > 1)
    throw unclearEnds(reading, `the picture has ${greens.length} marks that may be the start.`);
  // In small passages a JPEG's smear makes spots of its own.
  const { scene } = reading;
  const isSmeared = scene && !scene.ink.isCrisp && scene.figure.passage < SHARP_PASSAGE;
  if (!options.finishes && isSmeared && reds.length > 1 && scene.marks.red.length > 1)
    throw unclearEnds(reading, `the picture has ${scene.marks.red.length} marks that may be the finish.`);
  const start = options.start ? givenSquare(reading, "start", options.start, options) : greens.at(0);
  const finishes = options.finishes?.map((finish) => givenSquare(reading, "finish", finish, options)) ?? reds;
  const isMarked = [!options.start && start !== undefined, !options.finishes && reds.length > 0];
  const placed =
    reading.kind !== "pixels"
      ? atOpenings(
          reading,
          { start, finishes: isMarked[1] || options.finishes ? finishes : undefined },
          isMarked.includes(true),
        )
      : start && finishes.length > 0
        ? { maze: { ...reading.layout, start, finishes }, areSure: true, notes: [] }
        : atGaps(reading, start, finishes);

  const { maze } = placed;
  const isMeant =
    reading.kind !== "pixels" && (reading.start || (options.start && options.finishes && !options.endsInPixels));
  if (!isMeant && maze.finishes.some((finish) => distance(finish, maze.start) < breadthOf(reading)))
    throw unclearEnds(reading, `the start and the finish fall on one place (${placeOf(reading, maze.start)}).`);
  const at = (square: Square): string => (reading.kind === "pixels" ? placeOf(reading, square) : describe(square));
  const told = (name: string, squares: readonly Square[], isGiven: boolean, isMark: boolean): string[] => {
    const place = squares.length > 2 ? `${squares.length} places` : squares.map(at).join(" or ");
    return isGiven || isMark ? [`${name} is ${isGiven ? "as given" : "marked in colour"} (${place})`] : [];
  };
  const sources = [
    ...told("start", [maze.start], Boolean(options.start), isMarked[0]),
    ...told("finish", maze.finishes, Boolean(options.finishes), isMarked[1]),
  ];
  return { ...placed, notes: [...(sources.length > 0 ? [`The ${sources.join(", and the ")}.`] : []), ...placed.notes] };
}
