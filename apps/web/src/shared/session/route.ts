import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { KINDS } from "../storage/kinds.js";
import { dismiss, notify } from "../ui/notices.js";
import { sayUnknown } from "../ui/words.js";

const PLACES = [...KINDS, "artwork", "book", "daily", "learn", "make", "scan"] as const;
/** A page of the site, other than its home. */
export type Place = (typeof PLACES)[number];

export interface Route {
  readonly kind: Place | undefined;
  /** A place that the address names and the site does not have. */
  readonly missing?: string;
  readonly query: URLSearchParams;
}

function read(): Route {
  const [, name, query = ""] = /^#\/?([^/?]*)\/?(?:\?(.*))?$/s.exec(location.hash) ?? [];
  const kind = PLACES.find((place) => place === name?.toLowerCase());
  // A plus sign is part of some drawings, so it never stands for a space among other escapes.
  return {
    kind,
    ...(name && !kind && { missing: name }),
    query: new URLSearchParams(query.includes("%20") ? query.replaceAll("+", "%2B") : query),
  };
}

export const route = signal(read());
addEventListener("hashchange", () => {
  route.value = read();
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
