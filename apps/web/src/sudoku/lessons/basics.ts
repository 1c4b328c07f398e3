// The lessons that need no solver: the rules, and candidates. Each is a few tasks on boards that are written out here.
import { batch, signal } from "@preact/signals";
import { Board, type Candidate, type Square, type Unit } from "@puzzlestack/sudoku";
import { markDone } from "../../shared/storage/lessons.js";
import { isAt, isSame } from "../board/step-marks.js";
import { clashOf, unitsOf } from "./clash.js";

export interface Task {
  readonly text: string;
  readonly board: Board;
  /** What is to be written. An example shows it from the start, and has no `praise`. */
  readonly answers: readonly Candidate[];
  readonly praise?: string;
  /** What stands out on the board. */
  readonly units?: readonly Unit[];
  /** Whether the answers are candidates, all of one square, and not digits. */
  readonly isNoting?: boolean;
}

const boardOf = (digits: string): Board =>
  new Board(Array.from(digits.replaceAll(" ", ""), (each) => Number(each) || 0));

/** The answers that fill all of a board, or one square of it. */
function filling(puzzle: string, solution: string, only?: Square): Pick<Task, "board" | "answers"> {
  const [board, { values, size }] = [boardOf(puzzle), boardOf(solution)];
  const all = values.map((digit, at) => ({ row: Math.floor(at / size), column: at % size, digit }));
  return { board, answers: all.filter((each) => (only ? isAt(each, only) : board.at(each) === 0)) };
}

const SMALL = "2413 3142 1324 4231";
const LARGE = "873514926 251769483 469283157 914625378 725438691 638197542 197846235 386952714 542371869";
const PUZZLE = "...514.2. ..17.9... 4.92..157 ...6.53.. 7...386.. .3...7.42 .9..46.3. 38.9.27.. 5.2......";

export const RULES: readonly Task[] = [
  {
    text: "This small sudoku is finished. Each row, each column and each outlined box has the digits 1 to 4, once each. That is the only rule, and there is nothing to add up.",
    ...filling(SMALL, SMALL),
  },
  {
    text: "A puzzle has some digits missing, and the rule tells which. The top row had 2, 4 and 3, so its empty square had to be the 1.",
    ...filling("24.3 ...2 1... 4.3.", SMALL, { row: 0, column: 2 }),
    units: [{ kind: "row", index: 0 }],
  },
  {
    text: "Your turn. Which digit is missing from the left column? Press it.",
    ...filling("2413 ...2 1... 4.3.", SMALL, { row: 1, column: 0 }),
    units: [{ kind: "column", index: 0 }],
    praise: "Right! The column has 1, 2, 3 and 4.",
  },
  {
    text: "A box needs every digit too. Which is missing from the top left box?",
    ...filling("2413 3..2 1... 4.3.", SMALL, { row: 1, column: 1 }),
    units: [{ kind: "region", index: 0 }],
    praise: "Right! Each digit that you find helps with the next.",
  },
  {
    text: "Now finish the puzzle: choose a square, then a digit. Look for a row, column or box with just one empty square.",
    ...filling("2413 31.2 1... 4.3.", SMALL),
    praise: "You have solved a sudoku!",
  },
  {
    text: "The usual grid has the digits 1 to 9, and the same rule. Fill its last five squares.",
    ...filling("87.514926 251769483 4692831.7 914625378 7254..691 638197542 197846235 3.6952714 542371869", LARGE),
    praise: "Well done! You know the rules. The next lessons show where to look when much more is missing.",
  },
];

function noting(row: number, column: number): Pick<Task, "board" | "answers" | "units" | "isNoting"> {
  const [board, square] = [boardOf(PUZZLE), { row, column }];
  return {
    board,
    answers: board.legalMoves(square).map((digit) => ({ ...square, digit })),
    units: unitsOf(board, square),
    isNoting: true,
  };
}

export const CANDIDATES: readonly Task[] = [
  {
    text: "A square's candidates are the digits that could still go there: those that its row, column and box do not have yet. Players write them small, as notes. The top left square can only be 6 or 8.",
    ...noting(0, 0),
  },
  {
    text: "Your turn. The chosen square has two candidates. Press them both.",
    ...noting(4, 7),
    praise: "Right! Every other digit is in its row, column or box.",
  },
  {
    text: "This square has three. Find them.",
    ...noting(5, 2),
    praise:
      "Right! The harder techniques work on candidates, so from here on the lessons show them. In a game, Notes writes them.",
  },
];

/** A way through a lesson's tasks. A wrong digit is explained and not written, so the board is never spoilt. */
export class Tasks {
  readonly index = signal(0);
  readonly selected = signal<Square | undefined>(undefined);
  /** Why the last digit was not taken, and the square that shows it. */
  readonly refusal = signal<{ text: string; square?: Square } | undefined>(undefined);
  /** For each task, the answers that have been found. */
  readonly #found = signal<readonly (readonly Candidate[])[]>([]);
  readonly #lesson: string;
  readonly all: readonly Task[];

  constructor(lesson: string, all: readonly Task[]) {
    this.#lesson = lesson;
    this.all = all;
    this.#found.value = all.map(({ answers, praise }) => (praise ? [] : answers));
  }

  get task(): Task {
    return this.all[this.index.value];
  }

  get found(): readonly Candidate[] {
    return this.#found.value[this.index.value];
  }

  get isSolved(): boolean {
    return this.found.length === this.task.answers.length;
  }

  get isLast(): boolean {
    return this.index.value === this.all.length - 1;
  }

  /** The task's board, with the digits that have been found. */
  get board(): Board {
    const { board, isNoting } = this.task;
    return isNoting ? board : this.found.reduce((filled, each) => filled.with(each, each.digit), board);
  }

  /** The square that the task asks about, if there is just one. */
  get square(): Square | undefined {
    const { answers } = this.task;
    const [first] = answers;
    return first && answers.every((each) => isAt(each, first)) ? { row: first.row, column: first.column } : undefined;
  }

  goTo(index: number): void {
    batch(() => {
      this.index.value = index;
      this.refusal.value = undefined;
      this.selected.value = this.isSolved ? undefined : this.square;
    });
  }

  press(digit: number): void {
    if (this.isSolved) return;
    const { board, task, found } = this;
    const square = this.square ?? this.selected.value;
    this.selected.value = square;
    if (!square || board.at(square) > 0) {
      this.refusal.value = { text: "Choose an empty square first." };
      return;
    }
    const tried = { ...square, digit };
    if (!task.answers.some((each) => isSame(each, tried))) {
      const text = "That breaks no rule yet, but it is a guess. Look for a square where only one digit fits.";
      this.refusal.value = clashOf(board, tried, task.units) ?? { text };
      return;
    }
    const now = [...found.filter((each) => !isSame(each, tried)), tried];
    batch(() => {
      this.refusal.value = undefined;
      this.#found.value = this.#found.value.map((each) => (each === found ? now : each));
    });
    if (this.isSolved && this.isLast) markDone(this.#lesson);
  }
}
