// One technique's example and exercise. Each stays as it is while the other, or anything else, is on view.
import { batch, signal } from "@preact/signals";
import {
  type Answer,
  Board,
  type Exercise,
  type JudgedMark,
  type Judgement,
  type Square,
  type Technique,
} from "@puzzlestack/sudoku";
import { lessonName, markDone } from "../../shared/storage/lessons.js";
import { capitalised } from "../../shared/ui/words.js";
import { isSame } from "../board/step-marks.js";
import { clashOf } from "./clash.js";

export type Mark = Omit<JudgedMark, "verdict">;

export interface Round {
  readonly exercise: Exercise;
  readonly marks: readonly Mark[];
  readonly judgement?: Judgement;
}

export interface Solver {
  practice(technique: Technique): Promise<Exercise>;
  judge(exercise: Exercise, answer: Answer): Promise<Judgement>;
}

export class Practice {
  readonly technique: Technique;
  /** The techniques that come before the lesson on candidates are found without them. */
  readonly hasCandidates: boolean;
  readonly example = signal<Exercise | undefined>(undefined);
  readonly round = signal<Round | undefined>(undefined);
  readonly showsExample = signal(true);
  readonly selected = signal<Square | undefined>(undefined);
  readonly markKind = signal<Mark["kind"]>("elimination");
  /** What is said in place of the task: a clue, a refusal or a failure. */
  readonly remark = signal("");
  readonly #solver: Solver;
  #request = 0;

  constructor(technique: Technique, solver: Solver) {
    this.technique = technique;
    this.hasCandidates = technique !== "last square" && technique !== "hidden single";
    this.#solver = solver;
  }

  get isMarking(): boolean {
    return !this.showsExample.value && this.round.value?.judgement === undefined;
  }

  /** Whether an exercise is dealt and not yet judged. */
  get isUnderWay(): boolean {
    return this.round.value !== undefined && this.round.value.judgement === undefined;
  }

  dealExample(): Promise<void> {
    return this.#ask(this.#solver.practice(this.technique), (exercise) => {
      this.example.value = exercise;
      this.showExample();
    });
  }

  showExample(): void {
    this.#show(true);
  }

  /** Goes back to the exercise under way, or deals one. */
  async showExercise(): Promise<void> {
    if (this.isUnderWay) return this.#show(false);
    return this.#ask(this.#solver.practice(this.technique), (exercise) => {
      this.round.value = { exercise, marks: [] };
      this.markKind.value = exercise.steps[0].placements.length > 0 ? "placement" : "elimination";
      this.#show(false);
    });
  }

  /** Marks a candidate of the chosen square, or takes its mark back. Without candidates, the digit is the answer. */
  async press(digit: number): Promise<void> {
    const [round, square, kind] = [this.round.value, this.selected.value, this.markKind.value];
    if (!round || !this.isMarking) return;
    const { candidates } = round.exercise;
    const board = new Board(round.exercise.board.values);
    if (!square || board.at(square) > 0) {
      this.remark.value = "Choose an empty square first.";
      return;
    }
    const mark = { ...square, digit, kind };
    if (!candidates[square.row * 9 + square.column].includes(digit)) {
      this.remark.value = clashOf(board, mark)?.text ?? `This square has no candidate ${digit}.`;
      return;
    }
    this.remark.value = "";
    if (!this.hasCandidates) return this.check([mark]);
    const wasMarked = round.marks.some((other) => isSame(other, mark) && other.kind === kind);
    const others = round.marks.filter((other) => !isSame(other, mark));
    this.round.value = { ...round, marks: wasMarked ? others : [...others, mark] };
  }

  /** A right answer completes the lesson. */
  async check(marks = this.round.value?.marks ?? []): Promise<void> {
    const exercise = this.round.value?.exercise;
    if (!exercise) return;
    const ofKind = (wanted: Mark["kind"]): Mark[] => marks.filter(({ kind }) => kind === wanted);
    const answer = { eliminations: ofKind("elimination"), placements: ofKind("placement") };
    return this.#ask(this.#solver.judge(exercise, answer), (judgement) => {
      this.round.value = { exercise, marks, judgement };
      this.#show(false);
      if (judgement.status === "right") markDone(lessonName(this.technique));
    });
  }

  #show(isExample: boolean): void {
    batch(() => {
      this.showsExample.value = isExample;
      this.selected.value = undefined;
      this.remark.value = "";
    });
  }

  /** Only the latest question's answer is used. */
  async #ask<T>(question: Promise<T>, use: (answer: T) => void): Promise<void> {
    const own = ++this.#request;
    try {
      const answer = await question;
      if (own === this.#request) batch(() => use(answer));
    } catch (error) {
      if (own === this.#request)
        this.remark.value = capitalised(error instanceof Error ? error.message : String(error));
    }
  }
}
