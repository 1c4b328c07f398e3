// Interactive Sudoku Solver's constraints, such as `.Cage~3~R1C1~R1C2`, as a board. What has no equal here is refused.
import { nameValue, type Place } from "@puzzlestack/stack/puzzle";
import { Board } from "../../../model/board.js";
import { bitOf, isSingle, maskOf } from "../../../model/digits.js";
import { fail, SudokuError } from "../../../model/error.js";
import { hasBoxes, type Square, squareName } from "../../../model/grid.js";
import { CLUE_RULES, GRID_RULES, joinParts } from "../../../model/rules/list.js";
import { range } from "../../../model/rules/rule.js";
import { type Clue, NO_BOXES } from "../../../model/variant.js";
import { clueFault, MOST_CLUES, ruleFault } from "../../../model/variant-faults.js";
import { valuesOfMarks } from "../../entry.js";
import { Arguments } from "./iss-arguments.js";
import { clueReaderOf } from "./iss-clues.js";
import { Budget } from "./iss-machines.js";

/** A constraint as it is written: a name, and the words between its tildes. */
export interface Written {
  readonly name: string;
  readonly args: readonly string[];
  readonly place: Place;
}

/** A constraint, and how far a Replicate moves its squares. */
interface Placed extends Written {
  readonly shift?: Square;
}

const GRID_RULE_OF = new Map([...GRID_RULES.values()].map(({ iss, name }) => [iss, name]));

/** Runs a part of the reading, and gives any fault the constraint's name and place. */
function reading<Result>({ name, place }: Written, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof SudokuError) || error.line) throw error;
    const code = error.code === "too-large" ? error.code : "bad-text";
    return fail(`cannot read ISS's ${nameValue(name)}: ${error.message}`, code, place);
  }
}

function check(fault: string | false | undefined): void {
  if (fault) fail(fault);
}

function refuseUnknown(name: string): never {
  const known = [...GRID_RULES.values(), ...CLUE_RULES.values()].map(({ iss = "" }) => iss.split("~"));
  const firsts = known
    .flatMap((words) => (words.length === 2 && words[0] === name ? words[1] : []))
    .sort()
    .reverse();
  return fail(firsts.length > 0 ? `it takes ${firsts.join(" or ")} first.` : "there is no such rule here.");
}

function sizeOf(args: readonly string[]): number {
  const [sides = "9x9", values = "", type = "", ...more] = args;
  const size = Number(/^(\d+)x\1$/.exec(sides)?.[1]);
  check(!(size >= 4 && size <= 16) && `a grid is square here, from 4x4 to 16x16, and not ${nameValue(sides)}.`);
  check(
    !["", `${size}`, `1-${size}`].includes(values) && `the digits are 1 to ${size} here, not ${nameValue(values)}.`,
  );
  check(!["", "Sudoku"].includes(type) && `only a sudoku's grid is read, not ${nameValue(type)}.`);
  check(more.length > 0 && `${nameValue(more[0])} is one argument too many.`);
  return size;
}

/** Its boxes are as near to square as may be, and wider than high. A prime size has none. */
function boxesOf(size: number): number[] | undefined {
  const rows = [4, 3, 2].find((side) => side * side <= size && size % side === 0);
  if (!rows) return undefined;
  return range(size * size).map((at) => rows * Math.floor(at / size / rows) + Math.floor(((at % size) * rows) / size));
}

/** How far each copy of a Replicate lies from its origin. A bit stands for each square from the origin on. */
function shiftsOf(args: Arguments): Square[] {
  const bits = args.bits();
  const origin = args.isEmpty ? { row: 0, column: 0 } : args.square();
  args.end();
  return bits.flatMap((isSet, offset) => {
    const at = origin.column + offset;
    check(isSet && origin.row + at / args.size >= args.size && "a copy lies off the grid.");
    return isSet ? { row: Math.floor(at / args.size), column: (at % args.size) - origin.column } : [];
  });
}

/** Takes And and Replicate apart, each of which lasts until its End. */
function flatten(constraints: readonly Written[], size: number, budget: Budget): Placed[] {
  const open: { head: Written; outer: Placed[] }[] = [];
  let placed: Placed[] = [];
  for (const each of constraints) {
    if (each.name === "And" || each.name === "Replicate") {
      open.push({ head: each, outer: placed });
      placed = [];
    } else if (each.name === "Or") reading(each, () => refuseUnknown(each.name));
    else if (each.name !== "End") placed.push(each);
    else {
      const { head, outer } = open.pop() ?? reading(each, () => fail("it closes nothing."));
      reading(each, () => new Arguments(each.args, size).end());
      reading(head, () => {
        const args = new Arguments(head.args, size);
        const shifts = head.name === "And" ? [undefined] : shiftsOf(args);
        args.end();
        for (const step of shifts) {
          for (const inner of placed) {
            budget.spend(100 + 10 * inner.args.length);
            const { row = 0, column = 0 } = inner.shift ?? {};
            outer.push(step ? { ...inner, shift: { row: row + step.row, column: column + step.column } } : inner);
          }
        }
      });
      placed = outer;
    }
  }
  for (const { head } of open) reading(head, () => fail("it has no End."));
  return placed;
}

/** What the constraints have said so far. */
class Draft {
  readonly #size: number;
  readonly #budget: Budget;
  readonly #marks: number[];
  readonly #rules = new Set<string>();
  readonly #clues: Clue[] = [];
  readonly #layouts: string[] = [];
  /** The numbers at each place outside the grid, and at each corner. */
  readonly #numbersAt = new Map<string, string>();

  constructor(size: number, budget: Budget) {
    this.#size = size;
    this.#budget = budget;
    this.#marks = new Array<number>(size * size).fill(bitOf(size + 1) - 1);
  }

