import type { JSX } from "preact";

const PLOT = { left: 52, right: 312, top: 10, bottom: 110 };

/** A figure that follows the times, such as an average. Its last value goes with the last time. */
export interface Line {
  readonly name: string;
  readonly values: readonly number[];
}

interface ChartProps {
  /** The oldest first, with `Infinity` for a game that was not finished. */
  readonly times: readonly number[];
  readonly lines: readonly Line[];
  /** What a time is of, in the plural. */
  readonly things: string;
  readonly sayTime: (time: number) => string;
}

/** Each time as a dot, each unfinished game as a cross at the top, and up to three lines. It takes two times to draw it. */
export function TimesChart({ times, lines, things, sayTime }: ChartProps): JSX.Element | null {
  const finished = times.filter(Number.isFinite);
  if (finished.length < 2) return null;
  const rangeOf = (values: readonly number[]): number[] =>
    [Math.min, Math.max].map((pick) => values.filter(Number.isFinite).reduce((one, other) => pick(one, other)));
  const [least, most] = rangeOf([...finished, ...lines.flatMap(({ values }) => values)]);
  const point = (index: number, time: number): string => {
    const x = PLOT.left + ((PLOT.right - PLOT.left) * index) / (times.length - 1);
    const y = PLOT.bottom - ((PLOT.bottom - PLOT.top) * (Math.min(time, most) - least)) / (most - least || 1);
    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  };
  const marks = (isFinished: boolean, shape: string): string =>
    times.map((time, index) => (Number.isFinite(time) === isFinished ? `M${point(index, time)}${shape}` : "")).join("");
  const pathOf = (values: readonly number[]): string =>
    values
      .map((value, index) =>
        Number.isFinite(value)
          ? `${Number.isFinite(values[index - 1]) ? "L" : "M"}${point(index + times.length - values.length, value)}`
          : "",
      )
      .join("");
  const [fastest, slowest] = rangeOf(finished).map(sayTime);
  const label = `Your ${times.length} ${things} in order, with times from ${fastest} to ${slowest}. The latest is ${sayTime(times[times.length - 1])}.`;
  return (
    <svg class="chart times" viewBox="0 0 320 138" role="img" aria-label={label}>
      <text x="4" y={PLOT.top + 4}>
        {sayTime(most)}
      </text>
      <text x="4" y={PLOT.bottom + 4}>
        {sayTime(least)}
      </text>
      <path class="dots" d={marks(true, "h0")} data-many={times.length > 40} />
      <path class="unfinished" d={marks(false, "m-2-2 4 4m0-4-4 4")} />
      {lines.map(({ name, values }, index) => (
        <g key={name} data-line={index}>
          <path d={`${pathOf(values)}M${PLOT.left + 90 * index} 128h16`} />
          <text x={PLOT.left + 90 * index + 21} y="131">
            {name}
          </text>
        </g>
      ))}
    </svg>
  );
}
