// What is watched: one search step by step, or a stack against a queue.
import { computed, signal } from "@preact/signals";
import { Replay, ROUTERS, RouteReplay, Router, SOLVERS } from "@puzzlestack/maze";
import * as v from "valibot";
import { flag, setting } from "../../shared/storage/setting.js";
import { isPlaying } from "../../shared/ui/stepper.js";
import { isMaking, session } from "../session.js";
import { countOf, painted, spread } from "./costs.js";
import { Runner } from "./runner.js";
import { sayOutcome, sayStep } from "./words.js";

export const NAMES = {
  dfs: "Depth-first",
  bfs: "Breadth-first",
  dijkstra: "Dijkstra",
  astar: "A*",
  greedy: "Greedy",
  bidirectional: "Bidirectional",
  jps: "Jump point",
  "wall-follower": "Wall follower",
  "dead-end-filling": "Dead-end filling",
  race: "Stack vs queue",
};
type Show = keyof typeof NAMES;
const SHOWS = Object.keys(NAMES) as Show[];

/** It is kept, so that painted costs are in sight again after a reload. */
const wanted = setting<Show>("maze.watch", v.picklist(SHOWS), "dfs");
export const hasDiagonals = flag("maze.diagonals", false);
export const maze = computed(() => session.game.board);
export const isOfSquares = computed(() => !maze.value.grid || maze.value.grid === "square");
export const shows = computed(() => SHOWS.filter((name) => name !== "jps" || isOfSquares.value));
export const show = computed(() => (shows.value.includes(wanted.value) ? wanted.value : "astar"));
export const routing = computed(() => ROUTERS.find((name) => name === show.value));
/** Jump point search needs every square to cost the same. */
export const takesCosts = computed(() => routing.value !== undefined && routing.value !== "jps");

function createRunners(): Runner[] {
  const [board, algorithm] = [maze.value, routing.value];
  if (!algorithm) {
    const solvers = SOLVERS.filter((name) =>
      show.value === "race" ? name === "dfs" || name === "bfs" : name === show.value,
    );
    return solvers.map((name) => new Runner(board, NAMES[name], new Replay(board, { algorithm: name })));
  }
  const costs = takesCosts.value ? painted() : {};
  const router = new Router(board, {
    diagonals: hasDiagonals.value && isOfSquares.value,
    costs: countOf(costs) > 0 ? spread(board, costs) : undefined,
  });
  return [new Runner(board, NAMES[algorithm], new RouteReplay(router, { algorithm }), costs)];
}

/** A runner is no signal, so `steps` tells when the runners have moved. */
export const run = computed(() => ({ runners: createRunners(), steps: signal({ count: 0 }) }));

export function step(count: number): void {
  const { runners, steps } = run.value;
  session.markAssisted();
  for (const runner of runners) runner.goTo(Math.max(0, steps.value.count + count));
  steps.value = { count: Math.max(...runners.map(({ made }) => made)) };
  const text = runners.flatMap((runner) => sayOutcome(runner) ?? []).join(" ");
  if (text !== (session.messages.current.value?.text ?? "")) session.messages.show(text ? { text } : undefined);
  if (!isPlaying.value) session.messages.announce(count < 0 ? "Back a step." : runners.map(sayStep).join(" "));
}

/** For a change after which the search begins again. */
export function interrupt(): void {
  isPlaying.value = false;
  session.messages.clear();
}

export function choose(next: Show | "making"): void {
  if (next === "making") isMaking.value = true;
  else wanted.value = next;
  interrupt();
  if (next === "jps" && countOf(painted()) > 0)
    session.messages.show({ text: "Jump point search needs equal costs, so it leaves the painted ones out." });
}
