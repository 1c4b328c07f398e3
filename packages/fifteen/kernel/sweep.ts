// The loops of src/solve/tables/sweep.ts, over addresses in bytes. An item of `fresh` is a run's number and its bits.

export function takeFresh(reached: usize, seen: usize, runs: u32, fresh: usize): u32 {
  let end = fresh;
  for (let offset: usize = 0; offset < runs << 2; offset += 4) {
    const all = load<i32>(reached + offset);
    const bits = all ^ load<i32>(seen + offset);
    store<i32>(seen + offset, all);
    store<usize>(end, offset >> 2);
    store<i32>(end, bits, 4);
    end += (-bits >> 31) & 8;
  }
  return <u32>(end - fresh) >> 2;
}

export function addRuns(reached: usize, fresh: usize, end: u32): void {
  for (let at = fresh, last = fresh + (end << 2); at < last; at += 8) {
    const target = reached + (load<usize>(at) << 2);
    store<u32>(target, load<u32>(target) | load<u32>(at, 4));
  }
}

export function addMovedRuns(reached: usize, fresh: usize, end: u32, reorderings: usize, shuffles: usize): void {
  for (let at = fresh, last = fresh + (end << 2); at < last; at += 8) {
    const rank: u32 = load<u16>(reorderings + (load<usize>(at) << 1));
    const shuffle = shuffles + (rank & 31) * 3072;
    const target = reached + ((rank >> 5) << 2);
    const low = load<u32>(shuffle + ((<u32>load<u8>(at, 4)) << 2));
    const middle = load<u32>(shuffle + ((<u32>load<u8>(at, 5)) << 2), 1024);
    const high = load<u32>(shuffle + ((<u32>load<u8>(at, 6)) << 2), 2048);
    store<u32>(target, load<u32>(target) | low | middle | high);
  }
}
