import { format, type ScoredBoard, type Board as Tiles } from "@puzzlestack/fifteen";
import type { JSX } from "preact";
import { useKeys } from "../../shared/ui/events.js";
import { Rulers } from "../../shared/ui/rulers.js";
import { capitalised } from "../../shared/ui/words.js";
import { steppingKeys } from "../../shared/watch/controls.js";
import { isQuizzing } from "../../shared/watch/notes.js";
import { algorithm, board, goal, run } from "./run.js";
import { contenders, LETTERS } from "./tutor.js";
import { figure } from "./words.js";

const SHOWN_WAITING = 6;

function Position({ of, hasRulers }: { of: Tiles; hasRulers?: boolean }): JSX.Element {
  const style = { "--rows": of.rows, "--columns": of.columns };
  return (
    <div class="position" role="img" aria-label={format(of)}>
      <div style={style}>
        {of.tiles.map((tile, at) => (
          <span key={at} data-home={tile === 0 ? undefined : tile === goal.value.tiles[at]}>
            {tile || ""}
          </span>
        ))}
        {hasRulers && <Rulers size={of.rows} columns={of.columns} />}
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
  const [search] = run.steppers;
  const { holder, last, report } = search;
  const { waiting, waitingCount, nodes, expanded, bound } = search.moment;
  const taken = last?.taken;
  const scored = taken ?? waiting[0];
  // In their true order, the positions would answer the quiz.
  const isAsked = isQuizzing.value && !report && last?.action !== "pop";
  const order = !isAsked ? "next position first" : holder === "heap" ? "in no order" : "oldest first";
  useKeys(steppingKeys(run.step));
  return (
    <div class="searching">
      <section aria-label="The position taken">
        <strong>{report?.status === "solved" ? "The goal" : taken ? "Last popped" : "The start"}</strong>
        <Position of={taken?.board ?? board.value} hasRulers />
        <Scores {...scored} />
        <p class="score-key">{scored.f === undefined ? "g: moves made" : "g: moves made, h: a guess at those left"}</p>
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
          {capitalised(holder)} {figure(waitingCount)}
          {isAsked && <small>, {order}</small>}
        </strong>
        <ol aria-label={`The ${holder}, ${order}`}>
          {(isAsked ? contenders(search) : waiting.slice(0, SHOWN_WAITING)).map((each, place) => (
            <li key={place}>
              {isAsked && <b>{LETTERS[place]}</b>}
              <Position of={each.board} />
              <Scores {...each} />
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}
