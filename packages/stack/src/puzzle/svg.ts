import type { Drawing, Shape } from "./drawing.js";
import { STYLES } from "./roles.js";

const escaped = (text: string): string => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
const short = (value: number): number => Math.round(value * 1e4) / 1e4;

function attributes(values: Record<string, string | number | false | undefined>): string {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined && value !== false)
    .map(([name, value]) => ` ${name}="${typeof value === "number" ? short(value) : escaped(String(value))}"`)
    .join("");
}

function styleOf({ role, colour }: Shape): string {
  const { fill, stroke, strokeWidth, cap, dashes, isBold, isSeamless } = STYLES[role] ?? STYLES.wall;
  return attributes({
    fill: fill ? (colour ?? fill) : "none",
    stroke: stroke && !fill ? (colour ?? stroke) : stroke,
    "stroke-width": strokeWidth,
    "stroke-linecap": cap,
    "stroke-linejoin": cap === "round" && cap,
    "stroke-dasharray": dashes?.join(" "),
    "font-weight": isBold && "bold",
    "shape-rendering": isSeamless && "crispEdges",
  });
}

/** Some viewers round a font's size to whole units, so text is set large and scaled down. */
const TEXT_SCALE = 100;

function element(shape: Shape): string {
  const style = styleOf(shape);
  if (shape.kind === "path") return `<path${attributes({ d: shape.d })}${style}/>`;
  if (shape.kind === "circle") return `<circle${attributes({ cx: shape.x, cy: shape.y, r: shape.radius })}${style}/>`;
  const [x, y, size] = [shape.x, shape.y, shape.size].map((length) => length * TEXT_SCALE);
  const place = attributes({ x, y, dy: ".35em", "font-size": size, transform: `scale(${1 / TEXT_SCALE})` });
  return `<text${place}${style}>${escaped(shape.text)}</text>`;
}

/** A drawing as SVG, with plain attributes and no style sheet, at so many pixels a square. */
export function renderSvg({ title, left, top, width, height, shapes }: Drawing, pixels = 48): string {
  const root = attributes({
    xmlns: "http://www.w3.org/2000/svg",
    width: Math.round(width * pixels),
    height: Math.round(height * pixels),
    viewBox: [left, top, width, height].map(short).join(" "),
    role: "img",
    // It is the default, but ImageMagick would outline every fill.
    stroke: "none",
    "font-family": "sans-serif",
    "text-anchor": "middle",
  });
  return [`<svg${root}>`, `<title>${escaped(title)}</title>`, ...shapes.map(element), "</svg>"].join("\n");
}
