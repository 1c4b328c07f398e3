// A cover's colours, which all follow from one. Each is `#rrggbb`.
import { colord, extend } from "colord";
import a11y from "colord/plugins/a11y";
import names from "colord/plugins/names";

/** What WCAG asks of small text. Black or white reaches it on any colour. */
export const LEAST_CONTRAST = 4.5;
export const WHITE = "#ffffff";
const BLACK = "#000000";
const GOLD = "#ffc940";
const NAVY = "#14213d";
const RED = "#c8321f";

/** A colour, and that of text on it. */
export interface Surface {
  readonly fill: string;
  readonly text: string;
}

export interface Palette {
  readonly ground: Surface;
  /** Close to the ground, and fit for the ground's text. */
  readonly pattern: string;
  /** The ground's hue, very dark, or one that suits it. */
  readonly dark: Surface;
  /** The ground's hue, very light. */
  readonly pale: string;
  readonly accent: Surface;
}

function colourOf(text: string): ReturnType<typeof colord> {
  // Here, so that loading the module has no side effect.
  extend([a11y, names]);
  return colord(text);
}

/** Any colour as CSS writes it, unless it is transparent. */
export function readColour(text: string): string | undefined {
  const colour = colourOf(text);
  return colour.isValid() && colour.alpha() === 1 ? colour.toHex() : undefined;
}

export const contrast = (one: string, other: string): number => colourOf(one).contrast(other);

export function paletteOf(ground: string): Palette {
  const { h, s, l } = colourOf(ground).toHsl();
  const shade = (lightness: number, saturation = s): string => colord({ h, s: saturation, l: lightness }).toHex();
  // A dark yellow is mud.
  const dark = h > 35 && h < 75 && l > 35 ? NAVY : shade(Math.min(15, l * 0.5), Math.min(s, 70));
  const surface = (fill: string): Surface => ({
    fill,
    text: [WHITE, dark].find((text) => contrast(fill, text) >= LEAST_CONTRAST) ?? BLACK,
  });
  const { text } = surface(ground);
  const patterns = [l + 5, l - 5].filter((each) => each >= 0 && each <= 100).map((each) => shade(each));
  return {
    ground: surface(ground),
    pattern: patterns.find((each) => contrast(each, text) >= LEAST_CONTRAST) ?? ground,
    dark: surface(dark),
    pale: shade(90),
    accent: surface(contrast(ground, GOLD) >= 1.6 ? GOLD : RED),
  };
}
