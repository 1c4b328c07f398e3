// Sudoku Exchange's short links. A character is a number in base 62: its units are a square, its tens the blanks after.
const ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

/** The squares, one character each. Anything else is kept, for the line's reader to judge. */
export const unpackSquares = (packed: string): string =>
  packed.length >= 81
    ? packed
    : packed.replace(/[A-Za-x]/g, (symbol) => {
        const number = ALPHABET.indexOf(symbol);
        return String(number % 10).padEnd(1 + Math.floor(number / 10), "0");
      });
