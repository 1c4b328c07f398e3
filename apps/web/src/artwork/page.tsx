import { computed, type Signal, signal } from "@preact/signals";
import { GENERATE_OPTIONS as FIFTEEN } from "@puzzlestack/fifteen";
import { GENERATE_OPTIONS as MAZE } from "@puzzlestack/maze";
import { addDays, DAILY_LEVELS, type DailyLevel, dayOf, isDay } from "@puzzlestack/stack/puzzle";
import { GENERATE_OPTIONS as SUDOKU } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ArtworkFormat } from "../../book/index.js";
import { useKnownParameters } from "../shared/session/route.js";
import { download } from "../shared/storage/download.js";
import { KINDS, type Kind } from "../shared/storage/kinds.js";
import { bound, chosen, Segments, Select, Switch } from "../shared/ui/controls.js";
import { OptionControls, StoredOptions } from "../shared/ui/generate-options.js";
import { Busy } from "../shared/ui/message-area.js";
import { Notices } from "../shared/ui/notices.js";
import { capitalised, plural } from "../shared/ui/words.js";
import { bookWorker, newSeed } from "../shared/workers/book.js";
import { addressOf } from "../shared/workers/decoder.js";
import { Work } from "../shared/workers/work.js";
import type { Source } from "./zip.js";

/** The zip is held in memory. */
const MOST_PUZZLES = 1000;
const PAUSE_MS = 200;
const SIDES = ["puzzle", "answer"];

const kind = signal<Kind>("sudoku");
const naming = signal<"dated" | "numbered">("dated");
const level = signal<DailyLevel>("medium");
const [day, series, seed, count] = [dayOf(new Date()), "", String(newSeed()), "7"].map((text) => signal(text));
const format = signal<ArtworkFormat>("svg");
const hasAnswers = signal(true);
const OPTIONS = {
  maze: new StoredOptions(MAZE, "artwork.maze", []),
  fifteen: new StoredOptions(FIFTEEN, "artwork.fifteen", []),
  sudoku: new StoredOptions(SUDOKU, "artwork.sudoku", []),
};

/** The puzzles that the form asks for, or what is wrong with it. */
const source = computed((): Source | string => {
  if (naming.value === "dated") {
    const first = { day: day.value, level: level.value, series: series.value };
    return isDay(first.day) ? { kind: kind.value, first } : "Choose the first day.";
  }
  if (seed.value === "") return "Give a seed: any number or text.";
  if (kind.value === "maze") return { kind: "maze", options: OPTIONS.maze.optionsBeside({}), seed: seed.value };
  return kind.value === "fifteen"
    ? { kind: "fifteen", options: OPTIONS.fifteen.optionsBeside({}), seed: seed.value }
    : { kind: "sudoku", options: OPTIONS.sudoku.optionsBeside({}), seed: seed.value };
});

const mistake = computed((): string | undefined => {
  const puzzles = Number(count.value);
  if (typeof source.value === "string") return source.value;
  if (!Number.isInteger(puzzles) || puzzles < 1 || puzzles > MOST_PUZZLES)
    return `Ask for 1 to ${plural(MOST_PUZZLES, "puzzle")}.`;
  return naming.value === "dated" && !isDay(addDays(day.value, puzzles - 1)) ? "Choose an earlier day." : undefined;
});

const failure = signal<string | undefined>(undefined);
/** The addresses of the first puzzle's picture and its answer's. */
const sample = signal<readonly string[]>([]);

/** A sample and a zip each have a worker, so that neither ends the other. */
function workOf(worker: ReturnType<typeof bookWorker>): Work {
  const onFailure = ({ message }: Error): void => {
    failure.value = capitalised(message);
  };
  return new Work({ revision: () => 0, stopWorkers: () => worker.stop(), onFailure });
}
const [sampler, zipper] = [bookWorker(), bookWorker()];
const [sampling, zipping] = [workOf(sampler), workOf(zipper)];

function showSample(asked: Source): Promise<void> {
  const draw = async (): Promise<string[]> =>
    Promise.all((await sampler.call((api) => api.artworkSample(asked))).map((svg) => addressOf(svg, true)));
  return sampling.run("Drawing", draw, (addresses) => {
    sample.value = addresses;
  });
}

function saveZip(): void {
  const asked = source.value;
  if (typeof asked === "string") return;
  const order = { source: asked, count: Number(count.value), format: format.value, hasAnswers: hasAnswers.value };
  failure.value = undefined;
  void zipping.run(
    "Drawing",
    (onProgress) => zipper.call((api) => api.artworkZip(order), onProgress),
    (bytes) => download(`${asked.kind}-artwork.zip`, bytes, "application/zip"),
  );
}

type EntryProps = { readonly label: string; readonly state: Signal<string> } & (
  | { readonly type: "text"; readonly placeholder?: string }
  | { readonly type: "number"; readonly min: number; readonly max: number }
  | { readonly type: "date" }
);

function Entry({ label, state, ...input }: EntryProps): JSX.Element {
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    state.value = currentTarget.value;
  };
  return (
    <label class="field">
      {label}
      <input {...input} value={state.value} onInput={onInput} />
    </label>
  );
}

function Choices(): JSX.Element {
  if (naming.value === "numbered")
    return (
      <>
        <OptionControls<object> key={kind.value} of={OPTIONS[kind.value]} beside={{}} />
        <Entry label="Seed" type="text" state={seed} />
      </>
    );
  return (
    <>
      <Entry label="First day" type="date" state={day} />
      <Select label="Level" choices={DAILY_LEVELS} {...chosen(level)} />
      <Entry label="Series" type="text" state={series} placeholder="None: our dailies" />
    </>
  );
}

export function Page(): JSX.Element {
  useKnownParameters("artwork");
  const [asked, fault] = [source.value, mistake.value ?? failure.value];
  useEffect(() => {
    [failure.value, sample.value] = [undefined, []];
    const timer = typeof asked === "string" ? undefined : setTimeout(showSample, PAUSE_MS, asked);
    return () => {
      clearTimeout(timer);
      sampling.cancel();
    };
  }, [asked]);
  useEffect(() => () => zipping.cancel(), []);
  const isOff = mistake.value !== undefined || zipping.hasJustChanged.value;
  return (
    <main class="make artwork">
      <h1>Artwork</h1>
      <Notices />
      <div class="artwork-form">
        <Segments label="Puzzle" choices={KINDS} {...chosen(kind)} />
        <Segments label="Files" choices={["dated", "numbered"]} {...chosen(naming)} />
        <Choices />
        <Entry label="Puzzles" type="number" min={1} max={MOST_PUZZLES} state={count} />
        <Select
          label="Format"
          choices={["svg", "png", "pdf"]}
          name={(name) => name.toUpperCase()}
          {...chosen(format)}
        />
        <Switch label="Answers" {...bound(hasAnswers)} />
        {fault && (
          <p class="fault" role="alert">
            {fault}
          </p>
        )}
        {zipping.label.value ? (
          <Busy work={zipping} />
        ) : (
          <button type="button" class="button primary" aria-disabled={isOff} onClick={isOff ? undefined : saveZip}>
            Download the zip
          </button>
        )}
      </div>
      <div class="artwork-sample">
        {sample.value.slice(0, hasAnswers.value ? 2 : 1).map((address, at) => (
          <img key={SIDES[at]} src={address} alt={`The first ${SIDES[at]}`} />
        ))}
      </div>
    </main>
  );
}
