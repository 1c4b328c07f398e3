/** The items whose keys have not come before. Ends after `mostRepeats` repeats in a row, taking it that none is left. */
export function* distinct<T>(items: Iterable<T>, keyOf: (item: T) => string, mostRepeats: number): Generator<T, void> {
  const seen = new Set<string>();
  let repeats = 0;
  for (const item of items) {
    if (seen.size < seen.add(keyOf(item)).size) {
      repeats = 0;
      yield item;
    } else if (++repeats >= mostRepeats) return;
  }
}
