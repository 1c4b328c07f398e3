/*
 * Which step to give a player. The easiest one often has nothing to do with the next digit: in a killer, every cage's
 * combinations come before the one sum that places it. So a hint looks ahead to that digit, and traces back from it to
 * a step that it needs and that the player's position allows.
 */
import { checkIn } from "@puzzlestack/stack/puzzle";
import type { Board } from "../model/board.js";
import { SudokuError } from "../model/error.js";
import { type Candidate, indexOf, sees } from "../model/grid.js";
import type { Stoppable } from "./outcome.js";
import type { Method } from "./techniques/finders.js";
import { stepsBy } from "./techniques/methods.js";
import { Position } from "./techniques/position.js";
import type { Step } from "./techniques/step.js";

export interface Player extends Stoppable {
  /** The digits and candidates to start from. */
  readonly board: Board;
  readonly isUnique: boolean;
  /** The methods to use, in order, and which of their steps. */
  readonly methods: readonly Method[];
  readonly accepts: (step: Step) => boolean;
  /** Whether the notes show already that a candidate is gone. */
  readonly knows: (gone: Candidate) => boolean;
}

/** A candidate that the look ahead removes, and how. `after` counts the removals of the steps before its own. */
interface Removal {
  readonly gone: Candidate;
  readonly method: Method;
  readonly after: number;
}

/** A step that is wanted of a method, which is known to find it once the first `after` removals are made. */
interface Goal extends Omit<Removal, "gone"> {
  readonly isMetBy: (step: Step) => boolean;
}

/** A step, and the position that it reasons from. Without a step, the methods are stuck there. */
export interface Advice {
  readonly step: Step | undefined;
  readonly position: Position;
}

const placesDigit = ({ placements }: Step): boolean => placements.length > 0;

function positionAfter({ board, isUnique }: Player, eliminations: readonly Candidate[]): Position {
  const position = new Position(board, isUnique);
  position.isBrief = true;
  position.apply({ placements: [], eliminations });
  return position;
}

function findStep(player: Player, method: Method, position: Position, isWanted = (_: Step) => true): Step | undefined {
  checkIn(player, SudokuError);
  for (const step of stepsBy(method, position)) if (player.accepts(step) && isWanted(step)) return step;
  return undefined;
}

interface Outlook {
  /** The easiest step that tells the player something. */
  readonly easiest: Advice;
  /** What the steps remove: that which the notes show already, and the rest. */
  readonly known: readonly Candidate[];
  readonly removals: readonly Removal[];
  /** The digit, if those steps lead to one. */
  readonly digit?: Goal;
}

/** Takes the easiest steps until one places a digit. Once it has a step to give, it spends no time on forcing chains. */
function lookAhead(player: Player): Outlook {
  const position = positionAfter(player, []);
  const [known, removals]: [Candidate[], Removal[]] = [[], []];
  let easiest: Advice | undefined;
  for (;;) {
    let found: { step: Step; method: Method } | undefined;
    for (const method of player.methods) {
      const step = easiest && method.kind === "forcing" ? undefined : findStep(player, method, position);
      found = step && { step, method };
      if (found) break;
    }
    if (!found) return { easiest: easiest ?? { step: undefined, position }, known, removals };
    const [{ step, method }, after] = [found, removals.length];
    if (placesDigit(step) || !step.eliminations.every(player.knows))
      easiest ??= { step, position: positionAfter(player, known) };
    if (easiest && placesDigit(step))
      return { easiest, known, removals, digit: { method, after, isMetBy: placesDigit } };
    for (const gone of step.eliminations) {
      if (player.knows(gone)) known.push(gone);
      else removals.push({ gone, method, after });
    }
    position.apply(step);
    position.isSilent = easiest !== undefined;
  }
}

/** A digit placed is as good as the candidates that it clashes with removed. */
function goalOf({ board: { grid } }: Player, { gone, method, after }: Removal): Goal {
  const square = indexOf(grid, gone);
  const isIt = (other: Candidate): boolean => other.digit === gone.digit && indexOf(grid, other) === square;
  const clashes = (placed: Candidate): boolean =>
    placed.digit === gone.digit ? sees(grid, indexOf(grid, placed), square) : indexOf(grid, placed) === square;
  return { method, after, isMetBy: (step) => step.eliminations.some(isIt) || step.placements.some(clashes) };
}

/** The first step on the way to the next digit. If no digit is in sight, it is the easiest step. */
export function towardsDigit(player: Player): Advice {
  const { easiest, known, removals, digit } = lookAhead(player);
  if (!digit || removals.length === 0) return easiest;
  const positionAt = (count: number): Position =>
    positionAfter(player, [...known, ...removals.slice(0, count).map(({ gone }) => gone)]);
  const meet = ({ method, isMetBy }: Goal, position: Position): Step | undefined =>
    findStep(player, method, position, isMetBy);
  for (let goal = digit; ; ) {
    const position = positionAt(0);
    const step = meet(goal, position);
    if (step) return { step, position };
    // A pattern can vanish when the notes take one of its own candidates.
    if (goal.after === 0) return easiest;
    // Of the fewest removals that meet the goal, the last is one that it needs.
    let [tooFew, enough] = [0, goal.after];
    while (enough - tooFew > 1) {
      const count = (tooFew + enough) >> 1;
      if (meet(goal, Object.assign(positionAt(count), { isSilent: true }))) enough = count;
      else tooFew = count;
    }
    goal = goalOf(player, removals[enough - 1]);
  }
}
