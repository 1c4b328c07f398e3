// A set of digits is a bit mask: bit 0 is the digit 1.

export const bitOf = (digit: number): number => 1 << (digit - 1);
export const lowestDigit = (mask: number): number => 32 - Math.clz32(mask & -mask);
export const isSingle = (mask: number): boolean => mask !== 0 && (mask & (mask - 1)) === 0;

export function countBits(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}

export function digitsOf(mask: number): number[] {
  const digits: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) digits.push(lowestDigit(rest));
  return digits;
}

export const maskOf = (digits: readonly number[]): number => digits.reduce((mask, digit) => mask | bitOf(digit), 0);

/** How a digit is written: 1 to 9, then A to G for 10 to 16, and a dot for 0, the empty square. */
export const symbolOf = (digit: number): string => ".123456789ABCDEFG"[digit];
