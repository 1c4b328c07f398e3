/** The baseline: IDA* on a 4x4 with the Manhattan distance, kept up move by move, to the goal with the blank first. */
export function plainFewestMoves(start: readonly number[]): number {
  const tiles = Uint8Array.from(start);
  const apart = Int8Array.from(
    { length: 256 },
    (_, at) => Math.abs((at >> 6) - ((at >> 2) & 3)) + Math.abs(((at >> 4) & 3) - (at & 3)),
  );
  const beside = start.map((_, square) => [...start.keys()].filter((other) => apart[square * 16 + other] === 1));

  function reaches(blank: number, previous: number, distance: number, left: number): boolean {
    if (distance === 0) return true;
    const sources = beside[blank];
    for (let index = 0; index < sources.length; index++) {
      const from = sources[index];
      if (from === previous) continue;
      const tile = tiles[from];
      const next = distance + apart[tile * 16 + blank] - apart[tile * 16 + from];
      if (next >= left) continue;
      tiles[blank] = tile;
      if (reaches(from, blank, next, left - 1)) return true;
      tiles[from] = tile;
    }
    return false;
  }

  const distance = start.reduce((sum, tile, square) => (tile === 0 ? sum : sum + apart[tile * 16 + square]), 0);
  let bound = distance;
  while (!reaches(start.indexOf(0), -1, distance, bound)) bound += 2;
  return bound;
}
