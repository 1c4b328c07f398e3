// A new maze being made, step by step beside its generator's stack.
import { computed, signal } from "@preact/signals";
import { Carving, type CarvingAction, type CarvingRecord, Game, type GeneratorName, GRIDS } from "@puzzlestack/maze";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { GameRecord } from "../../shared/session/game-record.js";
import { Select } from "../../shared/ui/controls.js";
import { useKeys } from "../../shared/ui/events.js";
import { sheet } from "../../shared/ui/sheet.js";
import { capitalised } from "../../shared/ui/words.js";
import { RunControls, Speed, steppingKeys } from "../../shared/watch/controls.js";
import { Run } from "../../shared/watch/run.js";
import { Background } from "../../shared/workers/background.js";
import { MazeCanvas, palette } from "../board/canvas.js";
import type { MakingApi } from "../making-worker.js";
import { orderOf } from "../new-game/order.js";
import { forPlay } from "../new-game/settings.js";
import { ownTitle } from "../new-game/titles.js";
import { newSurface, type Palette } from "../paint/view.js";
import { session } from "../session.js";
import { isMaking } from "./run.js";
import { pairOf } from "./words.js";

const DEEDS: Readonly<Record<CarvingAction, string>> = {
  start: "Starts at",
  carve: "Carves to",
  back: "Backs out of",
  walk: "Walks to",
  erase: "Erases a loop at",
  hunt: "Hunts out",
  braid: "Opens a dead end at",
};
const FILLS = { waiting: "mark-soft", visited: "surface", unseen: "accent-soft" } as const;
const SHOWN_SQUARES = 24;

/** Not the worker that the choices use, since each is stopped at its own times. */
const recorder = new Background<MakingApi>("maze-making-worker");
const record = signal<CarvingRecord | undefined>(undefined);
const chosenGenerator = signal<GeneratorName>("backtracker");

/** Division builds walls, so it has no carving to show. */
const generators = (): GeneratorName[] => GRIDS[forPlay.grid.value].generators.filter((name) => name !== "division");
const generator = (): GeneratorName =>
  generators().includes(chosenGenerator.value) ? chosenGenerator.value : "backtracker";

const sayStep = ({ last, isDone }: Carving): string =>
  isDone ? "The maze is made." : last ? `${DEEDS[last.action]} ${pairOf(last.square)}.` : "";

const run = new Run({
  messages: session.messages,
  create: (): Carving[] => (record.value ? [new Carving(record.value)] : []),
  sayStep,
});

/** One step may change many cells, so all are painted, in runs of one state. */
function floorOf(made: Carving, colours: Palette): HTMLCanvasElement {
  const { rows, columns } = made.result;
  const context = newSurface(columns, rows);
  for (let row = 0; row < rows; row++) {
    for (let from = 0, to = 1; from < columns; from = to++) {
      const state = made.stateOf({ row, column: from });
      while (to < columns && made.stateOf({ row, column: to }) === state) to++;
      context.fillStyle = colours[FILLS[made.isDone && state === "waiting" ? "visited" : state]];
      context.fillRect(from, row, to - from, 1);
    }
  }
  return context.canvas;
}

function Lane({ made, position }: { made: Carving; position: number }): JSX.Element {
  const { holder, last, isDone } = made;
  // A generator stops at its last cell, and drops whatever still waits.
  const [waiting, waitingCount] = isDone ? [[], 0] : [made.waiting(SHOWN_SQUARES), made.waitingCount];
  const scene = useMemo(
    () => ({ maze: made.maze, floor: floorOf(made, palette.value), walker: isDone ? undefined : last?.square }),
    [made, position, palette.value],
  );
  return (
    <section class="lane" aria-label="Making a maze">
      <p>
        <strong>{capitalised(generator())}</strong>
        <span>{sayStep(made)}</span>
      </p>
      <MazeCanvas label="A maze being made" scene={scene} />
      <div class="holder">
        <strong>{holder ? `${capitalised(holder)} ${waitingCount.toLocaleString("en")}` : "No stack"}</strong>
        {holder && (
          <ol aria-label={`The ${holder}, newest square first`}>
            {waiting.map((square, place) => (
              <li key={place}>{pairOf(square)}</li>
            ))}
          </ol>
        )}
      </div>
    </section>
  );
}

/** Computed, so that the page around the board is not drawn again at each step. */
export const makingTip = computed((): string => {
  const holder = run.steppers.at(0)?.holder;
  return `${holder ? `Amber cells are in the ${holder}. Teal ones` : "Teal cells"} have not been reached.`;
});

export function MakingBoard(): JSX.Element {
  const [algorithm, [made]] = [generator(), run.steppers];
  // A change of the choices takes effect when their sheet closes.
  const choices = useRef<unknown[]>([]);
  if (sheet.value !== "choose" || choices.current.length === 0)
    choices.current = Object.values(forPlay).map((choice) => choice.value);
  useEffect(() => {
    let isWanted = true;
    run.rewind();
    orderOf(forPlay, { algorithm })
      .then(async ({ options }) => {
        if (isWanted) record.value = await recorder.call((api) => api.record(options));
      })
      .catch(({ message }: Error) => isWanted && session.messages.refuse(capitalised(message)));
    return () => {
      isWanted = false;
      recorder.stop();
      record.value = undefined;
    };
  }, [algorithm, ...choices.current]);
  useKeys(steppingKeys(run.step));
  return <div class="lanes">{made && <Lane made={made} position={made.position} />}</div>;
}

/** A maze that was seen being made sets no best time. */
function walk({ result: maze }: Carving): void {
  const deal = { game: new Game(maze), title: ownTitle(maze), disposable: true };
  session.switchTo(new GameRecord(session.rules, deal), "New game.");
}

function choose(name: GeneratorName | "solving"): void {
  if (name === "solving") isMaking.value = false;
  else chosenGenerator.value = name;
}

export function MakingPanel(): JSX.Element {
  const [made] = run.steppers;
  return (
    <>
      <div class="pair">
        <Select
          label="Generator"
          choices={[...generators(), "solving" as const]}
          name={(name) => (name === "solving" ? "Back to solving" : capitalised(name))}
          value={generator()}
          onChange={choose}
        />
        <Speed />
      </div>
      <RunControls run={run}>
        {made?.isDone && (
          <button type="button" class="button primary" onClick={() => walk(made)}>
            Walk it
          </button>
        )}
      </RunControls>
    </>
  );
}
