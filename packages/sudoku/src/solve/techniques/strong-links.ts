/*
 * Single-digit patterns. A strong link is a unit in which a digit is at one end or the other; an end is a square, or a
 * group of squares in a line of a region. Links join where two ends share a unit and so cannot both hold the digit.
 * One of a row of links' outer ends then holds it.
 */
import { bitOf, countBits, digitsOf, symbolOf } from "../../model/digits.js";
import { candidateAt } from "../../model/grid.js";
import type { Position } from "./position.js";
import { candidatesIn, easiestFirst, type Find, type Link, makeStep, type Step } from "./step.js";
import { baseRating, type Technique } from "./table.js";
import { sayRemoved, saySquares, sayUnit } from "./words.js";

interface End {
  readonly squares: readonly number[];
  /** The digit's other squares that see all of these. */
  readonly seen: readonly number[];
}

interface StrongLink {
  readonly unit: number;
  readonly from: End;
  readonly to: End;
  readonly isGrouped: boolean;
}

/** The ways to part a digit's homes in a unit into two ends. */
function partings({ grid }: Position, unit: number, homes: readonly number[]): number[][][] {
  if (homes.length === 2) return [[[homes[0]], [homes[1]]]];
  const { unitsOf } = grid;
  const found: number[][][] = [];
  const kinds = unit < grid.size ? [1, 2] : [0];
  const isLinedUp = (squares: number[]): boolean =>
    kinds.some((kind) => squares.every((square) => unitsOf[square][kind] === unitsOf[squares[0]][kind]));
  for (const kind of kinds) {
    for (const crossing of new Set(homes.map((square) => unitsOf[square][kind]))) {
      const inside = homes.filter((square) => unitsOf[square][kind] === crossing);
      const outside = homes.filter((square) => unitsOf[square][kind] !== crossing);
      const isKnown = found.some(
        ([, other]) => other.length === inside.length && other.every((square, at) => square === inside[at]),
      );
      if (outside.length > 0 && !isKnown && isLinedUp(outside)) found.push([inside, outside]);
    }
  }
  return found;
}

/** Each link twice, once in each direction. */
function linksOf(position: Position, digit: number): StrongLink[] {
  const { grid } = position;
  const endOf = (squares: number[]): End => ({
    squares,
    seen: position.seeingAll(squares, digit),
  });
  const links: StrongLink[] = [];
  for (let unit = 0; unit < grid.units.length; unit++) {
    const count = countBits(position.places(unit, digit));
    if (count < 2 || count > 2 * grid.regionColumns) continue;
    for (const parts of partings(position, unit, position.homes(unit, digit))) {
      const [from, to] = parts.map(endOf);
      links.push({ unit, from, to, isGrouped: count > 2 }, { unit, from: to, to: from, isGrouped: count > 2 });
    }
  }
  return links;
}

function classify({ grid }: Position, chain: readonly StrongLink[]): { technique: Technique; rating: number } {
  const kinds = new Set(chain.map(({ unit }) => grid.units[unit].kind));
  const isOnLines = !kinds.has("region") && !kinds.has("extra");
  const isParallel = kinds.size === 1 && isOnLines;
  const extra = chain.some(({ isGrouped }) => isGrouped) ? 0.3 : isParallel ? 0 : kinds.size === 3 ? 0.2 : 0.1;
  const family = chain.length === 2 ? "skyscraper" : "X-chain";
  const technique = chain.length > 2 || isParallel ? family : isOnLines ? "two-string kite" : "turbot fish";
  return { technique, rating: baseRating(family) + (chain.length === 4 ? 0.4 : 0) + extra };
}

