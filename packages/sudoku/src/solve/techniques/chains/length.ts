const nextMark = (mark: number, passed: number): number => (passed % 2 === 0 ? (mark * 3) / 2 : (mark * 4) / 3);

/** What the Explainer scale adds for a proof of so many claims: 0.1 each time that it passes 6, 8, 10, 14, 18, 26 … */
export function forLength(claims: number): number {
  let passed = 0;
  for (let mark = 4; claims - 2 > mark; passed++) mark = nextMark(mark, passed);
  return passed / 10;
}

/** The most claims for which it adds no more than `addition`. */
export function longestFor(addition: number): number {
  const tenths = Math.round(10 * addition);
  let mark = 4;
  for (let passed = 0; passed < tenths; passed++) mark = nextMark(mark, passed);
  return tenths < 0 ? 0 : mark + 2;
}
