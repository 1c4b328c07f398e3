import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import * as mazes from "@puzzlestack/maze";
import { createRandom } from "@puzzlestack/stack/puzzle";
import ndarray, { type NdArray } from "ndarray";
import { bestOf, figure, peerBestOf, report } from "./measure.js";

interface Trip {
  readonly start: mazes.Square;
  readonly finishes: readonly [mazes.Square];
}

/** l1-path-finder has no types. */
const createPlanner: (walls: NdArray<mazes.Maze["cells"]>) => {
  search(row: number, column: number, toRow: number, toColumn: number, turns: number[]): number;
} = createRequire(import.meta.url)("l1-path-finder");

const [SEEDED_TRIPS, A_STAR_TRIPS, ROUNDS] = [100, 20, 30];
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

const micros = (time: number): string => `${figure(1000 * time)} µs`;

/** Reports a mean query in milliseconds, beside a peer's if there is one. */
function reportQuery(name: string, ours: number, peer?: readonly [name: string, time: number]): void {
  report(name, micros(ours), ...(peer ? [`${peer[0]} ${micros(peer[1])}`, `${figure(peer[1] / ours)}x`] : []));
}

/** The fastest of some of Warthog's searches, by its own clock, on a map's first scenarios. Each counts its best run. */
function warthogTime(program: string, names: string[], map: string, count: number): [string, number] {
  const times = names.map((name): [string, number] => {
    const runs = Array.from({ length: 5 }, () => {
      const flags = ["--alg", name, "--map", map, "--scen", `${map}.scen`];
      const table = execFileSync(program, flags, { encoding: "utf8", stdio: "pipe" }).trim().split("\n");
      const column = table[0].split("\t").indexOf("nanos");
      return table.slice(1, count + 1).map((line) => Number(line.split("\t")[column]) / 1e6);
    });
    const total = runs[0].reduce((sum, _, at) => sum + Math.min(...runs.map((run) => run[at])), 0);
    return [`Warthog's ${name}`, total / count];
  });
  return times.reduce((best, each) => (each[1] < best[1] ? each : best));
}

function benchMap(file: string | undefined): void {
  const maze = file ? mazes.parse(readFileSync(file, "utf8")) : likeMap();
  const scenarios =
    file && existsSync(`${file}.scen`) && mazes.parseScenarios(readFileSync(`${file}.scen`, "utf8"), maze);
  const trips: Trip[] = scenarios
    ? scenarios.slice(0, 500).map(({ start, finish }) => ({ start, finishes: [finish] }))
    : seededTrips(maze);
  const name = file ? basename(file, ".map") : "corridors";
  const { WARTHOG } = process.env;
  const warthog = (program: string, names: string[], count: number): [string, number] | undefined =>
    WARTHOG && scenarios ? warthogTime(join(WARTHOG, program), names, file, count) : undefined;
  const costOf = (route: mazes.Route): number => (route.status === "solved" ? route.cost : Infinity);
  const answer = (router: mazes.Router): number[] => trips.map((trip) => costOf(router.route(trip)));

  const far = trips[trips.length - 1];
  const build = (): mazes.Router => new mazes.Router(maze, { diagonals: true });
  reportQuery(
    `${name}: a Router and a query`,
    bestOf(10, () => build().route(far)),
  );

  const router = build();
  const jumps = bestOf(ROUNDS, () => answer(router)) / trips.length;
  reportQuery(`${name}: jps`, jumps, warthog("warthog-jps", ["jps", "jpsP", "jps+", "jpsP+"], trips.length));

  const few = trips.slice(0, A_STAR_TRIPS);
  const aStar = bestOf(3, () => few.map((trip) => router.route({ ...trip, algorithm: "astar" }))) / few.length;
  reportQuery(`${name}: astar`, aStar, warthog("extern/warthog-core/warthog", ["astar"], few.length));
  reportQuery(
    `${name}: a field`,
    bestOf(3, () => router.field(far.finishes)),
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
  const peerAnswer = (): number[] =>
    trips.map(({ start, finishes: [finish] }) =>
      planner.search(start.row, start.column, finish.row, finish.column, []),
    );
  const straight = new mazes.Router(maze);
  assert.deepEqual(answer(straight), peerAnswer(), "the lengths differ");
  const [ours, theirs] = [bestOf(ROUNDS, () => answer(straight)), peerBestOf(ROUNDS, peerAnswer)];
  reportQuery(`${name}: jps, no diagonals`, ours / trips.length, ["l1-path-finder", theirs / trips.length]);
}

/**
 * Queries on .map files, each with the scenarios beside it if it has any, or else on a map like one. WARTHOG may name
 * the folder in which ShortestPathLab/warthog-jps is built.
 */
export function benchRoutes(files: string[]): void {
  for (const file of files.length > 0 ? files : [undefined]) benchMap(file);
}
