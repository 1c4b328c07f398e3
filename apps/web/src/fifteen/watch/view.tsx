import type { Signal } from "@preact/signals";
import { ALGORITHMS, Game } from "@puzzlestack/fifteen";
import type { JSX } from "preact";
import { Select } from "../../shared/ui/controls.js";
import { dismiss } from "../../shared/ui/notices.js";
import { RunControls, Speed } from "../../shared/watch/controls.js";
import { WatchLink } from "../../shared/watch/link.js";
import { Notes } from "../../shared/watch/notes.js";
import type { Tutor } from "../../shared/watch/tutor.js";
import type { View } from "../../shared/watch/watch.js";
import { goalOf, shareGame } from "../goal.js";
import { session, watch } from "../session.js";
import { Board } from "./board.js";
import { ChartSheet } from "./chart.js";
import { startComparing } from "./comparison.js";
import { algorithm, board, heuristic, heuristics, run, wantedHeuristic } from "./run.js";
import type { Search } from "./search.js";
import { listingOf, questionOf } from "./tutor.js";
import { NAMES } from "./words.js";

const choose =
  <T,>(choice: Signal<T>) =>
  (value: T): void => {
    choice.value = value;
    run.rewind();
  };

export function begin(query: URLSearchParams | undefined): void {
  if (!query) return;
  dismiss("game");
  const link = new WatchLink(query, "heuristic");
  const [search, guess] = [link.choice("watch", ALGORITHMS), link.choice("heuristic", heuristics.value)];
  wantedHeuristic.value = guess ?? wantedHeuristic.value;
  choose(algorithm)(search ?? algorithm.value);
  run.goTo(link.step);
}

const TUTOR: Tutor<Search> = {
  listingOf: (search) => listingOf(search, algorithm.value),
  questionOf: (search) => questionOf(search, algorithm.value),
};

function Panel(): JSX.Element {
  const [search] = run.steppers;
  const isGuided = (search.last?.taken ?? search.waiting(1)[0]).f !== undefined;
  // The search begins at the board as it stands, so that is the link's puzzle.
  const link = (): Record<string, string | undefined> => ({
    puzzle: shareGame(new Game(board.value, { goal: goalOf(session.game) })),
    watch: algorithm.value,
    heuristic: isGuided ? heuristic.value : undefined,
  });
  return (
    <>
      <Notes run={run} tutor={TUTOR} link={link} />
      <div class="pair even">
        <Select
          label="Search"
          choices={ALGORITHMS}
          name={(name) => NAMES[name]}
          value={algorithm.value}
          onChange={choose(algorithm)}
        />
        {isGuided && (
          <Select
            label="Heuristic"
            choices={heuristics.value}
            name={(name) => NAMES[name]}
            value={heuristic.value}
            onChange={choose(wantedHeuristic)}
          />
        )}
      </div>
      <RunControls run={run} takesFocus />
      <div class="watch-actions">
        <Speed />
        <button type="button" class="button" onClick={startComparing}>
          Compare
        </button>
        <button type="button" class="button" onClick={watch.close}>
          Done
        </button>
      </div>
      <ChartSheet />
    </>
  );
}

export const view = (): View => ({
  Board,
  Panel,
  aside: "Watching a search",
  tip: "The left and right arrow keys step through the search.",
});
