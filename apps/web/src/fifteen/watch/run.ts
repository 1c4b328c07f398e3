// The search that is watched, from the board as it stands to the goal in play.
import { computed, signal } from "@preact/signals";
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
import { isPlaying } from "../../shared/ui/stepper.js";
import { goalOf } from "../goal.js";
import { session } from "../session.js";
import { sayReport, sayScores } from "./words.js";

export const algorithm = setting<Algorithm>("fifteen.algorithm", v.picklist(ALGORITHMS), "astar");
export const wantedHeuristic = setting<HeuristicName>("fifteen.heuristic", v.picklist(HEURISTICS), "manhattan");

export const board = computed(() => session.game.board);
export const goal = computed(() => goalBoard(board.value, goalOf(session.game)));
export const heuristics = computed(() => heuristicsFor(board.value));
export const heuristic = computed(() => heuristics.value.find((name) => name === wantedHeuristic.value) ?? "manhattan");

export const run = computed(() => {
  const options = { algorithm: algorithm.value, heuristic: heuristic.value, goal: goal.value };
  const replay = new SearchReplay(board.value, options);
  return { replay, moment: signal(replay.at(0)) };
});

export function step(count: number): void {
  const { replay, moment } = run.value;
  session.markAssisted();
  moment.value = replay.at(moment.value.step + count);
  const { report, taken } = moment.value;
  session.messages.show(report && { text: sayReport(report) });
  if (!isPlaying.value)
    session.messages.announce(taken ? `Took ${format(taken.board)}: ${sayScores(taken)}.` : "At the start.");
}
