// What is watched: one search step by step, or a stack against a queue.
import { computed, effect, signal } from "@preact/signals";
import { Replay, ROUTERS, RouteReplay, Router, SOLVERS } from "@puzzlestack/maze";
import * as v from "valibot";
import { flag, setting } from "../../shared/storage/setting.js";
import { Run } from "../../shared/watch/run.js";
import { kindOf } from "../board/geometry.js";
import { session, watch } from "../session.js";
import { Floor } from "./floor.js";
import type { Algorithm } from "./solver-tutor.js";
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

const wanted = setting<Show>("maze.watch", v.picklist(SHOWS), "dfs");
export const hasDiagonals = flag("maze.diagonals", false);
export const maze = computed(() => session.game.board);
export const isOfSquares = computed(() => kindOf(maze.value).isSquare);
export const shows = computed(() => SHOWS.filter((name) => name !== "jps" || isOfSquares.value));
export const show = computed(() => (shows.value.includes(wanted.value) ? wanted.value : "astar"));
export const routing = computed(() => ROUTERS.find((name) => name === show.value));
/** Jump point search needs every square to cost the same. */
export const takesCosts = computed(() => routing.value !== undefined && routing.value !== "jps");

export const hasBrush = signal(false);
export const isPainting = computed(() => hasBrush.value && takesCosts.value);
/** Whether Watch shows a generator, and not a solver. */
export const isMaking = signal(false);

const algorithms = computed((): Algorithm[] => (show.value === "race" ? ["dfs", "bfs"] : [show.value]));
const floors = new WeakMap<Replay | RouteReplay, Floor>();

function createReplays(): (Replay | RouteReplay)[] {
  const [board, algorithm] = [maze.value, routing.value];
  if (!algorithm)
    return SOLVERS.filter((name) => algorithms.value.includes(name)).map(
      (name) => new Replay(board, { algorithm: name }),
    );
  const map = takesCosts.value ? board : { ...board, costs: undefined };
  const router = new Router(map, { diagonals: hasDiagonals.value && isOfSquares.value });
  return [new RouteReplay(router, { algorithm })];
}

export const algorithmOf = (replay: Replay | RouteReplay): Algorithm => algorithms.value[run.steppers.indexOf(replay)];
export const nameOf = (replay: Replay | RouteReplay): string => NAMES[algorithmOf(replay)];

export function floorOf(replay: Replay | RouteReplay): Floor {
  const floor = floors.get(replay) ?? new Floor(maze.value, replay);
  floors.set(replay, floor);
  return floor;
}

export const run = new Run<Replay | RouteReplay>({
  messages: session.messages,
  create: createReplays,
  sayStep,
  sayOutcome: (replay): string | undefined => sayOutcome(nameOf(replay), replay),
  onMove: () => session.markAssisted(),
  onStep: (replay, { square }) => floorOf(replay).repaint(square),
});

// Watch opens on solving.
effect(() => {
  if (!watch.isOpen) isMaking.value = false;
});

export function choose(next: Show | "making"): void {
  if (next === "making") isMaking.value = true;
  else wanted.value = next;
  run.rewind();
  if (next === "jps" && maze.value.costs)
    session.messages.show({ text: "Jump point search needs equal costs, so it leaves this maze's out." });
}
