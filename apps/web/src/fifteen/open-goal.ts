// The goal of a board that a player brings: that of its text or its link, or else the one that Open shows.
import { computed, signal } from "@preact/signals";
import { type Board, formatGoal, type Goal, reachableGoals, spiralBoard } from "@puzzlestack/fifteen";
import { usualGoal } from "./goal.js";
import { phraseGoal } from "./goal-names.js";
import { goalKind, hasOwnGoal, ownGoal } from "./goal-setting.js";

const CHOICES = ["blank-last", "blank-first", "either", "spiral", "own"] as const;
export type OpenChoice = (typeof CHOICES)[number];

export const openChoices = computed(() => CHOICES.filter((choice) => choice !== "own" || hasOwnGoal.value));
/** What the player has picked in Open. It goes with the sheet, so that it never aims a later board unseen. */
export const pickedChoice = signal<OpenChoice | undefined>(undefined);
export const playersChoice = computed(
  (): OpenChoice => (goalKind.value === "own" && !hasOwnGoal.value ? "spiral" : goalKind.value),
);

export interface Brought {
  readonly board: Board;
  /** The goal that its text names. */
  readonly stated?: Goal;
  /** Our links name no goal if it is the usual one, and mean the same to everyone. */
  readonly isLink?: boolean;
  readonly picked?: OpenChoice;
}

function goalOfChoice(board: Board, choice: OpenChoice): Goal {
  if (choice === "either") return usualGoal(board) ?? "blank-last";
  return choice === "spiral" ? spiralBoard(board) : choice === "own" ? ownGoal(board) : choice;
}

const reachable = (board: Board, goals: Goal[]): Goal[] => goals.flatMap((goal) => reachableGoals(board, goal));

function explainUnsolvable({ board, stated }: Brought, goal: Goal): string {
  const swap = "Swap any two tiles, and it can be solved.";
  if (stated) return `no sliding can put this board in the order of its goal. ${swap}`;
  const offered = openChoices.value.map((choice) => goalOfChoice(board, choice));
  const others = [...new Set(reachable(board, offered).map(phraseGoal))];
  const advice =
    others.length > 0
      ? `It can reach ${others.join(" and ")}. Change the goal, or swap any two tiles.`
      : `${swap} For another goal, add a line such as "goal: 1 2 3/8 0 4/7 6 5".`;
  return `no sliding can take this board to ${phraseGoal(goal)}. ${advice}`;
}

/** The goal to play for, with a note if it is not the one that the player expects, or why there is none. */
export function goalFor(brought: Brought): { goal: Goal; notes: string[] } | { fault: string; missed: Goal } {
  const { board, stated, isLink, picked } = brought;
  const choice = isLink ? "either" : (picked ?? playersChoice.value);
  const wanted = stated ?? goalOfChoice(board, choice);
  const isFixed = stated !== undefined || (picked !== undefined && !isLink);
  const others = isFixed ? [] : [goalOfChoice(board, "either"), goalOfChoice(board, picked ?? playersChoice.value)];
  const [goal] = reachable(board, [wanted, ...others]);
  if (!goal) return { fault: explainUnsolvable(brought, wanted), missed: wanted };

  const expected = !stated && choice === "either" ? "blank-last" : wanted;
  if (reachable(board, [expected]).length === 0)
    return { goal, notes: [`This board cannot reach ${phraseGoal(expected)}, so it has ${phraseGoal(goal)}.`] };
  const isOverruled = picked && picked !== "either" && formatGoal(goalOfChoice(board, picked)) !== formatGoal(goal);
  return { goal, notes: isOverruled ? [`It keeps the goal of its ${isLink ? "link" : "text"}.`] : [] };
}
