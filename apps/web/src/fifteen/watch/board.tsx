import { format, type ScoredBoard, type Board as Tiles } from "@puzzlestack/fifteen";
import type { JSX } from "preact";
import { useKeys } from "../../shared/ui/events.js";
import { capitalised } from "../../shared/ui/words.js";
import { steppingKeys } from "../../shared/watch/controls.js";
import { algorithm, board, goal, run } from "./run.js";
import { figure } from "./words.js";

const SHOWN_WAITING = 6;

function Position({ of }: { of: Tiles }): JSX.Element {
  const style = { "--rows": of.rows, "--columns": of.columns };
  return (
    <div class="position" role="img" aria-label={format(of)}>
      <div style={style}>
        {of.tiles.map((tile, at) => (
          <span key={at} data-home={tile === 0 ? undefined : tile === goal.value.tiles[at]}>
            {tile || ""}
          </span>
        ))}
      </div>
    </div>
  );
}

function Scores({ g, h, f }: ScoredBoard): JSX.Element {
  if (f === undefined) return <p class="scores">g {figure(g)}</p>;
  return (
    <p class="scores">
      <span>g {figure(g)}</span> <span>h {h}</span> <strong>f {figure(f)}</strong>
    </p>
  );
}

export function Board(): JSX.Element {
  const [replay] = run.steppers;
  const { taken, waiting, waitingCount, nodes, expanded, bound, report } = replay.at(replay.position);
  useKeys(steppingKeys(run.step));
  return (
    <div class="searching">
      <section aria-label="The position taken">
        <strong>{report?.status === "solved" ? "The goal" : taken ? "Just taken" : "The start"}</strong>
        <Position of={taken?.board ?? board.value} />
        <Scores {...(taken ?? waiting[0])} />
        <div class="tally">
          <figure>
            <Position of={goal.value} />
            <figcaption>Goal</figcaption>
          </figure>
          <div>
            <p>Expanded {figure(expanded)}</p>
            <p>Generated {figure(nodes)}</p>
            {bound !== undefined && (
              <p>
                {algorithm.value === "iddfs" ? "Depth" : "f"} up to {bound}
              </p>
            )}
          </div>
        </div>
      </section>
      <section>
        <strong>
          {capitalised(replay.holder)} {figure(waitingCount)}
        </strong>
        <ol aria-label={`The ${replay.holder}, next position first`}>
          {waiting.slice(0, SHOWN_WAITING).map((each, place) => (
            <li key={place}>
              <Position of={each.board} />
              <Scores {...each} />
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}
