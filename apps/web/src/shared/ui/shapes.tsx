import { type Shape, STYLES } from "@puzzlestack/stack/puzzle";
import type { JSX } from "preact";

/** Browsers put a floor under a font's size, so text is set large and scaled down. */
const TEXT_SCALE = 100;

function Part({ shape }: { shape: Shape }): JSX.Element {
  const { fill = "none", stroke, strokeWidth, cap, dashes, isBold } = STYLES[shape.role] ?? {};
  const look = {
    "data-role": shape.role,
    color: stroke ?? STYLES[shape.role]?.fill,
    fill,
    stroke,
    "stroke-width": strokeWidth,
    "stroke-linecap": cap,
    "stroke-linejoin": cap === "round" ? cap : undefined,
    "stroke-dasharray": dashes?.join(" "),
  };
  if (shape.kind === "path") return <path d={shape.d} {...look} />;
  if (shape.kind === "circle") return <circle cx={shape.x} cy={shape.y} r={shape.radius} {...look} />;
  const [x, y, size] = [shape.x, shape.y, shape.size].map((length) => length * TEXT_SCALE);
  return (
    <text
      x={x}
      y={y}
      dy=".35em"
      font-size={size}
      font-weight={isBold ? "bold" : undefined}
      transform={`scale(${1 / TEXT_SCALE})`}
      {...look}
    >
      {shape.text}
    </text>
  );
}

/** A drawing's shapes, for within an `<svg>`. Each has its role's look on paper, which shapes.css turns to the theme. */
export function Shapes({ shapes }: { shapes: readonly Shape[] }): JSX.Element {
  return (
    <g class="shapes" text-anchor="middle">
      {shapes.map((shape, index) => (
        <Part key={index} shape={shape} />
      ))}
    </g>
  );
}
