// Finds which way is up in the straight picture, and reads it that way.
import { createSquareReader, type SquareReading } from "../digits/squares.js";
import type { Pixels } from "../pixels.js";
import { measureInk } from "./ink.js";
import { compareSquares, logOdds, type Seen } from "./squares.js";

export interface Upright {
  /** The quarter turns, clockwise, that put the picture upright. */
  readonly turns: number;
  /** Whether another way up is nearly as likely. */
  readonly isDoubted: boolean;
  readonly picture: Pixels;
  readonly squares: readonly Seen[];
}

/** The clearest digits vote, up to so many, until one way up is far ahead. */
const VOTERS = 14;
const SURE_LEAD = 8;

/** Where a place in a turned square of this `side` was before the turns. */
export function beforeTurns(place: number, side: number, turns: number): number {
  const x = place % side;
  const y = (place - x) / side;
  const last = side - 1;
  if (turns % 2) return turns === 1 ? (last - x) * side + y : x * side + last - y;
  return turns ? side * side - 1 - place : place;
}

function turned(picture: Pixels, turns: number): Pixels {
  if (turns === 0) return picture;
  const { width, height } = picture;
  const data = new Uint8ClampedArray(picture.data.length);
  for (let place = 0; place < width * height; place++) {
    const from = 4 * beforeTurns(place, width, turns);
    for (let channel = 0; channel < 4; channel++) data[4 * place + channel] = picture.data[from + channel];
  }
  return { width, height, data };
}

export function readUpright(straight: Pixels): Upright {
  const all = Array.from({ length: 81 }, (_, square) => square);
  const readSquare = createSquareReader(straight);
  const readings = new Map<number, SquareReading>();
  const read = (square: number, turns: number): SquareReading => {
    const reading = readings.get(4 * square + turns) ?? readSquare(square, turns);
    readings.set(4 * square + turns, reading);
    return reading;
  };
  const voters = all.toSorted((one, other) => read(one, 0).digits[0] - read(other, 0).digits[0]).slice(0, VOTERS);
  let votes = [0, 0, 0, 0];
  const leadOf = (): number => Math.max(...votes) - votes.toSorted((one, other) => other - one)[1];
  for (const square of voters) {
    if (leadOf() >= 4 * SURE_LEAD) break;
    votes = votes.map((sum, turns) => sum + Math.min(Math.max(logOdds(read(square, turns).upright), -5), 5));
  }
  const turns = votes.indexOf(Math.max(...votes));
  // An empty square is empty at any turn.
  const readTurned = (square: number): SquareReading => read(square, read(square, 0).digits[0] > 0.995 ? 0 : turns);
  const picture = turned(straight, turns);
  const squares = compareSquares(
    all.map((square) => readTurned(beforeTurns(square, 9, turns))),
    all.map((square) => measureInk(picture, square)),
  );
  return { turns, isDoubted: leadOf() < SURE_LEAD, picture, squares };
}
