import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import * as mazes from "@puzzlestack/maze";
import { createRandom } from "@puzzlestack/stack/puzzle";
import ndarray, { type NdArray } from "ndarray";
import { bestOf, figure, peerBestOf, report } from "./measure.js";
import { IS_TAKING_TURNS } from "./turns.js";

interface Trip {
  readonly start: mazes.Square;
  readonly finishes: readonly [mazes.Square];
}

/** l1-path-finder has no types. */
const createPlanner: (walls: NdArray<mazes.Maze["cells"]>) => {
  search(row: number, column: number, toRow: number, toColumn: number, turns: number[]): number;
} = createRequire(import.meta.url)("l1-path-finder");

const [SEEDED_TRIPS, MOST_TRIPS, A_STAR_TRIPS, ROUNDS] = [100, 500, 20, 30];
const [CORRIDOR, CORRIDORS] = [32, 16];

/** Like Moving AI's maze512-32: corridors 32 squares wide between walls of one. */
function likeMap(): mazes.Maze {
  const small = mazes.format(mazes.generate({ rows: CORRIDORS, seed: 1 }), { to: "grid" }).split("\n");
  const from = (at: number): number => 2 * Math.floor(at / (CORRIDOR + 1)) + Math.sign(at % (CORRIDOR + 1));
  const places = Array.from({ length: CORRIDORS * (CORRIDOR + 1) + 1 }, (_, at) => from(at));
  return mazes.parse(places.map((row) => places.map((column) => Number(small[row][column] === "#"))));
}

function seededTrips(maze: mazes.Maze): Trip[] {
  const { isSolid } = mazes.wallsOf(maze);
  const random = createRandom(1, mazes.MazeError);
  const pick = (): mazes.Square => {
    for (;;) {
      const [row, column] = [random(maze.rows), random(maze.columns)];
      if (!isSolid(row, column)) return { row, column };
    }
  };
  return Array.from({ length: SEEDED_TRIPS }, () => ({ start: pick(), finishes: [pick()] }));
}

/** At most so many, at even steps, since a .scen file runs from its shortest trips to its longest. */
const spread = <Item>(items: readonly Item[], most: number): Item[] =>
  items.filter((_, at) => at % Math.ceil(items.length / most) === 0);

/** A jump point route lists its squares only when they are read. */
const pathOf = (route: mazes.Route): unknown => route.status === "solved" && route.path;

const micros = (time: number): string => `${figure(1000 * time)} µs`;

/** Reports a mean query in milliseconds, beside a peer's if there is one. */
function reportQuery(name: string, ours: number, peer?: readonly [name: string, time: number]): void {
  report(name, micros(ours), ...(peer ? [`${peer[0]} ${micros(peer[1])}`, `${figure(peer[1] / ours)}x`] : []));
}

/** The mean of each trip's best time, which a busy machine spoils less than a whole round's. */
function meanTime(trips: readonly Trip[], rounds: number, ask: (trip: Trip) => unknown, timer = bestOf): number {
  const best = trips.map(() => Infinity);
  timer(rounds, () => {
    trips.forEach((trip, at) => {
      const started = performance.now();
      ask(trip);
      best[at] = Math.min(best[at], performance.now() - started);
    });
  });
  return best.reduce((sum, time) => sum + time) / trips.length;
}

/** The same by Warthog's own clock, for the fastest of some of its searches. */
function warthogTime(program: string, names: string[], map: string, maze: mazes.Maze, trips: Trip[]): [string, number] {
  const folder = mkdtempSync(join(tmpdir(), "routes-"));
  const scenarios = join(folder, "trips.scen");
  const lines = trips.map(({ start, finishes: [end] }) =>
    [0, map, maze.columns, maze.rows, start.column, start.row, end.column, end.row, 0].join("\t"),
  );
  writeFileSync(scenarios, `version 1\n${lines.join("\n")}\n`);
  const times = names.map((name): [string, number] => {
    const runs = Array.from({ length: 5 }, () => {
      const flags = ["--alg", name, "--map", map, "--scen", scenarios];
      const table = execFileSync(program, flags, { encoding: "utf8", stdio: "pipe" }).trim().split("\n");
      const column = table[0].split("\t").indexOf("nanos");
      return table.slice(1).map((line) => Number(line.split("\t")[column]) / 1e6);
    });
    const total = runs[0].reduce((sum, _, at) => sum + Math.min(...runs.map((run) => run[at])), 0);
    return [`Warthog's ${name}`, total / trips.length];
  });
  rmSync(folder, { recursive: true });
  return times.reduce((best, each) => (each[1] < best[1] ? each : best));
}

