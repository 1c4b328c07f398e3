import { signal } from "@preact/signals";
import { KINDS, type Kind } from "../storage/kinds.js";

export interface Route {
  readonly kind: Kind | undefined;
  readonly query: URLSearchParams;
}

function read(): Route {
  const [, name, query = ""] = /^#\/?([^/?]*)\/?(?:\?(.*))?$/s.exec(location.hash) ?? [];
  // A plus sign is part of some drawings, so it never stands for a space among other escapes.
  return {
    kind: KINDS.find((kind) => kind === name?.toLowerCase()),
    query: new URLSearchParams(query.includes("%20") ? query.replaceAll("+", "%2B") : query),
  };
}

export const route = signal(read());
addEventListener("hashchange", () => {
  route.value = read();
});

/** Takes the query out of the address, so that a reload goes on with the game and does not open the link again. */
export const forgetQuery = (kind: Kind): void => history.replaceState(history.state, "", `#/${kind}`);
export const linkTo = (kind: Kind, puzzle: string): string =>
  `${location.href.split("#")[0]}#/${kind}?puzzle=${encodeURIComponent(puzzle)}`;
