// A plan's mistakes as the form says them. The book names a field as its file does, such as `sections[7].puzzles[0]`.
import type { Fault } from "../../book/index.js";
import { capitalised } from "../shared/ui/words.js";
import type { Fields } from "./fields.js";

const IN_SECTION = /^sections\[(\d+)\]\.?(puzzles(?=\[\d+\]$)|.*)(?:\[(\d+)\])?$/s;
const SOURCES = ["puzzles", "file", "mask"];

/** Such as "section 8, puzzle 1". One text may hold many puzzles, so only those of a list are numbered. */
function sayPlace(field: string, sections: readonly Fields[]): string {
  const [, section, , puzzle] = IN_SECTION.exec(field) ?? [];
  const isListed = puzzle !== undefined && Array.isArray(sections[Number(section)]?.puzzles);
  return `section ${Number(section) + 1}${isListed ? `, puzzle ${Number(puzzle) + 1}` : ""}`;
}

/** Whether a field says where a section's puzzles or their shape come from. */
export const isSource = (key: string): boolean => SOURCES.includes(key);

/** The mistakes of a section, each under the key of its control, or those of no section. */
export function mistakesIn(
  faults: readonly Fault[],
  sections: readonly Fields[],
  section: number | undefined,
): Fault[] {
  return faults.flatMap(({ field, message }) => {
    const [, index, key, puzzle] = IN_SECTION.exec(field) ?? [];
    if (index === undefined) return section === undefined ? { field, message } : [];
    if (Number(index) !== section) return [];
    const said = message.replace(
      /(this repeats )(sections\[\d+\]\.(?:file|puzzles\[\d+\]))/,
      (_, lead: string, twin: string) => lead + sayPlace(twin, sections),
    );
    return { field: key, message: puzzle === undefined ? said : `${sayPlace(field, sections)}: ${said}` };
  });
}

/** A mistake that stands apart from any control. Its message may go on from its field's name, which is the plan's own. */
export function sayMistake({ field, message }: Fault): string {
  const [, index, key = field] = IN_SECTION.exec(field) ?? [];
  const place = [index !== undefined && sayPlace(field, []), key && `“${key}”`].filter(Boolean).join(", ");
  return capitalised(place ? `${place}: ${message}` : message);
}
