import type { Place } from "@puzzlestack/stack/puzzle";
import { type Entry, invalid } from "../../entry.js";

export const refuseVariant = (place: Place, name: string): Entry =>
  invalid(place, `this puzzle is of the variant "${name}", whose rules cannot be read from this format.`);
