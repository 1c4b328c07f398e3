// Locked candidates: when a digit's places in one unit all lie in another, the rest of that other unit loses it.
import { bitOf, countBits, symbolOf } from "../../model/digits.js";
import { candidateAt } from "../../model/grid.js";
import type { Position } from "./position.js";
import { candidatesIn, type Draft, makeStep, type Step } from "./step.js";
import { coversOf } from "./witnesses.js";
import { sayRemoved, saySquare, saySquares, sayUnit } from "./words.js";

interface Lock {
  readonly base: number;
  readonly cover: number;
  readonly digit: number;
  readonly homes: readonly number[];
  readonly losers: readonly number[];
  readonly isPointing: boolean;
}

/** Pointing, from a region along a line, comes before claiming, from a line into a region. */
function* locks(position: Position): Generator<Lock> {
  const { units, unitsOf, size, regionColumns, isClassic } = position.grid;
  const mostShared = isClassic ? regionColumns : size - 1;
  for (let base = 0; base < units.length; base++) {
    for (let digit = 1; digit <= size; digit++) {
      const count = countBits(position.places(base, digit));
      if (count < 2 || count > mostShared) continue;
      const homes = position.homes(base, digit);
      for (const cover of unitsOf[homes[0]]) {
        if (countBits(position.places(cover, digit)) <= count || !homes.every((home) => unitsOf[home].includes(cover)))
          continue;
        const losers = position.homes(cover, digit).filter((square) => !homes.includes(square));
        yield { base, cover, digit, homes, losers, isPointing: base < size };
      }
    }
  }
}

function describe(position: Position, { base, cover, digit, homes, losers }: Lock): Omit<Draft, "technique"> {
  const eliminations = candidatesIn(position, losers, bitOf(digit));
  const fact = `In ${sayUnit(position, base)}, the ${symbolOf(digit)} fits only in ${saySquares(position, homes, "or")}`;
  return {
    eliminations,
    units: [base, cover],
    candidates: candidatesIn(position, homes, bitOf(digit)),
    covers: coversOf(position, position.squaresAt(base, ~position.places(base, digit)), bitOf(digit)),
    where: `Look for the ${symbolOf(digit)} of ${sayUnit(position, base)}.`,
    text: `${fact}. Whichever it is, that is the ${symbolOf(digit)} of ${sayUnit(position, cover)}, so ${sayRemoved(eliminations)}.`,
  };
}

export function* lockedCandidates(position: Position): Generator<Step> {
  for (const lock of locks(position)) {
    const technique = lock.isPointing ? "pointing" : "claiming";
    yield makeStep(position, { technique, ...describe(position, lock) });
  }
}

/** A lock that at once leaves the digit one place in a unit of the same kind. A player sees this without notes. */
export function* directLocks(position: Position): Generator<Step> {
  const { grid } = position;
  for (const lock of locks(position)) {
    const { digit, losers, isPointing } = lock;
    const kind = grid.unitsOf[lock.homes[0]].indexOf(lock.base);
    // Only regions, rows and columns cover the grid.
    if (grid.units[lock.base].kind === "extra") continue;
    for (const unit of new Set(losers.map((square) => grid.unitsOf[square][kind]))) {
      const left = position.homes(unit, digit).filter((square) => !losers.includes(square));
      if (left.length !== 1) continue;
      const draft = describe(position, {
        ...lock,
        losers: losers.filter((square) => grid.unitsOf[square][kind] === unit),
      });
      yield makeStep(position, {
        ...draft,
        technique: isPointing ? "direct pointing" : "direct claiming",
        placements: [candidateAt(grid, left[0], digit)],
        units: [lock.base, unit],
        covers: coversOf(
          position,
          [lock.base, unit].flatMap((each) => position.squaresAt(each, ~position.places(each, digit))),
          bitOf(digit),
        ),
        text: `${draft.text} That leaves ${saySquare(position, left[0])} for the ${symbolOf(digit)} of ${sayUnit(position, unit)}.`,
      });
    }
  }
}
