import type { Algorithm, ScoredBoard, SearchCounts, SearchReport } from "@puzzlestack/fifteen";
import { plural } from "../../shared/ui/words.js";

export const NAMES: Readonly<Record<Algorithm | SearchCounts["heuristic"], string>> = {
  bfs: "Breadth-first",
  dfs: "Depth-first",
  iddfs: "Iterative deepening",
  greedy: "Greedy",
  astar: "A*",
  "weighted-astar": "Weighted A*",
  idastar: "IDA*",
  misplaced: "Misplaced tiles",
  manhattan: "Manhattan",
  "linear-conflict": "Linear conflict",
  "walking-distance": "Walking distance",
  pattern: "Pattern tables",
  custom: "Your own",
  none: "No heuristic",
};

/** A longer solution would crowd out the rest. */
const MOST_LETTERS = 40;

export const figure = (count: number): string => count.toLocaleString("en");

export const sayScores = ({ g, h, f }: ScoredBoard): string =>
  f === undefined ? `g ${figure(g)}` : `g ${figure(g)}, h ${h}, f ${figure(f)}`;

export function sayReport(report: SearchReport): string {
  if (report.status !== "solved") return report.reason;
  const { algorithm, expanded, moves, optimal, solution } = report;
  const letters = moves > 0 && moves <= MOST_LETTERS ? `: ${solution}` : "";
  return `${NAMES[algorithm]} expanded ${plural(expanded, "position")} and found ${plural(moves, "move")}, ${optimal ? "the" : "not proven the"} fewest${letters}.`;
}
