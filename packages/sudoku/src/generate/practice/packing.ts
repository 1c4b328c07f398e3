// A stocked position is one string: 81 squares, where 1 to 9 are givens, a to i are digits placed since and a dot is
// empty; then each legal move that is no longer a candidate, as its row, column and digit.
import { Board } from "../../model/board.js";
import { bitOf, digitsOf } from "../../model/digits.js";

const SYMBOLS = ".123456789abcdefghi";

export function pack({ values, marks, givens }: Board): string {
  const bare = new Board(values);
  const squares = values.map((digit, square) => SYMBOLS[digit && !givens?.values[square] ? digit + 9 : digit]);
  const removed = (marks ?? []).flatMap((mask, square) =>
    digitsOf(bare.legalMask(square) & ~mask).map((digit) => `${Math.floor(square / 9) + 1}${(square % 9) + 1}${digit}`),
  );
  return [...squares, ...removed].join("");
}

export function unpack(packed: string): Board {
  const codes = Array.from(packed.slice(0, 81), (symbol) => SYMBOLS.indexOf(symbol));
  const bare = new Board(codes.map((code) => (code > 9 ? code - 9 : code)));
  const marks = codes.map((_, square) => bare.legalMask(square));
  for (const removed of packed.slice(81).match(/.../g) ?? []) {
    const [row, column, digit] = Array.from(removed, Number);
    marks[(row - 1) * 9 + column - 1] &= ~bitOf(digit);
  }
  return new Board(bare.values, marks, new Board(codes.map((code) => (code > 9 ? 0 : code))));
}
