import type { Square, Way } from "@puzzlestack/maze";
import { useLayoutEffect } from "preact/hooks";
import { useKeys } from "../../shared/ui/events.js";
import { session } from "../session.js";
import { type Fork, sayFork, steer } from "./steering.js";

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
