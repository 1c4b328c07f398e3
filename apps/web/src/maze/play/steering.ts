// Turns keys into one of a cell's ways. Four arrows reach every way: where one fits two, a second arrow chooses.
import type { Square, Way } from "@puzzlestack/maze";
import { useLayoutEffect } from "preact/hooks";
import { ARROWS, type Direction, useKeys } from "../../shared/ui/events.js";
import { session } from "../session.js";

const EIGHTH = Math.PI / 4;
export const HEADINGS: Readonly<Record<Direction, number>> = {
  right: 0,
  down: 2 * EIGHTH,
  left: 4 * EIGHTH,
  up: -2 * EIGHTH,
};
/** The letters round S, and the corners of a number pad. */
const SLANTS = ["c pagedown 3", "z end 1", "q home 7", "e pageup 9"].map((keys) => keys.split(" "));
/** So that a way at exactly the limit of a key's reach falls on one side of it. */
const SLACK = 1e-6;

/** Two ways that an arrow fits, by the arrow that chooses each. */
type Fork = Readonly<Partial<Record<Direction, Way>>>;
/** Neither, if no way lies in the key's direction. */
type Steer = { readonly way?: Way; readonly fork?: Fork };

const offset = (way: Way, heading: number): number => Math.acos(Math.cos(way.heading - heading));
const within = (ways: readonly Way[], heading: number, reach: number): Way[] =>
  ways.filter((way) => offset(way, heading) < reach);

export const nearest = (ways: readonly Way[], heading: number, reach = 2 * EIGHTH - SLACK): Way | undefined =>
  within(ways, heading, reach).sort((a, b) => offset(a, heading) - offset(b, heading))[0];

/** The arrow that most nearly points along a way. */
export const arrowFor = (way: Way): Direction =>
  (Object.keys(HEADINGS) as Direction[]).find((arrow) => offset(way, HEADINGS[arrow]) < EIGHTH + SLACK) ?? "right";

/** Gives nothing for a key that does not steer. `asked` is the fork that the key before it came to. */
function steer(key: string, ways: readonly Way[], asked?: Fork): Steer | undefined {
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

const sayFork = (fork: Fork): string => `Two ways lie there. Press ${Object.keys(fork).join(" or ")} to choose.`;

const asked = session.until<{ fork: Fork; isShifted: boolean }>("move");

export function forgetFork(): void {
  if (asked.peek()) session.messages.clear();
  asked.value = undefined;
}

/**
 * Lets keys choose among the ways from a cell. `waysFor` gives nothing to leave a key alone. While a second arrow is
 * awaited, this gives a line through the two ways, to be shown.
 */
export function useSteering(
  from: Square,
  waysFor: (isShifted: boolean) => readonly Way[] | undefined,
  go: (way: Way | undefined, isShifted: boolean) => void,
): Square[] | undefined {
  useLayoutEffect(() => forgetFork, []);
  useKeys(({ key, shiftKey }) => {
    const { fork, isShifted: wasShifted = false } = asked.value ?? {};
    const isShifted = shiftKey || (wasShifted && key.slice("Arrow".length).toLowerCase() in (fork ?? {}));
    const ways = waysFor(isShifted);
    const steered = ways && steer(key, ways, fork);
    if (!steered) return false;
    forgetFork();
    if (steered.fork) {
      asked.value = { fork: steered.fork, isShifted };
      session.messages.say(sayFork(steered.fork));
    } else go(steered.way, isShifted);
    return true;
  });
  const [first, second] = Object.values(asked.value?.fork ?? {});
  return first && [first.neighbour, from, second.neighbour];
}
