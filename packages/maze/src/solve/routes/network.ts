/** The least length that any way from a cell to one of the goals could have. */
export type Estimate = (cell: number) => number;

/** A map as the searches see it: numbered cells, and the steps between them. Every step can be taken both ways. */
export interface Network {
  readonly size: number;
  readonly columns: number;
  eachStep(cell: number, onStep: (next: number, length: number) => void): void;
  isDiagonal(from: number, to: number): boolean;
  /** Where a cell's centre is, across and down. */
  xOf(cell: number): number;
  yOf(cell: number): number;
  /** The least length of a way that goes so far across and down. */
  span(across: number, down: number): number;
}

/** With more goals than this, measuring to each costs more than it saves. */
const MOST_GOALS_APART = 16;

/** Measures to the nearest goal or, if there are many, to the box around them. */
export function estimateTo(network: Network, goals: readonly number[]): Estimate {
  const groups = goals.length > MOST_GOALS_APART ? [goals] : goals.map((goal) => [goal]);
  const boxes = groups.map((group) => ({
    left: group.reduce((least, cell) => Math.min(least, network.xOf(cell)), Infinity),
    right: group.reduce((most, cell) => Math.max(most, network.xOf(cell)), -Infinity),
    top: group.reduce((least, cell) => Math.min(least, network.yOf(cell)), Infinity),
    bottom: group.reduce((most, cell) => Math.max(most, network.yOf(cell)), -Infinity),
  }));
  return (cell) => {
    const x = network.xOf(cell);
    const y = network.yOf(cell);
    let least = Infinity;
    for (const { left, right, top, bottom } of boxes)
      least = Math.min(least, network.span(Math.max(0, left - x, x - right), Math.max(0, top - y, y - bottom)));
    return least;
  };
}
