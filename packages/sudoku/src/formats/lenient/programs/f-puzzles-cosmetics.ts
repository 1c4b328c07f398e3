// f-puzzles' cosmetics are drawings with no rule behind them. One that is not plainly the drawing of a clue stands for
// a rule that only the setter's text explains.

import { fail } from "../../../model/error.js";
import { type Square, squareName } from "../../../model/grid.js";
import { CLUE_RULES } from "../../../model/rules/list.js";
import { type FPuzzlesClue, groupsOf } from "../../../model/rules/rule.js";
import type { Clue } from "../../../model/variant.js";
import { cosmeticsOf } from "../../f-puzzles.js";
import { type Item, pathsOf, textIn } from "./f-puzzles-fields.js";

export const COSMETICS = ["line", "cage", "circle", "rectangle", "text"];

const formOf = ({ kind }: Clue): FPuzzlesClue | undefined => CLUE_RULES.get(kind)?.fPuzzles;

const keyOf = (names: readonly string[]): string => String([...new Set(names)].sort());
const areaOf = (squares: readonly Square[]): string => keyOf(squares.map(squareName));
const stepsOf = (squares: readonly Square[]): string =>
  keyOf(squares.slice(1).map((square, at) => areaOf([squares[at], square])));

/** Signs that point right, down, left and up. */
const SIGNS = [">", "v", "<", "^"];

/** A sign points at the smaller digit, which a thermometer of two squares has in its bulb. */
function pointsAtBulb({ squares }: Clue, { value, angle = 0 }: Item): boolean {
  const sign = SIGNS.indexOf(textIn(value));
  if (squares.length !== 2 || sign < 0) return false;
  const [bulb, tip] = squares;
  const wanted = Math.round((Math.atan2(bulb.row - tip.row, bulb.column - tip.column) * 180) / Math.PI);
  return (sign * 90 + Number(textIn(angle)) - wanted) % 360 === 0;
}

const isBare = ({ value }: Item): boolean => textIn(value) === "";

/** Whether a cosmetic, which has the same squares as a clue, is the way that such a clue is drawn. */
function draws(list: string, clue: Clue, item: Item, path: readonly Square[]): boolean {
  const { addOn, cosmetic } = formOf(clue) ?? {};
  // f-puzzles draws its own lines. Only those of its add-on come with a cosmetic, which may name its rule.
  if (list === "line")
    return (
      addOn !== undefined &&
      (addOn.isUnordered || stepsOf(clue.squares) === stepsOf(path)) &&
      (textIn(item.fromConstraint) || addOn.name).toLowerCase().includes(addOn.name.toLowerCase()) &&
      isBare(item)
    );
  if (list !== cosmetic) return false;
  if (list === "text") return pointsAtBulb(clue, item);
  return isBare(item) || (list === "cage" && textIn(item.value) === String(clue.numbers));
}

/** What tells one of the add-on's marks from another, whatever its colour and size. */
const markOf = (item: Item): string =>
  [textIn(item.fromConstraint), textIn(item.value), ...pathsOf(item).map(areaOf)].join(" ");

const isFromAddOn = (item: Item): boolean => Boolean(item.fromConstraint || item.isNewConstraint);

export function checkCosmetics(list: string, items: readonly Item[], clues: readonly Clue[]): void {
  const byArea = new Map<string, Clue[]>();
  for (const clue of clues)
    for (const area of groupsOf(clue.squares, clue).map(areaOf)) byArea.set(area, [...(byArea.get(area) ?? []), clue]);
  const added = new Set(cosmeticsOf(clues).flatMap(([name, item]) => (name === list ? markOf(item) : [])));
  const drawn = items
    .filter((item) => list !== "text" || !isBare(item))
    .flatMap((item) => pathsOf(item).map((path) => ({ item, path, area: areaOf(path) })));
  // Where the add-on has drawn a clue, a second drawing is the setter's, and for something else.
  const taken = new Set(drawn.filter(({ item }) => isFromAddOn(item)).map(({ area }) => area));
  for (const { item, path, area } of drawn) {
    if (list !== "line" && item.fromConstraint && added.has(markOf(item))) continue;
    const open = isFromAddOn(item) || !taken.has(area) ? byArea.get(area) : undefined;
    if (path.length > 0 && !open?.some((clue) => draws(list, clue, item, path)))
      fail(
        `this puzzle has a cosmetic ${list} at ${squareName(path[0])}, which may stand for a rule that cannot be read.`,
      );
  }
}
