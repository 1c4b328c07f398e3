// The reader's short cut for what big files hold: lines of 81 digits, dots or zeros.

/** A bit for each digit from the character ".", and bit 9 for one that is no square. */
const BITS = /* @__PURE__ */ Int32Array.of(0, 512, 0, 1, 2, 4, 8, 16, 32, 64, 128, 256);
const NO_SQUARE = 0x20080200;

function bitAt(text: string, at: number): number {
  const offset = text.charCodeAt(at) - 46;
  return offset >>> 0 < 12 ? BITS[offset] : 512;
}

/** Three squares side by side, in fields of ten bits. */
const trioAt = (text: string, at: number): number =>
  bitAt(text, at) | (bitAt(text, at + 1) << 10) | (bitAt(text, at + 2) << 20);

/** Not 0 if a digit comes twice in three trios. */
function repeats(a: number, b: number, c: number): number {
  const all = a | b | c;
  return (a & b) | ((a | b) & c) | (all & ((all >> 10) | (all >> 20) | NO_SQUARE));
}

const trios = /* @__PURE__ */ new Int32Array(27);

/** Whether the text is such a line, with no clash. */
export function isCleanLine(text: string): boolean {
  if (text.length !== 81) return false;
  for (let trio = 0; trio < 27; trio++) trios[trio] = trioAt(text, 3 * trio);
  let wrong = 0;
  for (let row = 0; row < 27; row += 3) wrong |= repeats(trios[row], trios[row + 1], trios[row + 2]);
  for (let stack = 0; stack < 3; stack++) {
    let above = 0;
    for (let top = stack; top < 27; top += 9) {
      const region = trios[top] | trios[top + 3] | trios[top + 6];
      wrong |= repeats(trios[top], trios[top + 3], trios[top + 6]) | (above & region);
      above |= region;
    }
  }
  return wrong === 0;
}

const codes = /* @__PURE__ */ new Array<number>(81).fill(0);

/** A clean line with dots for its zeros. `replaceAll` would take longer than solving it. */
export function withDots(text: string): string {
  if (!text.includes("0")) return text;
  for (let square = 0; square < 81; square++) {
    const code = text.charCodeAt(square);
    // 48 is "0" and 46 is "."; the shift gives -1 for those two alone.
    codes[square] = code - (((code - 49) >> 31) & (code - 46));
  }
  return String.fromCharCode(...codes);
}
