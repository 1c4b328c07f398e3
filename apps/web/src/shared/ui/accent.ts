// The host's accent colour in an embedded puzzle, made dark or light enough to read.
import { effect } from "@preact/signals";
import { darken, getContrast, getLuminance, lighten, mix, toHex } from "color2k";
import { notify } from "./notices.js";
import { theme } from "./theme.js";
import { readTokens } from "./tokens.js";

/** What WCAG's level AA asks of text. */
const LEAST_CONTRAST = 4.5;
const TOKENS = ["paper", "surface", "sunken", "mark-soft", "muted"] as const;
type Colours = Record<(typeof TOKENS)[number], string>;

const isReadable = (text: string, ground: string): boolean => getContrast(text, ground) >= LEAST_CONTRAST;

/** The surface with up to this share of a colour in it, and as much as leaves the faintest text readable. */
function tintOf(colour: string, most: number, { surface, muted }: Colours): string {
  for (let share = most; share > 0; share -= 0.01) {
    const tint = toHex(mix(surface, colour, share));
    if (isReadable(muted, tint)) return tint;
  }
  return surface;
}

/** Keeps the hue, and changes the lightness no more than it must. */
export function accentsOf(wanted: string, colours: Colours): Record<"accent" | "soft" | "faint", string> {
  const deepen = getLuminance(colours.surface) > 0.5 ? darken : lighten;
  for (let percent = 0; ; percent++) {
    const accent = toHex(percent === 0 ? wanted : deepen(wanted, percent / 100));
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
