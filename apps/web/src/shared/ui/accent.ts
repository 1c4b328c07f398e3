// The host's accent colour in an embedded puzzle, made dark or light enough to read.
import { effect } from "@preact/signals";
import { colord, extend } from "colord";
import a11y from "colord/plugins/a11y";
import mix from "colord/plugins/mix";
import { notify } from "./notices.js";
import { theme } from "./theme.js";
import { readTokens } from "./tokens.js";

extend([a11y, mix]);

const TOKENS = ["paper", "surface", "sunken", "mark-soft", "muted"] as const;
type Colours = Record<(typeof TOKENS)[number], string>;

const isReadable = (text: string, ground: string): boolean => colord(text).isReadable(ground, { level: "AA" });

/** The surface with up to this share of a colour in it, and as much as leaves the faintest text readable. */
function tintOf(colour: string, most: number, { surface, muted }: Colours): string {
  for (let share = most; share > 0; share -= 0.01) {
    const tint = colord(surface).mix(colour, share).toHex();
    if (isReadable(muted, tint)) return tint;
  }
  return surface;
}

/** Keeps the hue, and changes the lightness no more than it must. */
export function accentsOf(wanted: string, colours: Colours): Record<"accent" | "soft" | "faint", string> {
  const direction = colord(colours.surface).isDark() ? 1 : -1;
  for (let percent = 0; ; percent++) {
    const accent = colord(wanted)
      .lighten((direction * percent) / 100)
      .toHex();
    const [soft, faint] = [tintOf(accent, 0.22, colours), tintOf(accent, 0.1, colours)];
    const grounds = [colours.paper, colours.surface, colours.sunken, colours["mark-soft"], soft, faint];
    if (percent === 100 || grounds.every((ground) => isReadable(accent, ground))) return { accent, soft, faint };
  }
}

export function setAccent(text: string): void {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(text)?.[1];
  if (!digits)
    notify("accent", `The address has the accent "${text.slice(0, 40)}". Write a colour in hexadecimal, as c2185b.`);
  else
    effect(() => {
      for (const [name, colour] of Object.entries(accentsOf(`#${digits}`, readTokens(TOKENS, theme.value))))
        document.documentElement.style.setProperty(`--host-${name}`, colour);
      document.documentElement.dataset.accent = digits;
    });
}
