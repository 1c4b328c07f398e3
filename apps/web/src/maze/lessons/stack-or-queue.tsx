// Two walkers in one maze: one obeys a stack, and the other a queue.
import { signal, useSignal } from "@preact/signals";
import { generate, type Maze, planOf, type Square } from "@puzzlestack/maze";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { markDone } from "../../shared/storage/lessons.js";
import { useKeys } from "../../shared/ui/events.js";
import type { LessonProps } from "../../shared/ui/lesson.js";
import { Playback } from "../../shared/ui/playback.js";
import { plural } from "../../shared/ui/words.js";
import { steppingKeys } from "../../shared/watch/controls.js";
import { isPlaying } from "../../shared/watch/run.js";
import { walkOf } from "./walks.js";

const SIDE = 6;
/** Slow enough to follow, and then quicker while the second walker catches up. */
const PACES = { both: 5, alone: 20 };

const centreOf = ({ row, column }: Square): string => `${column + 0.5} ${row + 0.5}`;

interface WalkerProps {
  readonly name: string;
  readonly maze: Maze;
  readonly walk: readonly Square[];
  readonly position: number;
  /** The moves of the longer walk. */
  readonly longest: number;
}

function Walker({ name, maze, walk, position, longest }: WalkerProps): JSX.Element {
  const moves = Math.min(position, walk.length - 1);
  const walls = useMemo(() => planOf(maze).walls([...maze.cells.keys()]), [maze]);
  const trodden = new Map<string, number>();
  for (let at = 0; at < moves; at++) {
    const passage = [walk[at], walk[at + 1]].map(centreOf).sort().join("L");
    trodden.set(passage, (trodden.get(passage) ?? 0) + 1);
  }
  return (
    <figure class="walker">
      <figcaption>
        <strong>{name}</strong> {plural(moves, "move")}
      </figcaption>
      <svg
        viewBox={`-.1 -.1 ${SIDE + 0.2} ${SIDE + 0.2}`}
        role="img"
        aria-label={`The walker who obeys a ${name.toLowerCase()}`}
      >
        <rect width={SIDE} height={SIDE} />
        {Array.from(trodden, ([passage, times]) => (
          <path key={passage} class="trodden" d={`M${passage}`} stroke-width={Math.min(0.7, 0.05 + 0.04 * times)} />
        ))}
        <path class="walls" d={walls} />
        <path class="flag" d={`M${centreOf(maze.finishes[0])}m-.22 .32v-.64l.54 .21l-.45 .19v.24z`} />
        <circle r=".24" transform={`translate(${centreOf(walk[moves])})`} />
      </svg>
      <div class="walked" style={{ "--share": moves / longest }} />
    </figure>
  );
}

export function StackOrQueueLesson({ name, onward }: LessonProps): JSX.Element {
  const seed = useSignal(1);
  const { maze, stack, queue, position } = useMemo(() => {
    const made = generate({ rows: SIDE, columns: SIDE, algorithm: "kruskal", seed: seed.value });
    return { maze: made, stack: walkOf(made, "dfs"), queue: walkOf(made, "bfs"), position: signal(0) };
  }, [seed.value]);
  const [byStack, byQueue] = [stack.length - 1, queue.length - 1];
  const longest = Math.max(byStack, byQueue);
  const isOver = position.value === longest;
  const step = (count: number): void => {
    position.value = Math.max(0, Math.min(longest, position.value + count));
    if (position.value === longest) markDone(name);
  };
  useKeys(steppingKeys(step));
  const deal = (): void => {
    isPlaying.value = false;
    seed.value++;
  };
  const shared = { maze, position: position.value, longest };
  return (
    <div class="practice">
      <div class="practice-stage walkers">
        <Walker name="Stack" walk={stack} {...shared} />
        <Walker name="Queue" walk={queue} {...shared} />
      </div>
      <div class="practice-words" role="status">
        {isOver ? (
          <>
            <p>
              <strong>
                The stack took {byStack} moves, and the queue {byQueue}.
              </strong>{" "}
              Each push or pop of a stack is a single step, so no passage is walked more than twice. A queue's next
              square may be across the maze.
            </p>
            <p>
              A program jumps there for nothing, and its queue finds the shortest way. A person has to walk.{" "}
              <a href="#/maze?new&watch=race">Watch the two programs race</a>.
            </p>
          </>
        ) : (
          <>
            <p>
              <strong>Who reaches the flag first?</strong> Both note the squares that they have yet to try. With a stack
              you go to the newest, and with a queue to the oldest.
            </p>
            <small>Press Play. A path grows wider each time that it is walked.</small>
          </>
        )}
      </div>
      <div class="practice-controls">
        <Playback
          isPlaying={isPlaying}
          stepsPerSecond={position.value < Math.min(byStack, byQueue) ? PACES.both : PACES.alone}
          step={step}
          canGoBack={position.value > 0}
          canGoOn={!isOver}
        >
          <span />
          <button type="button" class="button" onClick={deal}>
            Another maze
          </button>
        </Playback>
        <div class="practice-buttons onward">{isOver && onward}</div>
      </div>
    </div>
  );
}
