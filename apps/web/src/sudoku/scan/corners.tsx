// The whole picture, with four corners for the player to put on the grid's.
import type { Corners, Point } from "@puzzlestack/sudoku/photo";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { ARROWS } from "../../shared/ui/events.js";
import { corners, fault, forgetPhoto, found, type Photo, readWithin, showCorners } from "./scanning.js";

/** An arrow key's step, as a share of the picture's longer side. */
const STEP = 0.005;
const STEPS_WITH_SHIFT = 8;

/** Whether the outline turns the same way at each corner, and so is neither crossed nor dented. */
function isConvex(points: Corners): boolean {
  const turns = points.map((from, at) => {
    const [by, to] = [points[(at + 1) % 4], points[(at + 2) % 4]];
    return Math.sign((by.x - from.x) * (to.y - by.y) - (by.y - from.y) * (to.x - by.x));
  });
  return turns.every((turn) => turn !== 0 && turn === turns[0]);
}

export function PlaceCorners({ photo, placed }: { photo: Photo; placed: Corners }): JSX.Element {
  const { image, width, height } = photo;
  const frame = useRef<HTMLDivElement>(null);
  /** From the pointer to the corner that it holds, so that a finger need not cover the corner. */
  const grip = useRef<Point>({ x: 0, y: 0 });
  const put = (index: number, { x, y }: Point): void => {
    const moved: [Point, Point, Point, Point] = [...placed];
    moved[index] = { x: Math.max(0, Math.min(width, x)), y: Math.max(0, Math.min(height, y)) };
    corners.value = moved;
  };
  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const scale = width / (frame.current?.clientWidth ?? width);
    return { x: clientX * scale, y: clientY * scale };
  };
  const handle = ({ x, y }: Point, index: number): JSX.Element => (
    <button
      type="button"
      key={index}
      aria-label={`Corner ${index + 1}, ${Math.round((100 * x) / width)}% across and ${Math.round((100 * y) / height)}% down`}
      aria-describedby="corner-keys"
      style={{ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        grip.current = { x: x - pointOf(event).x, y: y - pointOf(event).y };
      }}
      onPointerMove={(event) => {
        if (event.currentTarget.hasPointerCapture(event.pointerId))
          put(index, { x: pointOf(event).x + grip.current.x, y: pointOf(event).y + grip.current.y });
      }}
      onKeyDown={(event) => {
        const way = ARROWS[event.key];
        if (!way) return;
        event.preventDefault();
        const step = STEP * Math.max(width, height) * (event.shiftKey ? STEPS_WITH_SHIFT : 1);
        const along = (less: string, more: string): number => step * (Number(way === more) - Number(way === less));
        put(index, { x: x + along("left", "right"), y: y + along("up", "down") });
      }}
    />
  );
  const [outline, isReady] = [`M${placed.map(({ x, y }) => `${x} ${y}`).join("L")}z`, isConvex(placed)];
  const advice = fault.value
    ? "If a classic 9×9 is there, drag a ring to each of its corners."
    : "Drag a ring to each corner of the grid.";
  return (
    <div class="scan-corners">
      <p class="scan-word" role="status">
        {fault.value && <strong>{fault.value} </strong>}
        {isReady ? advice : "The outline is folded. Untangle its corners."}
        <span id="corner-keys" class="with-mouse">
          {" "}
          Arrow keys move one too, and faster with Shift.
        </span>
      </p>
      <div class="scan-stage">
        <div class="scan-photo" ref={frame} style={{ "--aspect": width / height }}>
          <img src={image.src} alt="What is being scanned" draggable={false} />
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            <path class="around" d={`M0 0H${width}V${height}H0z${outline}`} />
            <path d={outline} />
          </svg>
          {placed.map(handle)}
        </div>
      </div>
      <div class="scan-actions">
        <button type="button" class="button" onClick={found.value ? () => showCorners(undefined) : forgetPhoto}>
          {found.value ? "Cancel" : "New picture"}
        </button>
        <button
          type="button"
          class="button primary"
          aria-disabled={!isReady}
          onClick={() => isReady && readWithin(photo, placed)}
        >
          Read
        </button>
      </div>
    </div>
  );
}
