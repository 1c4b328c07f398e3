// The role table as CSS. With that, a thumbnail is drawn from its roles' names, and without its puzzle's package.
import { STYLES, type Style } from "@puzzlestack/stack/puzzle";
// It defines the roles of its rules.
import "@puzzlestack/sudoku";

function colourOf(style: Style, part: "fill" | "stroke"): string {
  const [light, dark] = [style.light?.[part] ?? style[part] ?? "none", style.dark?.[part]];
  if (dark === "ink" || dark === "surface") return `var(--${dark})`;
  return dark ? `light-dark(${light}, ${dark})` : light;
}

function declarationsOf(style: Style): string[] {
  const { strokeWidth, cap, dashes, isBold } = style;
  return Object.entries({
    fill: colourOf(style, "fill"),
    stroke: colourOf(style, "stroke"),
    "stroke-width": strokeWidth,
    "stroke-linecap": cap,
    "stroke-linejoin": cap === "round" && cap,
    "stroke-dasharray": dashes?.join(" "),
    "font-weight": isBold && "bold",
  }).flatMap(([name, value]) => (value ? `${name}: ${value};` : []));
}

export const roleCss = (): string =>
  Object.entries(STYLES)
    .map(([role, style]) => `.shapes [data-role="${role}"] { ${declarationsOf(style).join(" ")} }`)
    .join("\n");
