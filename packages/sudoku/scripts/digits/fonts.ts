// The openly licensed fonts that the digit model learns from, and their digits as distance fields.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { create, type Font } from "@cantoo/fontkit";

const VERSION = "5.3.0";
/** Every package must state one of these. */
const LICENCES = ["OFL-1.1", "Apache-2.0", "UFL-1.0"];
const WEIGHTS = [300, 400, 500, 700, 900];

/** What newspapers and apps mostly use. */
const COMMON = `archivo arimo carlito inter lato libre-franklin open-sans public-sans roboto source-sans-3 tinos`;
const OTHER_PRINT = `archivo-narrow arvo asap atkinson-hyperlegible barlow barlow-condensed bitter cabin caladea cantarell
  chivo comfortaa comic-neue courier-prime crimson-text dm-sans dosis eb-garamond exo-2 figtree fira-sans
  fira-sans-condensed gelasio hind ibm-plex-sans ibm-plex-serif jetbrains-mono josefin-sans jost lexend libre-baskerville
  libre-caslon-text lora manrope merriweather montserrat mukta nunito old-standard-tt oswald outfit overpass
  playfair-display poppins pt-sans pt-sans-narrow pt-serif questrial quicksand rajdhani raleway roboto-condensed
  roboto-mono roboto-slab rubik signika stix-two-text titillium-web ubuntu varela-round vollkorn work-sans zilla-slab`;
const HANDWRITING = `annie-use-your-telescope architects-daughter bad-script caveat cedarville-cursive chilanka
  covered-by-your-grace delicious-handrawn gloria-hallelujah gochi-hand handlee homemade-apple indie-flower kalam
  mansalva marck-script neucha oooh-baby patrick-hand reenie-beanie rock-salt schoolbell shadows-into-light
  sue-ellen-francisco swanky-and-moo-moo the-girl-next-door`;

/** A field has this many samples each way, and spans SPAN heights of a digit about the digit's centre. */
export const FIELD = 56;
export const SPAN = 1.5;

export interface Glyph {
  /** How far each sample lies outside the outline, in heights of a digit. */
  readonly field: Float32Array;
  /** Half the thickest stroke. */
  readonly depth: number;
  readonly width: number;
  /** Against the face's tallest digit: old-style figures are smaller, or hang lower. */
  readonly height: number;
  readonly drop: number;
}

/** The digits from 0 to 9. */
export type Face = readonly Glyph[];
/** A family is its faces, one for each weight. */
export type Families = Readonly<Record<"common" | "other" | "handwriting", readonly (readonly Face[])[]>>;

type Point = readonly [x: number, y: number];
type Edge = readonly [x0: number, y0: number, x1: number, y1: number];

function bezier(points: readonly Point[], t: number): Point {
  if (points.length === 1) return points[0];
  const between = points
    .slice(1)
    .map(([x, y], i): Point => [points[i][0] * (1 - t) + x * t, points[i][1] * (1 - t) + y * t]);
  return bezier(between, t);
}

function isInside(edges: readonly Edge[], x: number, y: number): boolean {
  let winding = 0;
  for (const edge of edges) {
    if (edge[1] <= y === edge[3] <= y) continue;
    if (edge[0] + ((y - edge[1]) / (edge[3] - edge[1])) * (edge[2] - edge[0]) > x)
      winding += edge[3] > edge[1] ? 1 : -1;
  }
  return winding !== 0;
}

/** The square of the distance from a point to a segment that starts at the origin. */
export function squaredDistance(x: number, y: number, dx: number, dy: number): number {
  const along = Math.max(0, Math.min(1, (x * dx + y * dy) / (dx * dx + dy * dy + 1e-12)));
  return (x - along * dx) * (x - along * dx) + (y - along * dy) * (y - along * dy);
}