function benchMap(file: string | undefined): void {
  const maze = file ? mazes.parse(readFileSync(file, "utf8")) : likeMap();
  const scenarios =
    file && existsSync(`${file}.scen`) && mazes.parseScenarios(readFileSync(`${file}.scen`, "utf8"), maze);
  const trips: Trip[] = scenarios
    ? spread(scenarios, MOST_TRIPS).map(({ start, finish }) => ({ start, finishes: [finish] }))
    : seededTrips(maze);
  const name = file ? basename(file, ".map") : "corridors";
  const { WARTHOG } = process.env;
  const warthog = (program: string, names: string[], asked: Trip[]): [string, number] | undefined =>
    WARTHOG && file && !IS_TAKING_TURNS ? warthogTime(join(WARTHOG, program), names, file, maze, asked) : undefined;

  const far = trips[trips.length - 1];
  const build = (): mazes.Router => new mazes.Router(maze, { diagonals: true });
  reportQuery(
    `${name}: a Router and a query`,
    bestOf(10, () => build().route(far)),
  );

  const router = build();
  const jumps = meanTime(trips, ROUNDS, (trip) => router.route(trip));
  reportQuery(`${name}: jps`, jumps, warthog("warthog-jps", ["jps", "jpsP", "jps+", "jpsP+"], trips));
  reportQuery(
    `${name}: jps, path read`,
    meanTime(trips, ROUNDS, (trip) => pathOf(router.route(trip))),
  );

  const few = spread(trips, A_STAR_TRIPS);
  const aStar = meanTime(few, 5, (trip) => router.route({ ...trip, algorithm: "astar" }));
  reportQuery(`${name}: astar`, aStar, warthog("extern/warthog-core/warthog", ["astar"], few));
  reportQuery(
    `${name}: a field`,
    bestOf(10, () => router.field(far.finishes)),
  );

  const route = router.route(far);
  if (route.status === "solved" && route.moves > 1) {
    const door = { kind: "block", square: [...route.path][route.path.length >> 1] } as const;
    const swing = (): mazes.Route => {
      router.edit(door);
      return router.route(far);
    };
    reportQuery(`${name}: an edit and a query`, bestOf(ROUNDS, () => [swing(), swing()]) / 2);
  }

  const { isSolid } = mazes.wallsOf(maze);
  const walls = maze.cells.map((_, at) => Number(isSolid(Math.floor(at / maze.columns), at % maze.columns)));
  const planner = createPlanner(ndarray(walls, [maze.rows, maze.columns]));
  const theirs = ({ start, finishes: [end] }: Trip): number =>
    planner.search(start.row, start.column, end.row, end.column, []);
  const straight = new mazes.Router(maze);
  const ours = (trip: Trip): number => {
    const found = straight.route(trip);
    return found.status === "solved" ? found.cost : Infinity;
  };
  assert.deepEqual(trips.map(ours), trips.map(theirs), "the lengths differ");
  const peer = ["l1-path-finder", meanTime(trips, ROUNDS, theirs, peerBestOf)] as const;
  reportQuery(`${name}: jps, no diagonals`, meanTime(trips, ROUNDS, ours), peer);
  reportQuery(
    `${name}: jps, no diagonals, path read`,
    meanTime(trips, ROUNDS, (trip) => pathOf(straight.route(trip))),
    peer,
  );
}

/**
 * Queries on .map files, each with the scenarios beside it if it has any, or else on a map like one. WARTHOG may name
 * the folder in which ShortestPathLab/warthog-jps is built.
 */
export function benchRoutes(files: string[]): void {
  for (const file of files.length > 0 ? files : [undefined]) benchMap(file);
}