function describe(position: Position, digit: number, chain: readonly StrongLink[], losers: readonly number[]): Step {
  const symbol = symbolOf(digit);
  const say = ({ squares }: End): string => saySquares(position, squares, "or");
  const ends = chain.flatMap(({ from, to }) => [from, to]);
  const marks = ends.map(({ squares }) => candidateAt(position.grid, squares[0], digit));
  const links = marks.slice(1).map((to, at): Link => ({ from: marks[at], to, strong: at % 2 === 0 }));
  const eliminations = candidatesIn(position, losers, bitOf(digit));
  const [first, ...rest] = chain;
  const onward = rest.map(
    ({ unit, from, to }) => ` Then it is not in ${say(from)}, so ${sayUnit(position, unit)} has it in ${say(to)}.`,
  );
  const outer = [...new Set([...first.from.squares, ...ends[ends.length - 1].squares])];
  return makeStep(position, {
    ...classify(position, chain),
    eliminations,
    units: chain.map(({ unit }) => unit),
    candidates: candidatesIn(
      position,
      ends.flatMap(({ squares }) => squares),
      bitOf(digit),
    ),
    links,
    where: `Look at the units in which ${symbol} has few places, such as ${sayUnit(position, first.unit)}.`,
    text: `If ${symbol} is not in ${say(first.from)}, ${sayUnit(position, first.unit)} has it in ${say(first.to)}.${onward.join("")} So ${symbol} is in ${saySquares(position, outer, "or")}, and ${sayRemoved(eliminations)}.`,
  });
}

/** A digit's links, each with those that can follow it, and the patterns found among them so far, by length. */
interface Web {
  readonly revision: number;
  readonly joins: ReadonlyMap<StrongLink, readonly StrongLink[]>;
  readonly finds: Find[][];
}

/** Most steps leave most digits alone, so their webs are kept. */
const webs = new WeakMap<Position, Web[]>();

function webOf(position: Position, digit: number): Web {
  const known = webs.get(position) ?? [];
  webs.set(position, known);
  const revision = position.revisions[digit];
  if (known[digit]?.revision === revision) return known[digit];
  const links = linksOf(position, digit);
  const after = ({ to }: StrongLink): StrongLink[] =>
    links.filter(({ from }) => from.squares.every((square) => to.seen.includes(square)));
  known[digit] = { revision, joins: new Map(links.map((link) => [link, after(link)])), finds: [] };
  return known[digit];
}

function patterns(position: Position, digit: number, { joins }: Web, count: number): Find[] {
  const finds: Find[] = [];
  const chain: StrongLink[] = [];
  const isUsed = new Array<boolean>(position.grid.area).fill(false);
  const use = ({ from, to }: StrongLink, flag: boolean): void => {
    for (const square of from.squares) isUsed[square] = flag;
    for (const square of to.squares) isUsed[square] = flag;
  };
  const isFree = ({ squares }: End): boolean => squares.every((square) => !isUsed[square]);
  const finish = (last: StrongLink): void => {
    const losers = last.to.seen.filter((square) => chain[0].from.seen.includes(square));
    if (losers.length === 0) return;
    const whole = [...chain, last];
    finds.push({
      rating: classify(position, whole).rating,
      gain: losers.length,
      describe: () => describe(position, digit, whole, losers),
    });
  };
  const extend = (link: StrongLink): void => {
    chain.push(link);
    use(link, true);
    const isLast = chain.length === count - 1;
    for (const next of joins.get(link) ?? []) {
      // Each pattern can be walked from both ends, and once is enough.
      if ((isLast && next.unit <= chain[0].unit) || !isFree(next.from) || !isFree(next.to)) continue;
      if (isLast) finish(next);
      else extend(next);
    }
    use(link, false);
    chain.pop();
  };
  for (const link of joins.keys()) extend(link);
  return finds;
}

export function strongLinks(position: Position, count: 2 | 3 | 4): Iterable<Step> {
  return easiestFirst(
    digitsOf(position.grid.allDigits).flatMap((digit) => {
      const web = webOf(position, digit);
      web.finds[count] ??= patterns(position, digit, web, count);
      return web.finds[count];
    }),
  );
}
