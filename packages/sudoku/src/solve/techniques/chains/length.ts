/** What the Explainer scale adds for a proof of so many claims: 0.1 each time that it passes 6, 8, 10, 14, 18, 26 … */
export function forLength(claims: number): number {
  let passed = 0;
  for (let mark = 4; claims - 2 > mark; passed++) mark = passed % 2 === 0 ? (mark * 3) / 2 : (mark * 4) / 3;
  return passed / 10;
}
