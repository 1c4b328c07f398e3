import { useSignal } from "@preact/signals";
import { formatMoves, rollingAverages } from "@puzzlestack/fifteen";
import type { JSX } from "preact";
import { download } from "../../shared/storage/download.js";
import { chosen, IconButton, Select } from "../../shared/ui/controls.js";
import { TimesChart } from "../../shared/ui/times-chart.js";
import { plural } from "../../shared/ui/words.js";
import { session } from "../session.js";
import { AVERAGES, eventName, paceOf, sayTime, timesOf } from "./figures.js";
import { eventOf, pastSolves } from "./logging.js";
import { replaySolve } from "./replay.js";
import { type KeptSolve, keepSolve, type Solve } from "./solves.js";

const COLUMNS: Record<string, (solve: Solve) => string | number | undefined> = {
  started: ({ started }) => new Date(started).toISOString(),
  size: ({ size }) => size,
  goal: ({ goal }) => goal,
  status: ({ assisted, result }) => (assisted ? "assisted" : result ? "solved" : "DNF"),
  seconds: ({ result }) => result && (result.elapsed / 1000).toFixed(3),
  moves: ({ result }) => result?.solution.length,
  moves_per_second: ({ result }) => result && paceOf(result.solution.length, result.elapsed),
  scramble: ({ scramble }) => scramble,
  solution: ({ result }) => result && formatMoves(result.solution),
};

/** Nothing is quoted: a solve is read only if its texts have no comma, quote, line end or formula's sign. */
export function toCsv(solves: readonly Solve[]): string {
  const rows = solves.map((solve) => Object.values(COLUMNS).map((cell) => cell(solve)));
  return [Object.keys(COLUMNS), ...rows].map((row) => `${row.join(",")}\r\n`).join("");
}

const ROWS_AT_A_TIME = 50;
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function Averages({ times }: { times: number[] }): JSX.Element {
  const rows = [
    { name: "Single", values: times },
    ...AVERAGES.map((count) => ({ name: `Average of ${count}`, values: rollingAverages(times, count) })),
  ];
  return (
    <table>
      <thead>
        <tr>
          <th>{plural(times.length, "solve")}</th>
          <th>Current</th>
          <th>Best</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, values }) => (
          <tr key={name}>
            <td>{name}</td>
            <td>{sayTime(values.at(-1))}</td>
            <td>{sayTime(values.reduce((best, value) => Math.min(best, value), values[0]))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Entry({ solve, onDelete }: { solve: KeptSolve; onDelete: () => void }): JSX.Element {
  const { started, assisted, result } = solve;
  const time = result ? sayTime(result.elapsed) : "DNF";
  const moves = result?.solution.length ?? 0;
  return (
    <li>
      <div>
        <strong>{time}</strong>
        {result && ` · ${plural(moves, "move")} · ${paceOf(moves, result.elapsed) ?? "–"}/s`}
        <p>
          {DATE.format(started)}
          {assisted && " · with help"}
        </p>
      </div>
      {result && <IconButton icon="play" label={`Replay ${time}`} onClick={() => replaySolve(solve)} />}
      <IconButton icon="clear" label={`Delete ${time}`} onClick={onDelete} />
    </li>
  );
}

export function History(): JSX.Element {
  const all = pastSolves.value;
  const inPlay = eventName(eventOf(session.game));
  const [event, shown, deleted] = [useSignal(inPlay), useSignal(ROWS_AT_A_TIME), useSignal<KeptSolve[]>([])];
  const events = [...new Set([inPlay, event.value, ...all.map(eventName)])].sort((one, other) =>
    one.localeCompare(other, "en", { numeric: true }),
  );
  const solves = all.filter((solve) => eventName(solve) === event.value);
  const times = timesOf(solves);
  const lines = AVERAGES.filter((count) => count < times.length).map((count) => ({
    name: `ao${count}`,
    values: rollingAverages(times, count),
  }));
  const remove = (solve: KeptSolve): void => {
    keepSolve(solve.key, undefined);
    deleted.value = [...deleted.value, solve];
  };
  const restore = (): void => {
    for (const solve of deleted.value) keepSolve(solve.key, solve);
    deleted.value = [];
  };
  return (
    <>
      <Select label="Size and goal" choices={events} {...chosen(event)} />
      <Averages times={times} />
      <TimesChart times={times} lines={lines} things="solves" sayTime={sayTime} />
      {solves.length === 0 && <p>Each new or daily game appears here. One that you begin and leave is a DNF.</p>}
      <div class="actions">
        {all.length > 0 && (
          <button type="button" class="button" onClick={() => download("fifteen-times.csv", toCsv(all), "text/csv")}>
            Export CSV
          </button>
        )}
        {deleted.value.length > 0 && (
          <button type="button" class="button" onClick={restore}>
            Restore {deleted.value.length}
          </button>
        )}
      </div>
      <ul class="solves" aria-label="Solves, the latest first">
        {solves
          .slice(-shown.value)
          .reverse()
          .map((solve) => (
            <Entry key={solve.key} solve={solve} onDelete={() => remove(solve)} />
          ))}
      </ul>
      {solves.length > shown.value && (
        <button type="button" class="button" onClick={() => (shown.value += ROWS_AT_A_TIME)}>
          Show older
        </button>
      )}
    </>
  );
}
