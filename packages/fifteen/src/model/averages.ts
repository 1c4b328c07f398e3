/** One time in this many, rounded up, is dropped from each end: 5%. */
const TRIMMED_ONE_IN = 20;

export function rollingAverages(times: readonly number[], count: number): number[] {
  const trimmed = Math.ceil(count / TRIMMED_ONE_IN);
  const averages: number[] = [];
  const sorted: number[] = [];
  for (const [index, time] of times.entries()) {
    if (index >= count) sorted.splice(sorted.indexOf(times[index - count]), 1);
    const place = sorted.findIndex((other) => other >= time);
    sorted.splice(place < 0 ? sorted.length : place, 0, time);
    if (sorted.length < count) continue;
    let sum = 0;
    for (let rank = trimmed; rank < count - trimmed; rank++) sum += sorted[rank];
    averages.push(sum / (count - 2 * trimmed));
  }
  return averages;
}
