// Sue de Coq: squares where a region meets a line (the core), and some more of each, have just enough digits to go round.
import { countBits, digitsOf } from "../../../../model/digits.js";
import type { Position } from "../../position.js";
import type { Step } from "../../step.js";
import { sayDigits, sayRegion, saySquares, sayUnit } from "../../words.js";
import { codeOf, type Pattern, smallestSteps } from "./patterns.js";
import { type Choice, choices } from "./sets.js";

interface Side extends Choice {
  readonly unit: number;
}

function sueDeCoq(position: Position, core: Choice, sides: readonly [Side, Side]): Pattern {
  const owned = sides.map(({ digits }, index) => digits | (core.digits & ~sides[1 - index].digits));
  const removed = sides.flatMap(({ unit, squares }, index) =>
    position.grid.units[unit].squares
      .filter((square) => !core.squares.includes(square) && !squares.includes(square))
      .flatMap((square) => digitsOf(position.candidates[square] & owned[index]).map((digit) => codeOf(square, digit))),
  );
  const squares = [core, ...sides].flatMap((part) => part.squares);
  const describe: Pattern["describe"] = () => {
    const say = (part: Choice): string => `${saySquares(position, part.squares)} (${sayDigits(part.digits)})`;
    const [region, line] = sides.map(({ unit }) => sayUnit(position, unit));
    const twice = sides[0].digits & sides[1].digits;
    const exception = twice ? `, except ${sayDigits(twice)}, which can be there twice` : "";
    return {
      units: sides.map(({ unit }) => unit),
      squares,
      where: `Look at where ${region} meets ${line}.`,
      text: `Take ${say(core)}, where ${region} meets ${line}, with ${say(sides[0])} in the ${sayRegion(position)} and ${say(sides[1])} in the ${position.grid.units[sides[1].unit].kind}. No digit can be in these ${squares.length} squares more than once${exception}. That is just enough to fill them, so every one is used: they hold ${sayDigits(owned[0])} for ${region}, and ${sayDigits(owned[1])} for ${line}.`,
    };
  };
  return { size: squares.length, removed, describe };
}

/** How many of the core's digits a side must use: those of its squares that its other digits cannot fill. */
const drawn = (side: Choice, core: Choice): number => side.squares.length - countBits(side.digits & ~core.digits);

function* around(position: Position, core: Choice, units: readonly number[]): Generator<Pattern> {
  const surplus = countBits(core.digits) - core.squares.length;
  if (core.squares.length < 2 || surplus < 2) return;
  const [inRegion, inLine] = units.map((unit) => {
    const others = position.emptyOf(position.grid.units[unit].squares).filter((at) => !core.squares.includes(at));
    // The two sides have no more spare digits than the core has squares, and one with none is a naked subset.
    return choices(position, others, core.squares.length - 1)
      .filter((side) => drawn(side, core) > 0 && countBits(side.digits) > side.squares.length)
      .map((side) => ({ squares: side.squares, digits: side.digits, unit, draws: drawn(side, core) }));
  });
  for (const one of inRegion) {
    for (const other of inLine) {
      if (one.digits & other.digits & core.digits || one.draws + other.draws !== surplus) continue;
      if (!one.squares.some((square) => other.squares.includes(square))) yield sueDeCoq(position, core, [one, other]);
    }
  }
}

export function sueDeCoqs(position: Position): Iterable<Step> {
  const { size, units, unitsOf } = position.grid;
  const patterns: Pattern[] = [];
  for (let region = 0; region < size; region++) {
    const open = position.emptyOf(units[region].squares);
    for (let line = size; line < 3 * size; line++) {
      const shared = open.filter((square) => unitsOf[square].includes(line));
      for (const core of choices(position, shared, size))
        for (const pattern of around(position, core, [region, line])) patterns.push(pattern);
    }
  }
  return smallestSteps(position, "Sue de Coq", patterns);
}
