import {
  Carving,
  GENERATORS,
  generate,
  maskOfShape,
  parse,
  Replay,
  ROUTERS,
  RouteReplay,
  Router,
  SOLVERS,
} from "@puzzlestack/maze";
import { expect, test } from "vitest";
import * as generators from "./generator-tutor.js";
import * as solvers from "./solver-tutor.js";

const rightOf = ({ answers }) => answers.filter(({ fault }) => !fault).map(({ label }) => label);
const FORK = parse("+---+---+---+\n| F   S     |\n+---+---+---+");

function linesOf(stepper, listingOf) {
  const lit = [];
  while (stepper.forward()) lit.push(listingOf().current);
  return lit;
}

test.each([
  ["dfs", "1232432"],
  ["bfs", "123442323"],
  ["wall-follower", "1232432"],
  ["dead-end-filling", "1234534"],
])("%s lights its lines in the order that it runs them", (algorithm, lines) => {
  const replay = new Replay(FORK, { algorithm });
  const lit = linesOf(replay, () => solvers.listingOf(replay, algorithm, FORK)).join("");
  expect(lit).toBe(lines);
});

test.each([...new Set([...SOLVERS, ...ROUTERS])])(
  "%s's quiz has the next push or pop as its one right answer",
  (algorithm) => {
    const maze = generate({ rows: 5, braid: 0.5, seed: 3 });
    const solver = ROUTERS.includes(algorithm)
      ? new RouteReplay(new Router(maze), { algorithm })
      : new Replay(maze, { algorithm });
    for (
      let question = solvers.questionOf(solver, algorithm, maze);
      question;
      question = solvers.questionOf(solver, algorithm, maze)
    ) {
      expect(question.answers.length).toBeGreaterThan(1);
      while (solver.forward().action === "visit");
      const { action, square } = solver.last;
      expect(solver.position).toBe(question.position);
      expect(rightOf(question).join().toLowerCase()).toBe(`${action} ${square.row},${square.column}`);
    }
    expect(solver.position).toBeGreaterThan(5);
  },
);

test("a wrong answer is told why", () => {
  const replay = new Replay(FORK, { algorithm: "bfs" });
  replay.goTo(5);
  expect(solvers.questionOf(replay, "bfs", FORK).answers).toContainEqual({
    label: "Pop 0,0",
    fault: "A queue gives up its oldest square first.",
  });
});

const WATCHED = GENERATORS.filter((name) => name !== "division");

test.each([
  ...WATCHED.map((algorithm) => ({ algorithm, rows: 5 })),
  { algorithm: "kruskal", grid: "weave", rows: 7 },
  { algorithm: "sidewinder", shape: maskOfShape("heart"), rows: 12, braid: 0.5 },
])("making by $algorithm lights a line at each step, and each line at some step", (options) => {
  const record = Carving.record({ ...options, seed: 2 });
  const made = new Carving(record);
  const { lines, current } = generators.listingOf(made, record);
  const lit = [current ?? [], linesOf(made, () => generators.listingOf(made, record))].flat();
  expect([...new Set(lit)].sort()).toEqual(lines.map((_, at) => at + 1));
});

test.each(["backtracker", "growing-tree", "prim", "wilson", "hunt-and-kill"])(
  "%s's quiz asks of what truly happens",
  (algorithm) => {
    const made = new Carving({ algorithm, rows: 5, seed: 2 });
    const waiting = () => made.waiting(99).map(({ row, column }) => `${row},${column}`);
    for (let question = generators.questionOf(made); question; question = generators.questionOf(made)) {
      const [[verb, cell], before] = [rightOf(question)[0].split(" "), waiting()];
      expect(question.answers.length).toBeGreaterThan(1);
      made.goTo(question.position);
      // Prim's first step pushes a cell and pops it too.
      if (algorithm === "prim" && made.position === 1) continue;
      expect([before.includes(cell), waiting().includes(cell)]).toEqual([verb === "Pop", verb === "Push"]);
    }
    expect(made.isDone).toBe(true);
  },
);
