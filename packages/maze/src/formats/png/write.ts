import { encode } from "fast-png";
import { isMadeOfBlocks } from "../../model/blocks.js";
import { DOWN, isSame, type Maze, RIGHT, SOLID, type Square } from "../../model/maze.js";
import { BANDS, bandColour, COLOURS, type Colour, floorBands, type Overlays } from "../../model/shades.js";
import { pack } from "../picture/pixels.js";
import { COSTS_KEY, ONLY_SHADED, writeCosts } from "./costs.js";
import { type Bitmap, checkPixels, LATTICE_KEY, type Lattice } from "./lattice.js";

// The palette: the floor, the distance bands from 1, then these.
const [WALL, PATH, START, FINISH, BOTH] = [BANDS + 1, BANDS + 2, BANDS + 3, BANDS + 4, BANDS + 5];

/** The lattice of a maze's picture, and its size in pixels. */
export function pngSize(
  { rows, columns }: Pick<Maze, "rows" | "columns">,
  isBlocks: boolean,
): Lattice & Pick<Bitmap, "width" | "height"> {
  const wanted = Math.min(32, Math.floor(2000 / Math.max(rows, columns)));
  const [wall, pitch] = isBlocks ? [0, Math.max(1, wanted)] : [Math.max(1, wanted >> 3), Math.max(3, wanted)];
  return { wall, pitch, width: columns * pitch + wall, height: rows * pitch + wall };
}

/** A maze's smoothed picture, which has red, green and blue for each pixel. */
export const writeSmoothPng = (maze: Maze, picture: { width: number; height: number; data: Uint8Array }): Uint8Array =>
  encode({ ...picture, depth: 8, channels: 3, text: maze.costs && { [COSTS_KEY]: ONLY_SHADED } });

/** A plain maze in sharp pixels, which read back as the same maze. */
export function writePng(maze: Maze, { path = [], distances }: Overlays): Uint8Array {
  const { columns, cells, start, finishes } = maze;
  const { wall, pitch, width, height } = pngSize(maze, isMadeOfBlocks(maze));
  const floor = pitch - wall;
  checkPixels(width, height);
  const data = new Uint8Array(width * height).fill(WALL);
  const fill = (top: number, left: number, tall: number, wide: number, colour: number): void => {
    for (let y = top; y < top + tall; y++)
      for (let at = y * width + left; at < y * width + left + wide; at++) data[at] = colour;
  };
  /** Fills from the middle of one square to the middle of another, leaving a margin. */
  const stroke = (from: Square, to: Square, margin: number, colour: number): void => {
    const [top, left] = [Math.min(from.row, to.row) * pitch, Math.min(from.column, to.column) * pitch];
    const [tall, wide] = [Math.abs(from.row - to.row) * pitch, Math.abs(from.column - to.column) * pitch];
    const [y, x, side] = [top + wall + margin, left + wall + margin, floor - 2 * margin];
    if (tall === 0 || wide === 0) fill(y, x, tall + side, wide + side, colour);
    else {
      const falls = to.row > from.row === to.column > from.column;
      for (let down = 0; down <= tall; down++)
        fill(y + down, x + Math.round(((falls ? down : tall - down) * wide) / tall), side, side, colour);
    }
  };

  const bands = floorBands(maze, distances);
  cells.forEach((ways, index) => {
    if (ways & SOLID) return;
    const [top, left] = [Math.floor(index / columns) * pitch + wall, (index % columns) * pitch + wall];
    const colour = bands?.[index] ?? 0;
    const isInRoom = ways & RIGHT && ways & DOWN && cells[index + 1] & DOWN && cells[index + columns] & RIGHT;
    fill(top, left, floor, ways & RIGHT ? pitch : floor, colour);
    if (ways & DOWN) fill(top + floor, left, wall, isInRoom ? pitch : floor, colour);
  });
  let previous: Square | undefined;
  for (const square of path) {
    stroke(previous ?? square, square, Math.floor(floor / 3), PATH);
    previous = square;
  }
  for (const finish of finishes) stroke(finish, finish, floor >> 3, FINISH);
  stroke(start, start, floor >> 3, finishes.some((finish) => isSame(finish, start)) ? BOTH : START);

  const shades = Array.from({ length: BANDS }, (_, band) => bandColour(band + 1));
  const palette: Colour[] = [
    COLOURS.floor,
    ...shades,
    COLOURS.wall,
    COLOURS.path,
    COLOURS.start,
    COLOURS.finish,
    COLOURS.startAndFinish,
  ];
  const text: Record<string, string> = { [LATTICE_KEY]: `${width} ${height} ${wall} ${pitch}` };
  if (maze.costs) {
    const colours = palette.map((colour) => pack(...colour));
    const readRow = (y: number, row: Int32Array): void => {
      for (let x = 0; x < width; x++) row[x] = colours[data[y * width + x]];
    };
    text[COSTS_KEY] = writeCosts(maze.costs, { width, height, readRow });
  }
  return encode({ width, height, data, depth: 8, channels: 1, palette: palette.map((colour) => [...colour]), text });
}
