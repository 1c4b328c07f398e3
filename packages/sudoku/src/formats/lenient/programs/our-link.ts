// The page's own links, whose puzzle may be text in any format.
import type { Place } from "@puzzlestack/stack/puzzle";
import { invalid } from "../../entry.js";
import { type Found, puzzle, type ReadPart } from "../format.js";
import { respell } from "../respell.js";
import { unescaped } from "./escapes.js";

const OUR_LINK = /#\/(\w+)\?(?:[^#]*&)?puzzle=([^&#]*)/;

export function readOurLink(link: string, place: Place, readPart: ReadPart): Found[] | undefined {
  const [, kind, escaped] = OUR_LINK.exec(link) ?? [];
  if (!kind) return undefined;
  if (kind !== "sudoku") return [puzzle(invalid(place, `this is a link to a ${kind} puzzle, not a sudoku.`))];
  const lines = unescaped(escaped.replaceAll("+", " ")).split(/\r?\n/);
  return [...lines, ""].flatMap((text) => readPart({ text: respell(text), placeAt: () => place }));
}
