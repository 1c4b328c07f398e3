// A new maze being made, step by step beside its generator's stack.
import { signal } from "@preact/signals";
import { type CarvingAction, Game, type GeneratorName, GRIDS } from "@puzzlestack/maze";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { GameRecord } from "../../shared/session/game-record.js";
import { Select } from "../../shared/ui/controls.js";
import { useKeys } from "../../shared/ui/events.js";
import { sheet } from "../../shared/ui/sheet.js";
import { isPlaying, Speed, Stepper, steppingKeys } from "../../shared/ui/stepper.js";
import { capitalised } from "../../shared/ui/words.js";
import { MazeCanvas, palette } from "../board/canvas.js";
import { newSurface } from "../board/surface.js";
import { orderOf } from "../new-game/order.js";
import { forPlay } from "../new-game/settings.js";
import { ownTitle } from "../new-game/titles.js";
import type { Palette } from "../paint/scene.js";
import { isMaking, session } from "../session.js";
import { Maker } from "./maker.js";
import type { Moment } from "./moment.js";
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
const TOKENS = { w: "mark-soft", v: "surface", u: "accent-soft" } as const;

const maker = new Maker(({ message }) => session.messages.refuse(capitalised(message)));
const chosenGenerator = signal<GeneratorName>("backtracker");
const step = (count: number): void => maker.step(count);

/** Division builds walls, so it has no carving to show. */
const generators = (): GeneratorName[] => GRIDS[forPlay.grid.value].generators.filter((name) => name !== "division");
const generator = (): GeneratorName =>
  generators().includes(chosenGenerator.value) ? chosenGenerator.value : "backtracker";

const sayStep = ({ last, isDone }: Moment): string =>
  isDone ? "The maze is made." : last ? `${DEEDS[last.action]} ${pairOf(last.square)}.` : "";

function floorOf({ maze: { rows, columns }, states }: Moment, colours: Palette): HTMLCanvasElement {
  const context = newSurface(columns, rows);
  for (let row = 0; row < rows; row++) {
    for (const run of states.slice(row * columns, (row + 1) * columns).matchAll(/w+|v+|u+/g)) {
      context.fillStyle = colours[TOKENS[run[0][0] as keyof typeof TOKENS]];
      context.fillRect(run.index, row, run[0].length, 1);
    }
  }
  return context.canvas;
}

function Lane({ moment }: { moment: Moment }): JSX.Element {
  const { maze, holder, waiting, waitingCount, last, isDone } = moment;
  const scene = useMemo(
    () => ({ maze, floor: floorOf(moment, palette.value), walker: isDone ? undefined : last?.square }),
    [moment, palette.value],
  );
  useEffect(() => {
    if (isDone || !isPlaying.value) session.messages.announce(sayStep(moment));
  }, [moment]);
  return (
    <section class="lane" aria-label="Making a maze">
      <p>
        <strong>{capitalised(generator())}</strong>
        <span>{sayStep(moment)}</span>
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

export function MakingBoard(): JSX.Element {
  const [algorithm, moment] = [generator(), maker.moment.value];
  // A change of the choices takes effect when their sheet closes.
  const choices = useRef<unknown[]>([]);
  if (sheet.value !== "choose" || choices.current.length === 0)
    choices.current = Object.values(forPlay).map((choice) => choice.value);
  useEffect(() => {
    session.messages.clear();
    void maker.begin(async () => (await orderOf(forPlay, { algorithm })).options);
    return () => maker.end();
  }, [algorithm, ...choices.current]);
  useKeys(steppingKeys(step));
  return <div class="lanes">{moment && <Lane moment={moment} />}</div>;
}

/** A maze that was seen being made sets no best time. */
function walk({ maze }: Moment): void {
  const deal = { game: new Game(maze), title: ownTitle(maze), disposable: true };
  session.switchTo(new GameRecord(session.rules, deal), "New game.");
}

function choose(name: GeneratorName | "solving"): void {
  if (name === "solving") isMaking.value = undefined;
  else chosenGenerator.value = name;
}

export function MakingPanel(): JSX.Element {
  const moment = maker.moment.value;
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
      <Stepper step={step} count={moment?.position ?? 0} canGoOn={moment?.isDone === false}>
        {moment?.isDone && (
          <button type="button" class="button primary" onClick={() => walk(moment)}>
            Walk it
          </button>
        )}
      </Stepper>
    </>
  );
}
