import { GREY } from "@puzzlestack/stack/puzzle";
import { along } from "../constraint.js";
import type { Machine } from "../machine.js";
import { lineThrough, numberOn } from "./pen.js";
import { type ClueRule, isLoop, line, placeOn, range } from "./rule.js";

/** The work of following a line grows with its sum. */
const HIGHEST_SUM = 99;

function isCut(digits: readonly number[], sum: number): boolean {
  let part = 0;
  for (const digit of digits) part = part + digit === sum ? 0 : part + digit;
  return part === 0;
}

/** The part so far is one digit, which is half the sum. */
const HALF = -1;

/**
 * A state is the sum of the part so far. A loop may begin and end within a part. `seesLast` tells for each place whether
 * its square sees the one before, so that the two cannot be the halves of a part.
 */
function cutting(sum: number, isClosed: boolean, seesLast: readonly boolean[]): Machine<number> {
  const add = (part: number, digit: number): number | undefined =>
    part + digit > sum ? undefined : (part + digit) % sum;
  return {
    start: 0,
    next(part, digit, place) {
      if (isClosed && place === 0) return range(sum).flatMap((before) => add(before, digit) ?? []);
      if (part === HALF) return 2 * digit === sum ? undefined : add(sum / 2, digit);
      return part === 0 && 2 * digit === sum && seesLast[place + 1] ? HALF : add(part, digit);
    },
    accepts: (part) => isClosed || part === 0,
  };
}

/** The two ends of a loop make one whole part just when all its digits add up to a multiple of the sum. */
const multipleOf = (sum: number): Machine<number> => ({
  start: 0,
  next: (rest, digit) => (rest + digit) % sum,
  accepts: (rest) => rest === 0,
});

export const sumLine: ClueRule = line({
  name: "sum-line",
  title: "Sum line",
  noun: "sum line",
  how: "Drag or tap along the line. Then type the sum of each part.",
  statement: "A thin olive line with a number can be cut into parts that each add up to that number.",
  numbers: [1, 1],
  mayClose: true,
  fault: ({ numbers: [sum] }) =>
    sum < 1 || sum > HIGHEST_SUM ? `a sum line's parts add up to 1 to ${HIGHEST_SUM}, not ${sum}.` : undefined,
  holds(digits, clue) {
    const [sum] = clue.numbers;
    if (!isLoop(clue)) return isCut(digits, sum);
    const round = digits.slice(1);
    return round.some((_, at) => isCut([...round.slice(at), ...round.slice(0, at)], sum));
  },
  entriesOf: ({ numbers: [sum] }) => sum,
  conditions(path, clue, size, regions) {
    const [[sum], isClosed] = [clue.numbers, isLoop(clue)];
    const squares = path.slice(isClosed ? 1 : 0);
    // A line too short for two parts is a plain sum, which also knows where digits cannot repeat.
    if (squares.length < 2 * Math.ceil(sum / size)) return [{ kind: "sum", squares, total: sum, negatives: 0 }];
    const units = squares.map((square) => [Math.floor(square / size), square % size, regions[square]]);
    const seesLast = units.map((own, at) => own.some((unit, way) => unit === units[at - 1]?.[way]));
    const machines = [cutting(sum, isClosed, seesLast), ...(isClosed ? [multipleOf(sum)] : [])];
    return machines.map((machine) => along(squares, size, machine));
  },
  demand: ({ numbers: [sum] }) => `it can be cut into parts that each add up to ${sum}`,
  sayAt: (clue, place) => placeOn(`${sumLine.say(clue).label}, with parts of ${clue.numbers[0]}`, clue, place),
  words: { anywhere: "(sum|ten).?lines?", keptBy: /sum-line|region-sum/ },
  iss: "SumLine",
  roles: {
    "line-of-sums": {
      stroke: "#a9b04e",
      strokeWidth: 0.06,
      cap: "round",
      isUnderGrid: true,
      dark: { stroke: "#767c31" },
      paper: { line: GREY.underDigits, width: 0.04, least: 1 },
    },
  },
  draw: ({ squares, numbers: [sum] }) => [lineThrough("line-of-sums", squares), ...numberOn(squares, sum)],
});
