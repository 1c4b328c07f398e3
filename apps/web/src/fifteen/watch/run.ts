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
import { sayReport, sayScores } from "./words.js";

export const algorithm = setting<Algorithm>("fifteen.algorithm", v.picklist(ALGORITHMS), "astar");
export const wantedHeuristic = setting<HeuristicName>("fifteen.heuristic", v.picklist(HEURISTICS), "manhattan");

export const board = computed(() => session.game.board);
export const goal = computed(() => goalBoard(board.value, goalOf(session.game)));
export const heuristics = computed(() => heuristicsFor(board.value));
export const heuristic = computed(() => heuristics.value.find((name) => name === wantedHeuristic.value) ?? "manhattan");

export const run = new Run({
  messages: session.messages,
  create: () => [
    new SearchReplay(board.value, { algorithm: algorithm.value, heuristic: heuristic.value, goal: goal.value }),
  ],
  sayStep: ({ last }) => (last ? `Took ${format(last.board)}: ${sayScores(last)}.` : "At the start."),
  sayOutcome: ({ report }) => report && sayReport(report),
  onMove: () => session.markAssisted(),
});
