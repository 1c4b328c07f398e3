/*
 * A rank stands for the order in which a pattern's tiles are met when the board is read row by row. A sideways move
 * keeps it. An upright one may carry a tile past others.
 *
 *   rank = run << 5 | member
 *
 * A run is the 24 orders that differ only among the pattern's last four tiles. A move takes a whole run to one other
 * run, and shuffles its members in a way that follows from where the first one goes. So a small table serves all ranks.
 */

export const RUN = 24;

function factorial(count: number): number {
  let product = 1;
  for (let factor = 2; factor <= count; factor++) product *= factor;
  return product;
}

/** The place of an order among all orders of the same distinct numbers. */
export function indexOfOrder(order: ArrayLike<number>): number {
  let index = 0;
  for (let at = 0; at < order.length; at++) {
    let smaller = 0;
    for (let later = at + 1; later < order.length; later++) smaller += (order[later] - order[at]) >>> 31;
    index = index * (order.length - at) + smaller;
  }
  return index;
}

function orderAt(index: number, count: number): number[] {
  const left = Array.from({ length: count }, (_, member) => member);
  return left.slice().map((_, at) => left.splice(Math.floor(index / factorial(count - 1 - at)) % (count - at), 1)[0]);
}

export const runsOf = (count: number): number => Math.ceil(factorial(count) / RUN);

/** The rank of tiles that stand on these squares. */
export function rankOf(squares: readonly number[]): number {
  const index = indexOfOrder(squares);
  return (Math.floor(index / RUN) << 5) | (index % RUN);
}

/** At `first << 5 | member`: where a member goes in the shuffle that takes member 0 to `first`. */
export function listShuffles(): Uint16Array {
  const shuffles = new Uint16Array(RUN << 5);
  const orders = Array.from({ length: RUN }, (_, member) => orderAt(member, 4));
  orders.forEach((shuffle, first) => {
    shuffles.set(
      orders.map((order) => indexOfOrder(order.map((place) => shuffle[place]))),
      first << 5,
    );
  });
  return shuffles;
}

/** At `(from * count + to) * runs + run`: the rank of a run's member 0 after the tile at place `from` moves to `to`. */
export function listReorderings(count: number): Uint16Array {
  const runs = runsOf(count);
  const table = new Uint16Array(count * count * runs);
  for (let run = 0; run < runs; run++) {
    const places = orderAt(run * RUN, count);
    for (let from = 0; from < count; from++) {
      const tile = places.indexOf(from);
      // Places are doubled, to leave room between them.
      const moved = places.map((place) => 2 * place);
      for (let to = 0; to < count; to++) {
        moved[tile] = 2 * to + Math.sign(to - from);
        table[(from * count + to) * runs + run] = rankOf(moved);
      }
    }
  }
  return table;
}