  add({ name, args: words, shift }: Placed): void {
    const size = this.#size;
    const args = new Arguments(words, size, shift);
    const rule = GRID_RULE_OF.get(name) ?? GRID_RULE_OF.get(`${name}~${words[0]}`);
    if (rule) {
      if (!GRID_RULE_OF.has(name)) args.word();
      check(ruleFault(rule, size));
      this.#rules.add(rule);
    } else if (name === "Given") while (!args.isEmpty) this.#addGiven(args);
    else if (name === "Jigsaw") this.#addLayout(args);
    else if (name === "Shape") check(sizeOf(args.rest()) !== size && "the puzzle has two shapes.");
    else if (name === "RegionSize") check(args.number() !== size && `a region has ${size} squares here.`);
    else if (name === "SearchPriority") {
      // It steers a search, and changes no solution.
      args.number(Number.NEGATIVE_INFINITY);
      args.squares();
    } else if (name !== "RegionSameValues") {
      // RegionSameValues always holds, as each region has every digit.
      const read = clueReaderOf(name, words[0]) ?? refuseUnknown(name);
      for (const clue of read(args, this.#budget)) this.#addClue(clue);
    }
    args.end();
  }

  #addGiven(args: Arguments): void {
    const [id, ...digits] = args.word().split("_");
    const square = args.squareOf(id);
    const at = square.row * this.#size + square.column;
    this.#marks[at] &= maskOf(digits.map((digit) => args.digitOf(digit)));
    if (this.#marks[at] === 0) fail(`${squareName(square)} is left no digit. All the lines of a text are one puzzle.`);
  }

  #addLayout(args: Arguments): void {
    const size = this.#size;
    const first = args.word();
    // An older spelling has the shape first.
    const layout = first === `${size}x${size}` ? args.word() : first;
    check(layout.length !== size * size && `it has ${layout.length} squares, but the grid has ${size * size}.`);
    const odd = [...new Set(layout.split(""))].filter((letter) => layout.split(letter).length - 1 !== size);
    // The squares of an unfinished jigsaw that are in no piece yet share a letter.
    check(odd.length > 1 && `the piece ${nameValue(odd[0])} does not have ${size} squares.`);
    this.#budget.spend(100 * layout.length);
    this.#layouts.push(layout);
  }

  #addClue(clue: Clue): void {
    check(clueFault(clue, this.#size));
    this.#budget.spend(10 * (clue.table?.length ?? 0) * this.#size);
    if (/corner|diagonal|lane|side/.test(CLUE_RULES.get(clue.kind)?.shape ?? "")) {
      // ISS would keep only the last, which its writer can hardly mean.
      const [place, numbers] = [
        `${clue.kind} at ${clue.squares.slice(0, 2).map(squareName).join(" ")}`,
        `${clue.numbers}`,
      ];
      check((this.#numbersAt.get(place) ?? numbers) !== numbers && `there is already another ${place}.`);
      this.#numbersAt.set(place, numbers);
    }
    if (this.#clues.push(clue) > MOST_CLUES) fail(`a puzzle has at most ${MOST_CLUES} clues.`, "too-large");
  }

  #squaresWhere(isIn: (at: number) => boolean): Square[] {
    const size = this.#size;
    return this.#marks.flatMap((_, at) => (isIn(at) ? { row: Math.floor(at / size), column: at % size } : []));
  }

  /** There a jigsaw adds to the boxes. It takes their place only if they are gone, and its pieces are otherwise cages. */
  #layRegions(): number[] | undefined {
    const size = this.#size;
    const boxes = this.#rules.delete(NO_BOXES) ? undefined : boxesOf(size);
    let regions = hasBoxes(size) ? undefined : boxes;
    for (const layout of this.#layouts) {
      const letters = [...new Set(layout.split(""))];
      if (!boxes && this.#layouts.length === 1 && letters.length === size)
        regions = layout.split("").map((letter) => letters.indexOf(letter));
      else
        for (const letter of letters) {
          const squares = this.#squaresWhere((at) => layout[at] === letter);
          if (squares.length === size) this.#clues.push({ kind: "cage", squares, numbers: [] });
        }
    }
    if (!boxes && !regions) this.#rules.add(NO_BOXES);
    return regions;
  }

  /** ISS has no odd and even squares, and writes them as givens of several digits. */
  #layParity(): void {
    const all = bitOf(this.#size + 1) - 1;
    for (const [kind, mask] of Object.entries({ odd: all & 0x5555, even: all & 0xaaaa })) {
      if (!this.#marks.includes(mask)) continue;
      this.#clues.push({ kind, squares: this.#squaresWhere((at) => this.#marks[at] === mask), numbers: [] });
      for (const [at, marks] of this.#marks.entries()) if (marks === mask) this.#marks[at] = all;
    }
  }

  board(): Board {
    const regions = this.#layRegions();
    this.#layParity();
    const [rules, clues, marks] = [[...joinParts(this.#rules)], this.#clues, this.#marks];
    const hasMarks = marks.some((mask) => !isSingle(mask) && mask !== bitOf(this.#size + 1) - 1);
    const variant =
      regions || rules.length + clues.length > 0 ? { ...(regions && { regions }), rules, clues } : undefined;
    return new Board(valuesOfMarks(marks), hasMarks ? marks : undefined, undefined, variant);
  }
}

export function boardOfIss(constraints: readonly Written[]): Board {
  const shape = constraints.find(({ name }) => name === "Shape");
  const size = shape ? reading(shape, () => sizeOf(shape.args)) : 9;
  const budget = new Budget();
  const draft = new Draft(size, budget);
  for (const each of flatten(constraints, size, budget)) reading(each, () => draft.add(each));
  return draft.board();
}
