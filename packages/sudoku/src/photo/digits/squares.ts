// What each square of a straight picture holds, by the network that scripts/digits/ trains.
import type { Pixels } from "../pixels.js";
import { cutSquares, FULL_INK, SIDE } from "./cut.js";
import { createNetwork } from "./network.js";
import { LAYERS } from "./weights.js";

export interface SquareReading {
  /** How likely each of 1 to 9 is. At 0, how likely it is that there is no large digit, which holds at any turn. */
  readonly digits: readonly number[];
  /** If there is a digit, how likely it is to be handwritten. */
  readonly handwritten: number;
  /** If there is a digit, how likely it is to be the right way up. */
  readonly upright: number;
}

/** The network's scores after the ten for the digits. */
const [HANDWRITTEN, UPRIGHT] = [10, 11];

const logistic = (score: number): number => 1 / (1 + Math.exp(-score));

function softmax(scores: readonly number[]): number[] {
  const highest = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(score - highest));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

function inputOf(samples: Int8Array, turns: number): Float32Array {
  const last = SIDE - 1;
  const [start, across, down] = [
    [0, 1, SIDE],
    [last * SIDE, -SIDE, 1],
    [last * SIDE + last, -1, -SIDE],
    [last, SIDE, -1],
  ][turns];
  const input = new Float32Array(samples.length);
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) input[y * SIDE + x] = samples[start + x * across + y * down] / FULL_INK;
  }
  return input;
}

/** Reads a square, numbered as the picture lies, after giving it 0 to 3 quarter turns clockwise. */
export function createSquareReader(picture: Pixels): (square: number, turns: number) => SquareReading {
  const squares = cutSquares(picture);
  const network = createNetwork(LAYERS, SIDE);
  return (square, turns) => {
    const scores = network(inputOf(squares[square], turns));
    return {
      digits: softmax(scores.slice(0, HANDWRITTEN)),
      handwritten: logistic(scores[HANDWRITTEN]),
      upright: logistic(scores[UPRIGHT]),
    };
  };
}
