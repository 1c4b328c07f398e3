// Turns keys into one of a cell's ways. Four arrows reach every way: where one fits two, a second arrow chooses.
import type { Way } from "@puzzlestack/maze";
import { ARROWS, type Direction } from "../../shared/ui/events.js";

const EIGHTH = Math.PI / 4;
const HEADINGS: Readonly<Record<Direction, number>> = { right: 0, down: 2 * EIGHTH, left: 4 * EIGHTH, up: -2 * EIGHTH };
/** The letters round S, and the corners of a number pad. */
const SLANTS = ["c pagedown 3", "z end 1", "q home 7", "e pageup 9"].map((keys) => keys.split(" "));
/** So that a way at exactly the limit of a key's reach falls on one side of it. */
const SLACK = 1e-6;

/** Two ways that an arrow fits, by the arrow that chooses each. */
export type Fork = Readonly<Partial<Record<Direction, Way>>>;
/** Neither, if no way lies in the key's direction. */
export type Steer = { readonly way?: Way; readonly fork?: Fork };

const offset = (way: Way, heading: number): number => Math.acos(Math.cos(way.heading - heading));
const within = (ways: readonly Way[], heading: number, reach: number): Way[] =>
  ways.filter((way) => offset(way, heading) < reach);

export const nearest = (ways: readonly Way[], heading: number, reach = 2 * EIGHTH - SLACK): Way | undefined =>
  within(ways, heading, reach).sort((a, b) => offset(a, heading) - offset(b, heading))[0];

/** The arrow that most nearly points along a way. */
export const arrowFor = (way: Way): Direction =>
  (Object.keys(HEADINGS) as Direction[]).find((arrow) => offset(way, HEADINGS[arrow]) < EIGHTH + SLACK) ?? "right";

export const headingOf = (arrow: Direction): number => HEADINGS[arrow];

/** Gives nothing for a key that does not steer. `asked` is the fork that the key before it came to. */
export function steer(key: string, ways: readonly Way[], asked?: Fork): Steer | undefined {
  const slant = SLANTS.findIndex((keys) => keys.includes(key.toLowerCase()));
  if (slant >= 0) return { way: nearest(ways, (2 * slant + 1) * EIGHTH, EIGHTH - SLACK) };
  const arrow = ARROWS[key];
  if (!arrow) return undefined;
  if (asked?.[arrow]) return { way: asked[arrow] };
  const ahead = within(ways, HEADINGS[arrow], EIGHTH + SLACK);
  const fitting = ahead.length > 0 ? ahead : within(ways, HEADINGS[arrow], 1.5 * EIGHTH);
  if (fitting.length < 2) return { way: fitting[0] };
  const across: Direction[] = arrow === "up" || arrow === "down" ? ["left", "right"] : ["up", "down"];
  return { fork: Object.fromEntries(across.map((side) => [side, nearest(fitting, HEADINGS[side], Infinity)])) };
}

export const sayFork = (fork: Fork): string => `Two ways lie there. Press ${Object.keys(fork).join(" or ")} to choose.`;
