import { expect, test } from "vitest";
import { Carving, generate, Replay, RouteReplay, Router, trace } from "../index.js";

const OPTIONS = { rows: 5, columns: 6, braid: 0.5, seed: 3 };
const maze = generate(OPTIONS);
const momentOf = (stepper) => [stepper.position, stepper.isDone, stepper.last, stepper.waiting(Infinity)];

test.each([
  ["Replay", () => new Replay(maze, { algorithm: "bfs" })],
  ["RouteReplay", () => new RouteReplay(new Router(maze))],
  ["Carving", () => new Carving(OPTIONS)],
])("a %s is the same at a step, however it came there", (_, create) => {
  const [walked, jumped] = [create(), create()];
  const moments = [momentOf(walked)];
  while (!walked.isDone) {
    expect(walked.forward()).toEqual(walked.last);
    moments.push(momentOf(walked));
  }
  for (const position of [7, Infinity, 3, 20, 0]) {
    jumped.goTo(position);
    expect(momentOf(jumped)).toEqual(moments[Math.min(position, walked.position)]);
  }
});

test.each([true, false])("the outcome comes with the last step, where canStepBack is %s", (canStepBack) => {
  const [replay, steps] = [new Replay(maze, { canStepBack }), [...trace(maze)]];
  replay.goTo(steps.length - 1);
  expect(replay.outcome).toBeUndefined();
  expect([replay.forward(), replay.outcome.status]).toEqual([steps.at(-1), "solved"]);
});

test.each(["square", "circle", "weave"])("a Carving of a %s comes whole through a copy of its record", (grid) => {
  const options = { grid, rows: 6, algorithm: "prim", seed: 3 };
  const record = structuredClone(Carving.record(options));
  // The second shows that the first leaves the record as it was.
  for (const carving of [new Carving(record), new Carving(record)]) {
    const direct = new Carving(options);
    for (const position of [0, 9, Infinity]) {
      for (const each of [carving, direct]) each.goTo(position);
      expect([momentOf(carving), carving.maze]).toEqual([momentOf(direct), direct.maze]);
    }
    expect(carving.maze).toEqual(generate(options));
  }
});
