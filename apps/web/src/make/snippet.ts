// The address of an embedded puzzle, and the HTML that shows it.
import type { DailyLevel } from "@puzzlestack/stack/puzzle";
import type { THEMES } from "../shared/session/address.js";
import { type Kind, NAMES } from "../shared/storage/kinds.js";

export interface Choices {
  readonly kind: Kind;
  readonly game:
    | { readonly puzzle: string }
    | { readonly daily: string; readonly level: DailyLevel; readonly series: string };
  /** As #RRGGBB. */
  readonly accent: string;
  readonly theme: (typeof THEMES)[number];
}

export const FRAME = { width: 420, height: 640 };

export function embedAddress(site: string, { kind, game, accent, theme }: Choices): string {
  const parameters = Object.entries({ ...game, accent: accent.slice(1), theme }).filter(([, value]) => value.trim());
  return `${site}#/${kind}?embed&${String(new URLSearchParams(parameters)).replaceAll("+", "%20")}`;
}

const escaped = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

export const snippetOf = (site: string, choices: Choices): string =>
  `<iframe src="${escaped(embedAddress(site, choices))}" title="${NAMES[choices.kind]}" width="${FRAME.width}" height="${FRAME.height}" style="max-width:100%;border:0" loading="lazy"></iframe>`;
