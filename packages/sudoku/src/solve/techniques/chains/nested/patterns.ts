// What a stalled trial can rule out by looking at its needs, without supposing anything more.
import { asFalse } from "../graph.js";
import { KINDS, lowestIn } from "./flat-graph.js";
import { type Trial, Way } from "./trial.js";

function findOpen(trial: Trial): Int32Array {
  const { open, optionCount } = trial.flat;
  open.fill(0);
  for (let option = 0; option < optionCount; option++) if (trial.isOpen(option)) open[option >> 5] |= 1 << option;
  return open;
}

/** Rules out what is in the sets of all of a need's open options, for the needs that have `fewest` to `most`. */
function ruleOutShared(trial: Trial, sets: Int32Array, fewest: number, most: number, way: number): void {
  const { counts, flat } = trial;
  const { members, firstMember, words, queue: rows, open } = flat;
  for (let need = 0; need < flat.needCount; need++) {
    if (counts[need] < fewest || counts[need] > most) continue;
    let count = 0;
    for (let at = firstMember[need], end = firstMember[need + 1]; at < end; at++)
      if (open[members[at] >> 5] & (1 << members[at])) rows[count++] = members[at];
    const [first, second] = [rows[0] * words, rows[1] * words];
    for (let word = 0; word < words; word++) {
      let shared = sets[first + word] & sets[second + word] & open[word];
      for (let at = 2; at < count && shared !== 0; at++) shared &= sets[rows[at] * words + word];
      for (; shared !== 0; shared &= shared - 1) trial.ruleOut(lowestIn(word, shared), way, need);
    }
  }
}

export function lockedCandidates(trial: Trial): void {
  findOpen(trial);
  ruleOutShared(trial, trial.flat.clashes, 2, 3, Way.Locked);
}

/** Two needs of two options each, which two other needs cover: a naked pair, a hidden pair or an X-Wing. */
export function pairs(trial: Trial): void {
  const { counts, xors, times, now, flat } = trial;
  const { members, firstMember, needsOf, words, clashes } = flat;
  const open = findOpen(trial);
  const isOut = (option: number): boolean => times[asFalse(option)] !== 0 && times[asFalse(option)] <= now;
  for (let need = 0; need < flat.needCount; need++) {
    if (counts[need] !== 2) continue;
    let at = firstMember[need];
    while (isOut(members[at])) at++;
    const one = members[at];
    const other = xors[need] ^ one;
    let kind = 0;
    while (needsOf[one * KINDS + kind] !== need) kind++;
    for (let word = 0; word < words; word++) {
      for (let bits = clashes[one * words + word] & open[word]; bits !== 0; bits &= bits - 1) {
        const near = lowestIn(word, bits);
        const partner = needsOf[near * KINDS + kind];
        if (partner <= need || counts[partner] !== 2) continue;
        const far = xors[partner] ^ near;
        if (!flat.clash(other, far)) continue;
        for (let each = 0; each < words; each++) {
          const ofOne = clashes[one * words + each] & clashes[near * words + each];
          const ofOther = clashes[other * words + each] & clashes[far * words + each];
          for (let lost = (ofOne | ofOther) & open[each]; lost !== 0; lost &= lost - 1)
            trial.ruleOut(lowestIn(each, lost), Way.Pair, need, partner);
        }
      }
    }
  }
}

/** For each open option, all that it rules out along needs of two options. */
function findReach(trial: Trial): void {
  const { counts, xors, flat } = trial;
  const { reach, clashes, words, needsOf, queue, optionCount } = flat;
  const open = findOpen(trial);
  for (let start = 0; start < optionCount; start++) {
    if (!trial.isOpen(start)) continue;
    const row = start * words;
    for (let word = 0; word < words; word++) reach[row + word] = 0;
    queue[0] = start;
    for (let size = 1; size > 0; ) {
      const option = queue[--size];
      if (option < start) {
        for (let word = 0; word < words; word++) reach[row + word] |= reach[option * words + word];
        continue;
      }
      for (let word = 0; word < words; word++) {
        let fresh = clashes[option * words + word] & open[word] & ~reach[row + word];
        reach[row + word] |= fresh;
        for (; fresh !== 0; fresh &= fresh - 1) {
          const lost = lowestIn(word, fresh);
          for (let at = lost * KINDS, end = at + KINDS; at < end; at++)
            if (counts[needsOf[at]] === 2) queue[size++] = xors[needsOf[at]] ^ lost;
        }
      }
    }
  }
}

/** Finds only what chains rule out, and multiple ones if no plain one does. The chains are traced when a proof needs them. */
export function chains(trial: Trial, orMultiple: boolean): void {
  const { now, flat } = trial;
  findReach(trial);
  ruleOutShared(trial, flat.reach, 2, 2, Way.Chain);
  if (orMultiple && trial.now === now) ruleOutShared(trial, flat.reach, 3, flat.optionCount, Way.Multiple);
}
