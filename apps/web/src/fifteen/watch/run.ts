// The search that is watched, from the board as it stands to the goal in play.
import { computed } from "@preact/signals";
import {
  ALGORITHMS,
  type Algorithm,
  format,
  goalBoard,
  HEURISTICS,
  type HeuristicName,
  heuristicsFor,
  SearchReplay,
} from "@puzzlestack/fifteen";
import * as v from "valibot";
import { setting } from "../../shared/storage/setting.js";
import { Run } from "../../shared/watch/run.js";
import { goalOf } from "../goal.js";
import { session } from "../session.js";
import { Search } from "./search.js";
import { sayReport, sayScores } from "./words.js";

export const algorithm = setting<Algorithm>("fifteen.algorithm", v.picklist(ALGORITHMS), "astar");
export const wantedHeuristic = setting<HeuristicName>("fifteen.heuristic", v.picklist(HEURISTICS), "manhattan");

export const board = computed(() => session.game.board);
export const goal = computed(() => goalBoard(board.value, goalOf(session.game)));
export const heuristics = computed(() => heuristicsFor(board.value));
export const heuristic = computed(() => heuristics.value.find((name) => name === wantedHeuristic.value) ?? "manhattan");

function sayStep({ last, holder, waitingCount }: Search): string {
  if (!last) return "At the start.";
  if (last.action === "pop") return `Popped ${format(last.taken.board)}: ${sayScores(last.taken)}.`;
  return `After its pushes, the ${holder} holds ${waitingCount}.`;
}

export const run = new Run({
  messages: session.messages,
  create: () => [
    new Search(
      new SearchReplay(board.value, { algorithm: algorithm.value, heuristic: heuristic.value, goal: goal.value }),
    ),
  ],
  sayStep,
  sayOutcome: ({ report }) => report && sayReport(report),
  onMove: () => session.markAssisted(),
});
