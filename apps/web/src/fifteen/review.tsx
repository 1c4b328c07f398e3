import type { Review } from "@puzzlestack/fifteen";
import type { JSX } from "preact";
import { Action, Sheet, sheet } from "../shared/ui/sheet.js";
import { plural, sayList } from "../shared/ui/words.js";
import { goalOf } from "./goal.js";
import { session, solver } from "./session.js";
import { gameOnShow, made, replay, stepReplay } from "./speed/replay.js";

const review = session.until<Review>("move");

export function startReview(): Promise<void> {
  const game = gameOnShow.value;
  const [played, goal] = [replay.value?.moves ?? game.played, goalOf(game)];
  return session.work.run(
    "Going through your moves",
    () => solver.call((api) => api.review(game.puzzle, played, { goal })),
    (found) => {
      review.value = found;
      sheet.value = "review";
    },
  );
}

/** The runs of moves that led away from the goal, each from its first move, counted from 1. */
function detours({ moves }: Review): { first: number; tiles: number[] }[] {
  const runs: { first: number; tiles: number[] }[] = [];
  moves.forEach(({ isAway, tile }, index) => {
    if (!isAway) return;
    if (!moves[index - 1]?.isAway) runs.push({ first: index + 1, tiles: [] });
    runs[runs.length - 1].tiles.push(tile);
  });
  return runs;
}

function Chart({ distance, moves }: Review): JSX.Element {
  const distances = [distance, ...moves.map((move) => move.distance)];
  const top = Math.max(...distances);
  const point = (step: number): string => `${(300 * step) / moves.length} ${100 - (100 * distances[step]) / top}`;
  const pathOf = (isAway: boolean): string =>
    moves.map((move, index) => (move.isAway === isAway ? `M${point(index)}L${point(index + 1)}` : "")).join("");
  return (
    <svg class="chart" viewBox="-4 -4 308 108" role="img" aria-label="The distance to the goal, move by move">
      <path d={pathOf(false)} />
      <path d={pathOf(true)} class="away" />
    </svg>
  );
}

function explain(isExact: boolean, hasDetours: boolean): string {
  if (isExact) {
    const verdict = hasDetours ? "Where it rises, a move led away, and cost two." : "It never rises: no move was lost.";
    return `The line is the fewest moves that were left. ${verdict}`;
  }
  const verdict = hasDetours ? "The moves marked were lost: play came" : "Play never came";
  return `On a board this large, the line is the sum of the tiles' steps from home, which good moves raise too. ${verdict} back to an earlier position.`;
}

function goBack(first: number): void {
  if (replay.value) stepReplay(first - 1 - made.value);
  else
    session.change(
      (game) => game.rewind(first - 1),
      () => `Back before move ${first}.`,
    );
}

function Findings(found: Review): JSX.Element {
  const runs = detours(found);
  return (
    <>
      <p>{explain(found.exact, runs.length > 0)}</p>
      <Chart {...found} />
      <ul class="detours">
        {runs.map(({ first, tiles }) => (
          <li key={first}>
            <span>
              Move {first} lost {plural(2 * tiles.length, "move")}, by sliding {tiles.length > 1 ? "tiles" : "tile"}{" "}
              {sayList(tiles.map(String))}.
            </span>
            <Action label="Go back there" onClick={() => goBack(first)} />
          </li>
        ))}
      </ul>
    </>
  );
}

export function ReviewSheet(): JSX.Element {
  return (
    <Sheet name="review" title="Where the moves went">
      {review.value && <Findings {...review.value} />}
    </Sheet>
  );
}
