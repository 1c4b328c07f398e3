// What the numbers that look along a row or column from one side have in common.
import type { Shape } from "@puzzlestack/stack/puzzle";
import { along } from "../constraint.js";
import type { Machine } from "../machine.js";
import type { Clue } from "../variant.js";
import { centreOf, heading, moved, type Point, words } from "./pen.js";
import { ANY, type ClueRule, laneOf, sideOf } from "./rule.js";

interface SideRule extends Pick<ClueRule, "name" | "title" | "statement" | "words" | "iss" | "fPuzzles" | "roles"> {
  /** Such as "X-sum". */
  readonly noun: string;
  /** For a rule that is generated, its title and the share of the places round the grid that get a clue. */
  readonly generated?: { readonly title: string; readonly part: number };
  /** The number that a row or column gives, if it gives one. */
  numberOf(digits: readonly number[]): number | undefined;
  /** Why no row can give a number, as a sentence. */
  fault(number: number, size: number): string | undefined;
  /** Reads the squares from the clue's side. It may take it that their digits all differ. */
  machine(number: number, size: number): Machine<number>;
  /** What it asks, as a clause. */
  demand(number: number): string;
  /** The outline round its number, which tells the kinds apart. */
  outline(centre: Point): Shape;
}

function isWholeLane(clue: Clue, size: number): boolean {
  const { axis, index } = laneOf(clue);
  const [other, isFar] = [axis === "row" ? "column" : "row", /right|bottom/.test(sideOf(clue))] as const;
  return (
    clue.squares.length === size &&
    clue.squares.every((square, at) => square[axis] === index && square[other] === (isFar ? size - 1 - at : at))
  );
}

export function sideClue({ noun, generated, numberOf, fault, machine, demand, outline, ...rule }: SideRule): ClueRule {
  const machines = new Map<string, Machine<number>>();
  const labelOf = (clue: Clue): string => {
    const { axis, index } = laneOf(clue);
    return `the ${noun} ${clue.numbers[0]} at the ${sideOf(clue)} of ${axis} ${index + 1}`;
  };
  return {
    ...rule,
    shape: "side",
    squares: [2, ANY],
    numbers: [1, 1],
    fault: (clue, size) =>
      isWholeLane(clue, size)
        ? fault(clue.numbers[0], size)
        : `"${rule.name}" stands at a whole row or column, such as r4, r4 right, c4 or c4 bottom.`,
    holds: (digits, { numbers: [number] }) => numberOf(digits) === number,
    conditions(squares, { numbers: [number] }, size) {
      // Clues that share a machine unroll it once.
      const key = `${number} ${size}`;
      const shared = machines.get(key) ?? machine(number, size);
      machines.set(key, shared);
      return [along(squares, size, shared)];
    },
    say: (clue) => ({ label: labelOf(clue), demand: demand(clue.numbers[0]) }),
    ...(generated && {
      generated: {
        name: rule.name,
        title: generated.title,
        layout: () => ({ as: "sides", part: generated.part, numberOf }),
      },
    }),
    draw({ squares, numbers: [number] }, sheet) {
      const [first, second] = squares.map(centreOf);
      const out = heading(second, first);
      const centre = moved(first, out, 0.92 + 0.7 * sheet.lane([`outside ${moved(first, out, 1)}`]));
      return [outline(centre), words("clue-text", centre, number > 99 ? 0.3 : 0.38, number)];
    },
  };
}
