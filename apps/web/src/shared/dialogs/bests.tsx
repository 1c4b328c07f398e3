import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Playable } from "../session/rules.js";
import type { Session } from "../session/session.js";
import { type Best, bests } from "../storage/bests.js";
import { countsMoves, type Kind } from "../storage/kinds.js";
import { pastWins } from "../storage/wins.js";
import { Select } from "../ui/controls.js";
import { TimesChart } from "../ui/times-chart.js";
import { clock } from "../ui/words.js";

/** Older times would only crowd the chart. */
const LATEST = 100;
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

const nameOf = ({ category, assisted }: Best): string => `${category}${assisted ? ", with help" : ""}`;

/** The latest times at one size and level, against the best, which may be older than any of them. */
function Times({ kind, all, inPlay }: { kind: Kind; all: readonly Best[]; inPlay: string | undefined }): JSX.Element {
  const picked = useSignal<string | undefined>(undefined);
  const wins = pastWins(kind);
  const series = all
    .map((best) => ({
      best,
      name: nameOf(best),
      games: wins
        .flatMap(({ at, assisted, result }) =>
          result?.category === best.category && assisted === best.assisted ? { at, elapsed: result.elapsed } : [],
        )
        .slice(-LATEST),
    }))
    .filter(({ games }) => games.length > 1)
    .sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
  if (series.length === 0) return <p>A chart appears here as you win more games at one size and level.</p>;
  const { best, name, games } =
    series.find((each) => each.name === picked.value) ??
    series.find((each) => each.best.category === inPlay) ??
    series[0];
  const line = { name: `Best, ${clock(best.elapsed)}`, values: games.map(() => best.elapsed) };
  return (
    <>
      <Select
        label="Times for"
        choices={series.map((each) => each.name)}
        value={name}
        onChange={(next) => (picked.value = next)}
      />
      <TimesChart times={games.map(({ elapsed }) => elapsed)} lines={[line]} things="wins" sayTime={clock} />
      <details class="past-times">
        <summary>These times as a table</summary>
        <table>
          <thead>
            <tr>
              <th>Date</th>
              <th>Time</th>
            </tr>
          </thead>
          <tbody>
            {[...games].reverse().map(({ at, elapsed }) => (
              <tr key={at}>
                <td>{DATE.format(at)}</td>
                <td>{clock(elapsed)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </>
  );
}

export function Bests<G extends Playable>({ session }: { session: Session<G> }): JSX.Element {
  const { kind } = session.rules;
  const all = bests(kind);
  if (all.length === 0)
    return <p>Win a new or a daily game, and your best time appears here. Games with help are kept apart.</p>;
  return (
    <>
      {[false, true].map((assisted) => {
        const rows = all.filter((best) => best.assisted === assisted);
        const caption = assisted ? "With help" : "On your own";
        return (
          rows.length > 0 && (
            <table key={caption}>
              <caption>{caption}</caption>
              <thead>
                <tr>
                  <th>Game</th>
                  <th>Best time</th>
                  {countsMoves(kind) && <th>Fewest moves</th>}
                  <th>Wins</th>
                </tr>
              </thead>
              <tbody>
                {rows.map(({ category, elapsed, moves, wins }) => (
                  <tr key={category}>
                    <td>{category}</td>
                    <td>{clock(elapsed)}</td>
                    {countsMoves(kind) && <td>{moves}</td>}
                    <td>{wins}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )
        );
      })}
      <Times kind={kind} all={all} inPlay={session.record.facts.category} />
    </>
  );
}
