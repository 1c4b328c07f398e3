// Watch it think: one solver step by step, or a stack against a queue.
import { computed, signal } from "@preact/signals";
import { SOLVERS, type Square } from "@puzzlestack/maze";
import type { JSX } from "preact";
import { chosen, Select } from "../shared/ui/controls.js";
import { ARROWS, useKeys } from "../shared/ui/events.js";
import { Playback } from "../shared/ui/playback.js";
import { capitalised, plural } from "../shared/ui/words.js";
import { MazeCanvas, palette } from "./canvas.js";
import { Runner } from "./runner.js";
import { session } from "./session.js";

const SHOWS = [...SOLVERS, "race"] as const;
const NAMES = {
  dfs: "Depth-first",
  bfs: "Breadth-first",
  astar: "A*",
  "wall-follower": "Wall follower",
  "dead-end-filling": "Dead-end filling",
  race: "Stack vs queue",
};
const SPEEDS = [2, 8, 40, 200, 2000, 30_000];
const SHOWN_SQUARES = 24;

const show = signal<(typeof SHOWS)[number]>("dfs");
const speed = signal(40);
const isPlaying = signal(false);
const maze = computed(() => session.game.board);
/** A runner is no signal, so `steps` tells when the runners have moved. */
const run = computed(() => ({
  runners: (show.value === "race" ? (["dfs", "bfs"] as const) : [show.value]).map(
    (algorithm) => new Runner(maze.value, algorithm),
  ),
  steps: signal({ count: 0 }),
}));

/** From 0, as in a maze file and the CLI's trace. */
const pairOf = ({ row, column }: Square): string => `${row},${column}`;

const sayStep = ({ last }: Runner): string => (last ? `${last.action} ${pairOf(last.square)}.` : "");

function sayOutcome({ replay: { outcome }, algorithm }: Runner): string | undefined {
  if (outcome?.status === "solved")
    return `${NAMES[algorithm]} visited ${plural(outcome.visited, "square")} and found a way of ${plural(outcome.moves, "move")}.`;
  return (
    outcome && (outcome.status === "stuck" ? outcome.reason : `${NAMES[algorithm]} found that there is no way through.`)
  );
}

function step(count: number): void {
  const { runners, steps } = run.value;
  session.markAssisted();
  for (const runner of runners) runner.goTo(Math.max(0, steps.value.count + count));
  steps.value = { count: Math.max(...runners.map(({ made }) => made)) };
  const text = runners.flatMap((runner) => sayOutcome(runner) ?? []).join(" ");
  if (text !== (session.messages.current.value?.text ?? "")) session.messages.show(text ? { text } : undefined);
  if (!isPlaying.value) session.messages.announce(count < 0 ? "Back a step." : runners.map(sayStep).join(" "));
}

function stepByHand(count: number): void {
  isPlaying.value = false;
  step(count);
}

function choose(next: (typeof SHOWS)[number]): void {
  show.value = next;
  isPlaying.value = false;
  session.messages.clear();
}

function Lane({ runner }: { runner: Runner; steps: object }): JSX.Element {
  const { replay, path, last, algorithm } = runner;
  const waiting = replay.waiting(SHOWN_SQUARES);
  return (
    <section class="lane" aria-label={NAMES[algorithm]}>
      <p>
        <strong>{NAMES[algorithm]}</strong>
        <span>
          Visited {replay.visitedCount.toLocaleString("en")} · Path{" "}
          {path ? (path.length - 1).toLocaleString("en") : "–"}
        </span>
      </p>
      <MazeCanvas
        label={`${NAMES[algorithm]} at work`}
        scene={{
          maze: maze.value,
          floor: runner.floorIn(palette.value),
          trail: path,
          walker: last?.square ?? maze.value.start,
        }}
      />
      <div class="holder">
        <strong>
          {capitalised(replay.holder)} {replay.waitingCount.toLocaleString("en")}
        </strong>
        <ol aria-label={`The ${replay.holder}, next square first`}>
          {waiting.map((square, place) => (
            <li key={place}>{pairOf(square)}</li>
          ))}
        </ol>
      </div>
    </section>
  );
}

export function WatchBoard(): JSX.Element {
  const { runners, steps } = run.value;
  useKeys(({ key }) => {
    const count = ARROWS[key] === "right" ? 1 : ARROWS[key] === "left" ? -1 : 0;
    if (count !== 0) stepByHand(count);
    return count !== 0;
  });
  return (
    <div class="lanes">
      {runners.map((runner) => (
        <Lane key={runner.algorithm} runner={runner} steps={steps.value} />
      ))}
    </div>
  );
}

export function WatchPanel(): JSX.Element {
  const { runners, steps } = run.value;
  const { count } = steps.value;
  return (
    <>
      <div class="pair">
        <Select label="Solver" choices={SHOWS} name={(name) => NAMES[name]} value={show.value} onChange={choose} />
        <Select label="Speed" choices={SPEEDS} name={(rate) => `${rate.toLocaleString("en")}/s`} {...chosen(speed)} />
      </div>
      <Playback
        isPlaying={isPlaying}
        stepsPerSecond={speed.value}
        step={step}
        canGoBack={count > 0}
        canGoOn={runners.some(({ replay }) => !replay.outcome)}
      >
        <span>Step {count.toLocaleString("en")}</span>
        <button type="button" class="button" onClick={() => stepByHand(-count)}>
          Rewind
        </button>
      </Playback>
    </>
  );
}
