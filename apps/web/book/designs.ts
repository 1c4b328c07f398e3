// The designs that a book may have: each is a typeface, and a way of setting titles.

/** A font's file in its package, and the path at which the build puts it in the site. */
export interface FontFile {
  readonly package: string;
  readonly source: string;
  readonly path: string;
}

export type Weight = "regular" | "bold";

export interface Design {
  readonly label: string;
  readonly fonts: Readonly<Record<Weight, FontFile>>;
  /** Whether headings and running heads stand in the middle. */
  readonly isCentred: boolean;
  readonly isHeadingBold: boolean;
  /** The size of titles and headings, as a share of the usual. */
  readonly headingScale: number;
  /** What stands under a heading: a line across the page, a short one, or a row of dots. */
  readonly ornament: "rule" | "dash" | "dots";
  /** Its usual colour, the degrees by which its puzzles lean, and their corners' radius as a share of their side. */
  readonly cover: { readonly colour: string; readonly tilt: number; readonly rounding: number };
}

function familyOf(family: string, regular: string, bold: string): Design["fonts"] {
  const file = (style: string): FontFile => ({
    package: `@expo-google-fonts/${family.toLowerCase()}`,
    source: `${style}/${family}_${style}.ttf`,
    path: `fonts/${family}_${style}.ttf`,
  });
  return { regular: file(regular), bold: file(bold) };
}

export const DESIGN_NAMES = ["modern", "classic", "playful"] as const;
export type DesignName = (typeof DESIGN_NAMES)[number];

export const DESIGNS: Readonly<Record<DesignName, Design>> = {
  modern: {
    label: "Modern",
    fonts: /* @__PURE__ */ familyOf("Inter", "400Regular", "700Bold"),
    isCentred: false,
    isHeadingBold: true,
    headingScale: 1,
    ornament: "rule",
    cover: { colour: "#1b5fc9", tilt: 4, rounding: 0.02 },
  },
  classic: {
    label: "Classic",
    fonts: /* @__PURE__ */ familyOf("Literata", "400Regular", "700Bold"),
    isCentred: true,
    isHeadingBold: false,
    headingScale: 1.1,
    ornament: "dash",
    cover: { colour: "#1d5c4a", tilt: 0, rounding: 0 },
  },
  playful: {
    label: "Playful",
    fonts: /* @__PURE__ */ familyOf("Nunito", "500Medium", "900Black"),
    isCentred: true,
    isHeadingBold: true,
    headingScale: 1.25,
    ornament: "dots",
    cover: { colour: "#d43a2c", tilt: 6, rounding: 0.06 },
  },
};

export const fontFiles = (): FontFile[] => Object.values(DESIGNS).flatMap(({ fonts }) => Object.values(fonts));
