import { type Replay, RouteReplay } from "@puzzlestack/maze";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useKeys } from "../../shared/ui/events.js";
import { capitalised } from "../../shared/ui/words.js";
import { steppingKeys } from "../../shared/watch/controls.js";
import { MazeCanvas, palette } from "../board/canvas.js";
import { sayCost } from "../board/geometry.js";
import { saySquare } from "../board/words.js";
import { figure, pairOf } from "../paint/labels.js";
import { BRUSH, paintByKey } from "../play/costs.js";
import { cursor } from "../play/cursor.js";
import { floorOf, isPainting, maze, nameOf, run } from "./run.js";

const SHOWN_SQUARES = 24;

function entriesOf(replay: Replay | RouteReplay): JSX.Element[] {
  if (!(replay instanceof RouteReplay))
    return replay.waiting(SHOWN_SQUARES).map((square, place) => <li key={place}>{pairOf(square)}</li>);
  return replay.openList(SHOWN_SQUARES).map(({ square, g, h, f }, place) => (
    <li key={place} class="scored">
      <span>{pairOf(square)}</span> <span>f {figure(f)}</span> <small>g {figure(g)}</small> <small>h {figure(h)}</small>
    </li>
  ));
}

function Lane({ replay }: { replay: Replay | RouteReplay; position: number }): JSX.Element {
  const { last, outcome } = replay;
  const name = nameOf(replay);
  const found = outcome?.status === "solved" ? outcome : undefined;
  const path = useMemo(() => found && [...found.path], [found]);
  const board = maze.value;
  const isByCost = replay instanceof RouteReplay;
  return (
    <section class={isByCost ? "lane by-cost" : "lane"} aria-label={name}>
      <p>
        <strong>{name}</strong>
        <span>
          Visited {replay.visitedCount.toLocaleString("en")} · Path{" "}
          {path ? (path.length - 1).toLocaleString("en") : "–"}
          {isByCost && replay.outcome?.status === "solved" && ` · Cost ${sayCost(replay.outcome.cost)}`}
        </span>
      </p>
      <MazeCanvas
        label={
          isPainting.value ? `Cost painter. The cursor is at: ${saySquare(board, cursor.value)}` : `${name} at work`
        }
        scene={{
          maze: board,
          floor: floorOf(replay).canvasIn(palette.value),
          hasCoordinates: true,
          trail: path,
          // A dot would hide the numbers of the square that is in hand, so a frame marks it.
          walker: isByCost ? undefined : (last?.square ?? board.start),
          cursor: isPainting.value ? cursor.value : isByCost ? last?.square : undefined,
          scoreOf: isByCost ? (square) => replay.scoreOf(square) : undefined,
        }}
        {...(isPainting.value && BRUSH)}
      />
      <div class="holder">
        <strong>
          {capitalised(replay.holder)} {replay.waitingCount.toLocaleString("en")}
        </strong>
        <small>row,column</small>
        <ol aria-label={`The ${replay.holder}, next square first`}>{entriesOf(replay)}</ol>
      </div>
    </section>
  );
}

export function Board(): JSX.Element {
  useKeys(isPainting.value ? paintByKey : steppingKeys(run.step));
  return (
    <div class="lanes">
      {run.steppers.map((replay) => (
        <Lane key={nameOf(replay)} replay={replay} position={replay.position} />
      ))}
    </div>
  );
}
