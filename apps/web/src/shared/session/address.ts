// Reads the page's address. Storage depends on whether it has `embed`, so this file loads nothing of the page.
import { KINDS } from "../storage/kinds.js";

const PLACES = [...KINDS, "artwork", "book", "daily", "learn", "make", "scan"] as const;
/** A page of the site, other than its home. */
export type Place = (typeof PLACES)[number];

export interface Route {
  readonly kind: Place | undefined;
  /** A place that the address names and the site does not have. */
  readonly missing?: string;
  readonly query: URLSearchParams;
}

export function readRoute(hash: string): Route {
  const [, name, query = ""] = /^#\/?([^/?]*)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  const kind = PLACES.find((place) => place === name?.toLowerCase());
  // A plus sign is part of some drawings, so it never stands for a space among other escapes.
  return {
    kind,
    ...(name && !kind && { missing: name }),
    query: new URLSearchParams(query.includes("%20") ? query.replaceAll("+", "%2B") : query),
  };
}

export const THEMES = ["system", "light", "dark"] as const;
export const EMBED_PARAMETERS = ["embed", "accent", "theme"];

/** What another site asks of the puzzle that it shows in a frame. */
interface Embed {
  readonly accent: string | undefined;
  readonly theme: (typeof THEMES)[number];
  /** The parameters that choose the game. Frames that agree in them share a saved game. */
  readonly choice: string;
  /** Whether the host has chosen the puzzle, so that the player cannot deal another. */
  readonly isFixed: boolean;
  /** A parameter whose value is not understood. */
  readonly unknown: string | undefined;
}

export function embedOf({ kind, query }: Route): Embed | undefined {
  if (!query.has("embed") || !KINDS.some((each) => each === kind)) return undefined;
  const theme = THEMES.find((each) => each === (query.get("theme") ?? "system"));
  const unknown = !theme ? "theme" : !["", "1", "true"].includes(query.get("embed") ?? "") && "embed";
  return {
    accent: query.get("accent") ?? undefined,
    theme: theme ?? "system",
    choice: String(new URLSearchParams([...query].filter(([name]) => !EMBED_PARAMETERS.includes(name)))),
    isFixed: ["puzzle", "daily", "series"].some((name) => query.has(name)),
    unknown: unknown ? `${unknown}=${query.get(unknown)}` : undefined,
  };
}

/** It holds for as long as the page is loaded. */
export const embed = embedOf(readRoute(globalThis.location?.hash ?? ""));
