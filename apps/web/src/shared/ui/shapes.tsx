import type { Shape } from "@puzzlestack/stack/puzzle";
import type { JSX } from "preact";

/** Browsers put a floor under a font's size, so text is set large and scaled down. */
const TEXT_SCALE = 100;

function Part({ shape }: { shape: Shape }): JSX.Element {
  if (shape.kind === "path") return <path d={shape.d} data-role={shape.role} />;
  if (shape.kind === "circle") return <circle cx={shape.x} cy={shape.y} r={shape.radius} data-role={shape.role} />;
  const [x, y, size] = [shape.x, shape.y, shape.size].map((length) => length * TEXT_SCALE);
  return (
    <text x={x} y={y} dy=".35em" font-size={size} transform={`scale(${1 / TEXT_SCALE})`} data-role={shape.role}>
      {shape.text}
    </text>
  );
}

/** A drawing's shapes, for within an `<svg>`. The build writes each role's look into the style sheet. */
export function Shapes({ shapes }: { shapes: readonly Shape[] }): JSX.Element {
  return (
    <g class="shapes" text-anchor="middle">
      {shapes.map((shape, index) => (
        <Part key={index} shape={shape} />
      ))}
    </g>
  );
}
