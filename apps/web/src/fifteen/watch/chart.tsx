// The comparison as a table of bars, which reads as well as it looks.
import { signal } from "@preact/signals";
import { ALGORITHMS, BUDGETS, type SearchReport } from "@puzzlestack/fifteen";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { chosen, Select } from "../../shared/ui/controls.js";
import { Busy } from "../../shared/ui/message-area.js";
import { Sheet } from "../../shared/ui/sheet.js";
import { comparison, startComparing, work } from "./comparison.js";
import { figure, NAMES } from "./words.js";

const MEASURES = { expanded: "Expanded", nodes: "Generated", largestFrontier: "Largest frontier" };
type Measure = keyof typeof MEASURES;
const measure = signal<Measure>("expanded");

function Row({ report, most }: { report: SearchReport; most: number }): JSX.Element {
  const amount = report[measure.value];
  const isSolved = report.status === "solved";
  return (
    <tr data-stopped={!isSolved}>
      <th scope="row">{NAMES[report.heuristic === "none" ? report.algorithm : report.heuristic]}</th>
      <td class="bar" style={{ "--share": Math.log1p(amount) / Math.log1p(most) }}>
        {figure(amount)}
      </td>
      <td>{isSolved ? `${figure(report.moves)}${report.optimal ? "" : "?"}` : "stopped"}</td>
    </tr>
  );
}

function Chart(): JSX.Element {
  const [rows, isWhole] = [comparison.value.rows.value, comparison.value.isWhole.value];
  const most = Math.max(1, ...rows.map((row) => row[measure.value]));
  const groups = ALGORITHMS.map((name) => rows.filter(({ algorithm }) => algorithm === name)).filter(
    ({ length }) => length > 0,
  );
  useEffect(() => () => work.cancel(), []);
  return (
    <>
      <Select
        label="Positions"
        choices={Object.keys(MEASURES) as Measure[]}
        name={(name) => MEASURES[name]}
        {...chosen(measure)}
      />
      {work.label.value && <Busy work={work} />}
      {!work.label.value && !isWhole && (
        <button type="button" class="button" disabled={work.hasJustChanged.value} onClick={startComparing}>
          Start again
        </button>
      )}
      <table class="comparison">
        <caption>
          Bars are on a log scale. A ? marks moves that are not proven the fewest. A search stops at{" "}
          {BUDGETS.compare.megabytes} MB or {figure(BUDGETS.compare.maxNodes)} positions, and sooner above 4×4.
        </caption>
        <thead>
          <tr>
            <th scope="col">Method</th>
            <th scope="col">{MEASURES[measure.value]}</th>
            <th scope="col">Moves</th>
          </tr>
        </thead>
        {groups.map((group) => {
          const [{ algorithm, heuristic, weight }] = group;
          return (
            <tbody key={algorithm}>
              {heuristic !== "none" && (
                <tr>
                  <th scope="rowgroup" colSpan={3}>
                    {NAMES[algorithm]}
                    {weight && `, f = g + ${weight}h`}
                  </th>
                </tr>
              )}
              {group.map((report) => (
                <Row key={report.heuristic} report={report} most={most} />
              ))}
            </tbody>
          );
        })}
      </table>
    </>
  );
}

export const ChartSheet = (): JSX.Element => (
  <Sheet name="compare" title="The searches on this board">
    <Chart />
  </Sheet>
);
