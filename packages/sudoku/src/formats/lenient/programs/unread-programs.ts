// Programs and variants whose puzzles cannot be read. They are refused by name.
import type { Place } from "@puzzlestack/stack/puzzle";
import { type Entry, invalid } from "../../entry.js";

interface Program {
  readonly name: string;
  /** A link that holds a puzzle. */
  readonly link: RegExp;
  /** What only its JSON has. */
  readonly json?: RegExp;
}

const PROGRAMS: readonly Program[] = [
  { name: "SudokuPad scf", link: /(sudokupad\.app|crackingthecryptic\.com)\/([\w?]{1,20}[/=])?scf[^\s?]{30}/i },
  { name: "SudokuMaker", link: /sudokumaker\.app\/?\?\S{0,100}puzzle=/i, json: /"formatVersion"\s*:/ },
  { name: "Penpa", link: /penpa[\w./-]{0,30}[?#]|[?#]m=(solve|edit)&p=/i },
];

export const programOfLink = (text: string): string | undefined => PROGRAMS.find(({ link }) => link.test(text))?.name;
export const programOfJson = (text: string): string | undefined => PROGRAMS.find(({ json }) => json?.test(text))?.name;

export const refuseProgram = (place: Place, name: string): Entry =>
  invalid(
    place,
    `this puzzle is in ${name}'s own format, which cannot be read. Use its long f-puzzles link, or write its squares and rules as text.`,
  );

export const refuseVariant = (place: Place, name: string): Entry =>
  invalid(place, `this puzzle is of the variant "${name}", whose rules cannot be read from this format.`);
