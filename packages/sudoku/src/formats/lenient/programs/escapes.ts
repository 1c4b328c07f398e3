/** A puzzle is all ASCII, so each escape is one character, and a damaged one is left to be named. */
export const unescaped = (text: string): string =>
  text.replace(/%([0-7][\da-f])/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
