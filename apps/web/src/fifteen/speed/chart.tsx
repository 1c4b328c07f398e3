import { rollingAverages } from "@puzzlestack/fifteen";
import type { JSX } from "preact";
import { AVERAGES, sayTime } from "./figures.js";

const PLOT = { left: 52, right: 312, top: 10, bottom: 110 };

/** Each time as a dot, each unfinished solve as a cross at the top, and the averages as lines. */
export function TimesChart({ times }: { times: readonly number[] }): JSX.Element | null {
  const finished = times.filter(Number.isFinite).sort((one, other) => one - other);
  if (finished.length < 2) return null;
  const [least, most] = [finished[0], finished[finished.length - 1]];
  const point = (index: number, time: number): string => {
    const x = PLOT.left + ((PLOT.right - PLOT.left) * index) / (times.length - 1);
    const y = PLOT.bottom - ((PLOT.bottom - PLOT.top) * (Math.min(time, most) - least)) / (most - least || 1);
    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  };
  const marks = (isFinished: boolean, shape: string): string =>
    times.map((time, index) => (Number.isFinite(time) === isFinished ? `M${point(index, time)}${shape}` : "")).join("");
  const lineOf = (count: number): string =>
    rollingAverages(times, count)
      .map((average, index, all) =>
        Number.isFinite(average)
          ? `${Number.isFinite(all[index - 1]) ? "L" : "M"}${point(index + count - 1, average)}`
          : "",
      )
      .join("");
  const lines = AVERAGES.filter((count) => count < times.length);
  const label = `Your ${times.length} solves in order, with times from ${sayTime(least)} to ${sayTime(most)}`;
  return (
    <svg class="chart times" viewBox="0 0 320 138" role="img" aria-label={label}>
      <text x="4" y={PLOT.top + 4}>
        {sayTime(most)}
      </text>
      <text x="4" y={PLOT.bottom + 4}>
        {sayTime(least)}
      </text>
      <path class="dots" d={marks(true, "h0")} />
      <path class="unfinished" d={marks(false, "m-2-2 4 4m0-4-4 4")} />
      {lines.map((count, index) => (
        <g key={count} data-average={count}>
          <path d={`${lineOf(count)}M${PLOT.left + 70 * index} 128h16`} />
          <text x={PLOT.left + 70 * index + 21} y="131">
            ao{count}
          </text>
        </g>
      ))}
    </svg>
  );
}