function fieldOf(edges: readonly Edge[]): Float32Array {
  // Contours may overlap, and an edge with ink on both sides is no outline.
  const outline = edges.filter(([x0, y0, x1, y1]) =>
    [0.02, -0.02].some((off) => !isInside(edges, (x0 + x1) / 2 + off * (y1 - y0), (y0 + y1) / 2 - off * (x1 - x0))),
  );
  const place = (index: number): number => (index / (FIELD - 1) - 0.5) * SPAN;
  return Float32Array.from({ length: FIELD * FIELD }, (_, index) => {
    const x = place(index % FIELD);
    const y = place(Math.floor(index / FIELD));
    let least = 1;
    for (const edge of outline) {
      least = Math.min(least, squaredDistance(x - edge[0], y - edge[1], edge[2] - edge[0], edge[3] - edge[1]));
    }
    return Math.sqrt(least) * (isInside(edges, x, y) ? -1 : 1);
  });
}

function faceOf(font: Font): Face {
  const glyphs = Array.from("0123456789", (digit) => {
    const glyph = font.glyphForCodePoint(digit.charCodeAt(0));
    if (!glyph) throw new Error(`${font.fullName} has no ${digit}.`);
    return glyph.path;
  });
  const tallest = Math.max(...glyphs.map(({ bbox }) => bbox.height));
  return glyphs.map(({ bbox, commands }) => {
    const [centreX, centreY] = [(bbox.minX + bbox.maxX) / 2, (bbox.minY + bbox.maxY) / 2];
    const edges: Edge[] = [];
    let start: Point = [0, 0];
    let pen = start;
    for (const { command, args } of commands) {
      const points: Point[] = [];
      for (let i = 0; i < args.length; i += 2) {
        points.push([(args[i] - centreX) / bbox.height, (centreY - args[i + 1]) / bbox.height]);
      }
      if (command === "moveTo") pen = start = points[0];
      else {
        const curve = [pen, ...(command === "closePath" ? [start] : points)];
        const [endX, endY] = curve[curve.length - 1];
        const steps = Math.ceil(Math.hypot(endX - pen[0], endY - pen[1]) / 0.07);
        for (let step = 1; step <= steps; step++) {
          const next = bezier(curve, step / steps);
          edges.push([...pen, ...next]);
          pen = next;
        }
      }
    }
    const field = fieldOf(edges);
    const drop = ((glyphs[8].bbox.minY + glyphs[8].bbox.maxY) / 2 - centreY) / tallest;
    return { field, depth: -Math.min(...field), width: bbox.width / bbox.height, height: bbox.height / tallest, drop };
  });
}

/** Fetches the fonts that `folder` lacks. They are no dependency, since only training reads them. */
export function loadFamilies(folder: string): Families {
  const namesOf = (list: string): string[] => list.split(/\s+/);
  const missing = [COMMON, OTHER_PRINT, HANDWRITING]
    .flatMap(namesOf)
    .filter((name) => !existsSync(`${folder}/${name}`));
  mkdirSync(folder, { recursive: true });
  if (missing.length > 0) {
    execFileSync("npm", ["pack", "--silent", ...missing.map((name) => `@fontsource/${name}@${VERSION}`)], {
      cwd: folder,
    });
  }
  for (const name of missing) {
    mkdirSync(`${folder}/${name}`);
    execFileSync("tar", ["xzf", `fontsource-${name}-${VERSION}.tgz`, "-C", name], { cwd: folder });
  }
  const familyOf = (name: string): Face[] => {
    const { license }: { license: string } = JSON.parse(readFileSync(`${folder}/${name}/package/package.json`, "utf8"));
    if (!LICENCES.includes(license)) throw new Error(`${name} is under ${license}, not ${LICENCES.join(" or ")}.`);
    return WEIGHTS.map((weight) => `${folder}/${name}/package/files/${name}-latin-${weight}-normal.woff`)
      .filter((file) => existsSync(file))
      .map((file) => {
        const font = create(readFileSync(file));
        if (!("glyphForCodePoint" in font)) throw new Error(`${file} holds several fonts.`);
        return faceOf(font);
      });
  };
  return {
    common: namesOf(COMMON).map(familyOf),
    other: namesOf(OTHER_PRINT).map(familyOf),
    handwriting: namesOf(HANDWRITING).map(familyOf),
  };
}
