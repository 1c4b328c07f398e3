/** Cells in pieces that can only grow together. */
export interface DisjointSets {
  /** The cell that stands for a cell's piece. */
  rootOf(cell: number): number;
  /** Makes two cells' pieces one, and says whether they were apart. */
  unite(a: number, b: number): boolean;
}

/** Each cell is alone at first. */
export function createDisjointSets(count: number): DisjointSets {
  /** A cell's parent, or minus the size of the piece of which it is the root. */
  const parents = new Int32Array(count).fill(-1);
  const rootOf = (cell: number): number => {
    let at = cell;
    for (; parents[at] >= 0; at = parents[at]) if (parents[parents[at]] >= 0) parents[at] = parents[parents[at]];
    return at;
  };
  const unite = (a: number, b: number): boolean => {
    const first = rootOf(a);
    const second = rootOf(b);
    if (first === second) return false;
    const larger = parents[first] < parents[second] ? first : second;
    const smaller = first + second - larger;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    return true;
  };
  return { rootOf, unite };
}
