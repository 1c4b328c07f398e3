import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { dismiss, notify } from "../ui/notices.js";
import { sayUnknown } from "../ui/words.js";
import { embed, embedOf, type Place, readRoute } from "./address.js";

export const route = signal(readRoute(location.hash));
addEventListener("hashchange", () => {
  const next = readRoute(location.hash);
  // An embedded puzzle has its own storage, which is chosen as the page loads.
  if (embed || embedOf(next)) location.reload();
  else route.value = next;
});

/** Tells of a place or parameter that is not known, for as long as the address has it. */
export function useKnownParameters(place: Place | undefined, ...known: string[]): void {
  const { kind, missing, query } = route.value;
  useEffect(() => {
    const unknown = missing ?? [...query.keys()].find((name) => !known.includes(name));
    if (kind !== place || unknown === undefined) return undefined;
    notify("opening", sayUnknown(unknown));
    return () => dismiss("opening");
  }, [query]);
}

/** Takes the query out of the address, so that a reload goes on with the game and does not open the link again. */
export const forgetQuery = (kind: Place): void => history.replaceState(history.state, "", `#/${kind}`);
export const linkTo = (kind: Place, text: string): string =>
  `${location.href.split("#")[0]}#/${kind}?${kind === "book" ? "plan" : "puzzle"}=${encodeURIComponent(text)}`;
