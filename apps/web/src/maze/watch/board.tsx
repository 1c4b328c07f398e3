import { RouteReplay, type Square } from "@puzzlestack/maze";
import type { JSX } from "preact";
import { useKeys } from "../../shared/ui/events.js";
import { steppingKeys } from "../../shared/ui/stepper.js";
import { capitalised } from "../../shared/ui/words.js";
import { MazeCanvas, palette } from "../board/canvas.js";
import { cursor, isPainting, paintAt, paintByKey, sayCursor } from "./brush.js";
import { paintLabels } from "./labels.js";
import { maze, run, step } from "./run.js";
import type { Runner } from "./runner.js";
import { figure, pairOf, sayCost } from "./words.js";

const SHOWN_SQUARES = 24;

function entriesOf({ replay }: Runner): JSX.Element[] {
  if (!(replay instanceof RouteReplay))
    return replay.waiting(SHOWN_SQUARES).map((square, place) => <li key={place}>{pairOf(square)}</li>);
  return replay.openList(SHOWN_SQUARES).map(({ square, g, h, f }, place) => (
    <li key={place} class="scored">
      <span>{pairOf(square)}</span> <span>f {figure(f)}</span> <small>g {figure(g)}</small> <small>h {figure(h)}</small>
    </li>
  ));
}

function Lane({ runner }: { runner: Runner; steps: object }): JSX.Element {
  const { replay, path, cost, last, name } = runner;
  const [board, isByCost] = [maze.value, replay instanceof RouteReplay];
  const paint = isPainting.value ? (square: Square): void => paintAt(square) : undefined;
  return (
    <section class={isByCost ? "lane by-cost" : "lane"} aria-label={name}>
      <p>
        <strong>{name}</strong>
        <span>
          Visited {replay.visitedCount.toLocaleString("en")} · Path{" "}
          {path ? (path.length - 1).toLocaleString("en") : "–"}
          {cost !== undefined && ` · Cost ${sayCost(cost)}`}
        </span>
      </p>
      <MazeCanvas
        label={paint ? `Cost painter. The cursor's square, ${sayCursor()}` : `${name} at work`}
        scene={{
          maze: board,
          floor: runner.floorIn(palette.value),
          trail: path,
          // A dot would hide the numbers of the square that is in hand, so a frame marks it.
          walker: isByCost ? undefined : (last?.square ?? board.start),
          cursor: paint ? cursor.value : isByCost ? last?.square : undefined,
          overlay: (view) => paintLabels(view, board, runner),
        }}
        onTap={paint}
        onStroke={paint}
      />
      <div class="holder">
        <strong>
          {capitalised(replay.holder)} {replay.waitingCount.toLocaleString("en")}
        </strong>
        <ol aria-label={`The ${replay.holder}, next square first`}>{entriesOf(runner)}</ol>
      </div>
    </section>
  );
}

export function Board(): JSX.Element {
  const { runners, steps } = run.value;
  useKeys(isPainting.value ? paintByKey : steppingKeys(step));
  return (
    <div class="lanes">
      {runners.map((runner) => (
        <Lane key={runner.name} runner={runner} steps={steps.value} />
      ))}
    </div>
  );
}
