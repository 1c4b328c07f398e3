// A doubt is a line, or a part of one, that is neither understood nor plainly inert. No puzzle is answered past one.
import { nearestName, quoteLine } from "@puzzlestack/stack/puzzle";
import { CLUE_RULES } from "../../model/rules/list.js";
import { type Entry, invalid } from "../entry.js";
import type { Row } from "./format.js";
import { mapIn } from "./maps.js";
import { ruleNamedIn } from "./other-rules.js";
import { clueIn } from "./remarks.js";

export interface Doubt {
  readonly refusal: Entry;
  /** Whether it may speak of many puzzles, as a rule does, and not of one, as a clue does. */
  readonly isGeneral: boolean;
  readonly isMap?: boolean;
  /** A line that only names rules. A puzzle that has them all is in no doubt. */
  readonly names?: string;
  /** What is said instead if the text has no puzzle at all. */
  readonly alone?: Entry | undefined;
}

const FIELDS = '"rule: diagonals", "cage 3: r1c1 r1c2" or "regions: AAB…"';

export const noSudoku = (line = 1, cause = ""): Entry =>
  invalid(
    { line, column: 1 },
    `found no sudoku${cause}. Write nine rows of nine squares, or all 81 on a line, with a dot for a blank.`,
  );

const lacking = (sign: string, line: number): Entry =>
  invalid(
    { line, column: 1 },
    `found ${sign}, which changes the rules, but no field that gives this puzzle the rule. Add one, such as ${FIELDS}, or remove that.`,
  );

function notUnderstood(words: string, line: number): Entry {
  const field = /([a-z][a-z -]*)[\d\s]*:/i.exec(words.slice(0, 100))?.[1].trim().toLowerCase();
  // Any short word is near to some clue's name.
  const near = field && field.length > 4 && !CLUE_RULES.has(field) && nearestName(field, [...CLUE_RULES.keys()]);
  const advice = near
    ? `Did you mean "${near}:"? If it is a comment, put # before it.`
    : `Write it like ${FIELDS}, or put # before it if it is a comment.`;
  return invalid(
    { line, column: 1 },
    `${quoteLine(words)} is not a field or a row of the grid, and may be a clue or a rule. ${advice}`,
  );
}

/** Rows that make no grid. `alone` is their fault if there is no other. */
export const doubtOfRows = ([{ cells, line }]: readonly Row[], alone: Entry): Doubt => ({
  refusal: notUnderstood(
    cells
      .map(({ text, place }, at) =>
        at > 0 && place.column > cells[at - 1].place.column + cells[at - 1].text.length ? ` ${text}` : text,
      )
      .join(""),
    line,
  ),
  isGeneral: false,
  alone,
});

export const doubtOfMap = (name: string, line: number): Doubt => ({
  refusal: lacking(name, line),
  isGeneral: true,
  isMap: true,
});

/** A rule's name or a map counts anywhere in the `whole` line, even in a comment. `rest` is what no format has read. */
export function doubtIn(whole: string, rest: string, line: number, isBesidePuzzle: boolean): Doubt | undefined {
  const map = mapIn(whole);
  if (map) return doubtOfMap(map, line);
  const name = ruleNamedIn(whole);
  const clue = rest === "" ? undefined : clueIn(rest, isBesidePuzzle);
  if (!clue) return name ? { refusal: lacking(JSON.stringify(name), line), isGeneral: true, names: whole } : undefined;
  return {
    refusal: notUnderstood(clue.words, line),
    isGeneral: clue.isGeneral || name !== undefined,
    alone: name ? undefined : noSudoku(line, `, and ${JSON.stringify(clue.words)} is no row of one`),
  };
}

/** What stands in place of an entry that one of these doubts refuses. */
export function refusalOf(entry: Entry, doubts: readonly Doubt[]): Entry | undefined {
  const isTold =
    entry.status === "invalid" &&
    doubts.some(({ refusal }) => refusal.status === "invalid" && refusal.error === entry.error);
  if (isTold && !doubts[0].isMap) return undefined;
  const doubt = doubts.find(({ names, isMap, refusal }) => {
    // A clash may come of the rule that is lacking, and a broken grid of a line amid its rows.
    if (entry.status === "invalid")
      return (
        isMap || entry.fault?.code === "clash" || (!names && refusal.line !== entry.line && entry.fault?.column === 1)
      );
    return !names || !entry.text.includes(";") || ruleNamedIn(names, entry.text);
  });
  return doubt && { ...doubt.refusal, line: entry.line };
}
