// A new maze being made, step by step beside its generator's stack.
import { batch, computed, signal } from "@preact/signals";
import {
  Carving,
  type CarvingAction,
  type CarvingRecord,
  Game,
  GENERATORS,
  type GenerateOptions,
  type GeneratorName,
  GRIDS,
} from "@puzzlestack/maze";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { GameRecord } from "../../shared/session/game-record.js";
import { attempt } from "../../shared/storage/attempt.js";
import { Select } from "../../shared/ui/controls.js";
import { useKeys } from "../../shared/ui/events.js";
import { sheet } from "../../shared/ui/sheet.js";
import { capitalised } from "../../shared/ui/words.js";
import { RunControls, Speed, steppingKeys } from "../../shared/watch/controls.js";
import { Notes } from "../../shared/watch/notes.js";
import { Run } from "../../shared/watch/run.js";
import { Background } from "../../shared/workers/background.js";
import { MazeCanvas, palette } from "../board/canvas.js";
import type { MakingApi } from "../making-worker.js";
import { orderOf } from "../new-game/order.js";
import { forPlay, OFFERS } from "../new-game/settings.js";
import { ownTitle } from "../new-game/titles.js";
import { pairOf } from "../paint/labels.js";
import { newSurface, type Palette } from "../paint/view.js";
import { session } from "../session.js";
import { listingOf, questionOf } from "./generator-tutor.js";
import { isMaking } from "./run.js";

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
/** Each step paints every cell, so a link may ask for no more of them than the choices offer. */
const LONGEST_SIDE = Math.max(...OFFERS.side);

/** Not the worker that the choices use, since each is stopped at its own times. */
const recorder = new Background<MakingApi>("maze-making-worker");
/** The options, with their seed, are what a link needs to make the same maze. */
const making = signal<{ readonly options: GenerateOptions; readonly record: CarvingRecord } | undefined>(undefined);
/** What a link asks for, until the making has begun. */
let linked: { readonly options: GenerateOptions | undefined; readonly step: number } | undefined;
const restarts = signal(0);
const chosenGenerator = signal<GeneratorName>("backtracker");

/** Division builds walls, so it has no carving to show. */
export const WATCHED_GENERATORS = GENERATORS.filter((name) => name !== "division");
const generators = (): GeneratorName[] =>
  WATCHED_GENERATORS.filter((name) => GRIDS[forPlay.grid.value].generators.includes(name));
const generator = (): GeneratorName =>
  generators().includes(chosenGenerator.value) ? chosenGenerator.value : "backtracker";

const sayStep = ({ last, isDone }: Carving): string =>
  isDone ? "The maze is made." : last ? `${DEEDS[last.action]} ${pairOf(last.square)}.` : "";

const run = new Run({
  messages: session.messages,
  create: (): Carving[] => (making.value ? [new Carving(making.value.record)] : []),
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
    () => ({
      maze: made.maze,
      floor: floorOf(made, palette.value),
      walker: isDone ? undefined : last?.square,
      hasCoordinates: true,
    }),
    [made, position, palette.value],
  );
  return (
    <section class="lane" aria-label="Making a maze">
      <p>
        <strong>{capitalised(made.algorithm)}</strong>
        <span>{sayStep(made)}</span>
      </p>
      <MazeCanvas label="A maze being made" scene={scene} />
      <div class="holder">
        <strong>{holder ? `${capitalised(holder)} ${waitingCount.toLocaleString("en")}` : "No stack"}</strong>
        {holder && <small>row,column</small>}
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
    const { options: given, step = 0 } = linked ?? {};
    linked = undefined;
    const begin = async (): Promise<void> => {
      const asked = given ?? (await orderOf(forPlay, { algorithm })).options;
      const options = { ...asked, seed: asked.seed ?? Math.floor(Math.random() * 2 ** 32) };
      if (!isWanted) return;
      making.value = { options, record: await recorder.call((api) => api.record(options)) };
      if (step > 0) run.goTo(step);
    };
    begin().catch(({ message }: Error) => isWanted && session.messages.refuse(capitalised(message)));
    return () => {
      isWanted = false;
      recorder.stop();
      making.value = undefined;
    };
  }, [algorithm, restarts.value, ...choices.current]);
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
  else {
    chosenGenerator.value = name;
    restarts.value++;
  }
}

/** Takes the JSON of `generate`'s options, which the generator then checks. */
function readOptions(json: string, algorithm: GeneratorName): GenerateOptions {
  const options = attempt((): unknown => JSON.parse(json));
  if (typeof options !== "object" || options === null || Array.isArray(options))
    throw new Error('The address has options that cannot be read. Write them as {"rows":8,"seed":1}.');
  const asked: GenerateOptions = { ...options, algorithm };
  const [rows, columns] = [asked.rows ?? asked.columns ?? 0, asked.columns ?? asked.rows ?? 0];
  if (rows * columns > LONGEST_SIDE ** 2)
    throw new Error(`The address asks for too large a maze. Watch makes up to ${LONGEST_SIDE}×${LONGEST_SIDE} cells.`);
  return asked;
}

/** Without `json`, the maze is one of the player's own choices. */
export function followLink(algorithm: GeneratorName, json: string | null, step: number): void {
  linked = { options: json === null ? undefined : readOptions(json, algorithm), step };
  batch(() => {
    choose(algorithm);
    isMaking.value = true;
  });
}

function MakingNotes(): JSX.Element {
  const { options, record } = making.value ?? {};
  return (
    <Notes
      run={run}
      tutor={{
        listingOf: (made) => (record ? listingOf(made, record) : { lines: [], current: undefined }),
        questionOf,
      }}
      link={() => ({ watch: record?.algorithm, options: JSON.stringify({ ...options, algorithm: undefined }) })}
    />
  );
}

export function MakingPanel(): JSX.Element {
  const [made] = run.steppers;
  // A link may bring a grid of its own, and a generator that the chosen grid lacks.
  const shown = making.value?.record.algorithm ?? generator();
  return (
    <>
      <MakingNotes />
      <div class="pair">
        <Select
          label="Generator"
          choices={[...new Set([...generators(), shown]), "solving" as const]}
          name={(name) => (name === "solving" ? "Back to solving" : capitalised(name))}
          value={shown}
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
