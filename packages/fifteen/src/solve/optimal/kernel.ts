/*
 * The inner loop of IDA*. It makes no calls and keeps all that changes in one array, its memory, so that the compiler
 * can hold everything in registers. It pauses by returning, and goes on from where it was.
 *
 *   0 tiles | 16 slot of each tile | 48 squares | 80 offsets | 84 registers | 96 slots | 176 the stack
 *
 * The board is seen in two views, 0 as it is and 16 mirrored about the diagonal. Both are as far from the goal, so the
 * larger estimate counts. A move is sideways in one view, where ranks stay, and upright in the other.
 */
import { FIRST_TRANSITION } from "../tables/automaton.js";
import { BLOCKS_AT } from "../tables/plan.js";

export const MIRROR = 16;
/** At `view + tile`. */
export const SLOT_OF = 16;
/** At `view + square`: where the view sees that square. */
export const SQUARES = 48;
export const OFFSETS = 80;
export const TOP = 84;
export const NODES = 85;
export const SLOTS = 96;
export const STACK = 176;

// A slot is one pattern in one view: its placement and distance, then where its table is.
export const SLOT = 8;
const AT = 0;
const FAR = 1;
const FIRST_WORD = 2;
const WORDS_PER_BLOCK = 3;
const FIRST_REORDERING = 4;
const TILES = 5;
const ORDERS = 6;

// A frame is one position: the automaton's entry with the moves left to try, and what the move that left it replaced.
export const FRAME = 9;
export const ENTRY = 0;
export const BLANK = 1;
/** For each view, how many more moves may lead away from home. Each sits above a guard bit that a debt clears. */
export const SLACK = 2;
export const GUARDS = 0x4000_4000;
const SIDEWAYS_SLOT = 3;
const SIDEWAYS_AT = 4;
const SIDEWAYS_FAR = 5;
const UPRIGHT_SLOT = 6;
const UPRIGHT_AT = 7;
const UPRIGHT_FAR = 8;

export const EXHAUSTED = 0;
const PAUSED = 1;
export const ARRIVED = 2;

/** Searches on until it has generated `budget` positions, or has stepped to the frame `stopAt` or `goalAt`. */
export function advance(
  memory: Int32Array,
  lookups: Uint16Array,
  words: Int32Array,
  automaton: Int32Array,
  stopAt: number,
  goalAt: number,
  budget: number,
): number {
  let top = memory[TOP];
  let entry = memory[top + ENTRY];
  let blank = memory[top + BLANK];
  let slack = memory[top + SLACK];
  let nodes = 0;
  let status = PAUSED;
  while (nodes < budget) {
    if ((entry & 15) === 0) {
      if (top === STACK) {
        status = EXHAUSTED;
        break;
      }
      top = (top - FRAME) | 0;
      const from = blank;
      blank = memory[(top + BLANK) | 0];
      memory[from] = memory[blank];
      entry = memory[(top + ENTRY) | 0];
      slack = memory[(top + SLACK) | 0];
      const sideways = memory[(top + SIDEWAYS_SLOT) | 0];
      memory[sideways | AT] = memory[(top + SIDEWAYS_AT) | 0];
      memory[sideways | FAR] = memory[(top + SIDEWAYS_FAR) | 0];
      const upright = memory[(top + UPRIGHT_SLOT) | 0];
      memory[upright | AT] = memory[(top + UPRIGHT_AT) | 0];
      memory[upright | FAR] = memory[(top + UPRIGHT_FAR) | 0];
      continue;
    }
    nodes = (nodes + 1) | 0;
    const move = 31 - Math.clz32(entry & (~entry + 1));
    entry &= entry - 1;
    const from = (blank + memory[OFFSETS | move]) & 15;
    const tile = memory[from] & 15;

    const uprightView = (move & 2) << 3;
    const sidewaysView = uprightView ^ MIRROR;
    const sideways = memory[SLOT_OF + sidewaysView + tile];
    const left = memory[SQUARES + sidewaysView + from];
    const sidewaysWas = memory[sideways | AT];
    const sidewaysAt = sidewaysWas ^ (1 << left) ^ (1 << memory[SQUARES + sidewaysView + blank]);
    const sidewaysFar = memory[sideways | FAR];
    let block = lookups[BLOCKS_AT + (((sidewaysAt & 0xffff) << 4) | (left & 15))];
    let word =
      words[
        (memory[sideways | FIRST_WORD] + Math.imul(block, memory[sideways | WORDS_PER_BLOCK]) + (sidewaysAt >>> 21)) | 0
      ];
    const sidewaysRise = ((word >> (sidewaysAt >>> 16)) ^ ((sidewaysFar - 1) >> 1)) & 1;
    let nextSlack = (slack - (sidewaysRise << sidewaysView)) | 0;
    if ((nextSlack & GUARDS) !== GUARDS) continue;

    const upright = memory[SLOT_OF + uprightView + tile];
    const source = memory[SQUARES + uprightView + from];
    const target = 1 << memory[SQUARES + uprightView + blank];
    const uprightWas = memory[upright | AT];
    const others = (uprightWas ^ (1 << source)) & 0xffff;
    const shift =
      (Math.imul(lookups[others & ((1 << source) - 1)], memory[upright | TILES]) + lookups[others & (target - 1)]) | 0;
    const rank =
      lookups[
        (memory[upright | FIRST_REORDERING] + Math.imul(shift, memory[upright | ORDERS]) + (uprightWas >>> 16)) | 0
      ];
    const uprightFar = memory[upright | FAR];
    block = lookups[BLOCKS_AT + ((((others | target) & 0xffff) << 4) | (source & 15))];
    word =
      words[(memory[upright | FIRST_WORD] + Math.imul(block, memory[upright | WORDS_PER_BLOCK]) + (rank >> 5)) | 0];
    const uprightRise = ((word >> rank) ^ ((uprightFar - 1) >> 1)) & 1;
    nextSlack = (nextSlack - (uprightRise << uprightView)) | 0;
    if ((nextSlack & GUARDS) !== GUARDS) continue;

    memory[(top + ENTRY) | 0] = entry;
    memory[(top + BLANK) | 0] = blank;
    memory[(top + SLACK) | 0] = slack;
    memory[(top + SIDEWAYS_SLOT) | 0] = sideways;
    memory[(top + SIDEWAYS_AT) | 0] = sidewaysWas;
    memory[(top + SIDEWAYS_FAR) | 0] = sidewaysFar;
    memory[(top + UPRIGHT_SLOT) | 0] = upright;
    memory[(top + UPRIGHT_AT) | 0] = uprightWas;
    memory[(top + UPRIGHT_FAR) | 0] = uprightFar;
    memory[sideways | AT] = sidewaysAt;
    memory[sideways | FAR] = sidewaysFar + (sidewaysRise << 1) - 1;
    memory[upright | AT] = (rank << 16) | others | target;
    memory[upright | FAR] = uprightFar + (uprightRise << 1) - 1;
    memory[blank] = tile;
    top = (top + FRAME) | 0;
    blank = from;
    slack = nextSlack;
    entry = automaton[FIRST_TRANSITION + (((entry >> 4) << 2) | move)];
    if (top === stopAt || top === goalAt) {
      status = ARRIVED;
      break;
    }
  }
  memory[TOP] = top;
  memory[NODES] = nodes;
  memory[top + ENTRY] = entry;
  memory[top + BLANK] = blank;
  memory[top + SLACK] = slack;
  return status;
}
