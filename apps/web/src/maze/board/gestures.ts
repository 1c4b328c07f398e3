// Turns pointer events on a canvas into taps, swipes, drags, pans and pinches.
import type { Maze, Point, Square } from "@puzzlestack/maze";
import { type Direction, swipeOf } from "../../shared/ui/events.js";
import { Drag } from "../play/drag.js";
import type { Camera } from "./camera.js";
import { geometryOf } from "./geometry.js";

export interface Handlers {
  readonly onTap?: (square: Square, point: Point) => void;
  /** `heading` is in radians, clockwise from the right. */
  readonly onSwipe?: (direction: Direction, heading: number) => void;
  /** A drag that begins at the walker leads it, and does not pan. */
  readonly onDrag?: (drag: Drag) => void;
  /** With this, any drag is a brush's stroke, and is told the squares that it has just crossed. Two fingers still pan. */
  readonly onStroke?: (squares: readonly Square[], stroke: object) => void;
}

const TAP_PIXELS = 8;
const GRAB_PIXELS = 22;
/** A finger that stays down longer than this on a zoomed maze is panning it. */
const SWIPE_MILLISECONDS = 350;

export class Gestures {
  readonly #camera: Camera;
  readonly #pointers = new Map<number, { x: number; y: number }>();
  #start = { x: 0, y: 0, timeStamp: 0 };
  #kind: "tap" | "lead" | "stroke" | "pan" | "swipe" = "tap";
  /** Set by a press at the walker. */
  #drag: Drag | undefined;
  #maze: Maze | undefined;

  constructor(camera: Camera) {
    this.#camera = camera;
  }

  down(
    { pointerId, offsetX: x, offsetY: y, timeStamp }: PointerEvent,
    { maze, walker }: { maze: Maze; walker?: Square },
  ): void {
    this.#maze = maze;
    this.#pointers.set(pointerId, { x, y });
    this.#start = { x, y, timeStamp };
    this.#kind = this.#pointers.size > 1 ? "pan" : "tap";
    const [point, centre] = [this.#camera.pointAt(x, y), walker && this.#camera.centreOf(walker)];
    const isAtWalker =
      centre !== undefined &&
      Math.hypot(point.x - centre.x, point.y - centre.y) < Math.max(0.7, GRAB_PIXELS / this.#camera.scale);
    this.#drag = isAtWalker ? new Drag(centre, point) : undefined;
  }

  /** Returns whether the camera moved. */
  move(event: PointerEvent, { onDrag, onStroke, onSwipe }: Handlers): boolean {
    const { pointerId, pointerType, timeStamp, offsetX: x, offsetY: y } = event;
    const last = this.#pointers.get(pointerId);
    if (!last) return false;
    const other = [...this.#pointers.values()].find((pointer) => pointer !== last);
    this.#pointers.set(pointerId, { x, y });
    if (this.#kind === "tap" && Math.hypot(x - this.#start.x, y - this.#start.y) > TAP_PIXELS) {
      this.#kind = onStroke ? "stroke" : this.#drag && onDrag ? "lead" : "swipe";
      if (onStroke) this.#along(this.#start, last, onStroke);
    }
    const canSwipe = onSwipe && pointerType !== "mouse" && timeStamp - this.#start.timeStamp < SWIPE_MILLISECONDS;
    if (this.#kind === "swipe" && this.#camera.isZoomed && !canSwipe) {
      this.#kind = "pan";
      this.#camera.pan(last.x - this.#start.x, last.y - this.#start.y);
    }
    this.#drag?.moveTo(this.#camera.pointAt(x, y));
    if (this.#kind === "lead" && this.#drag) onDrag?.(this.#drag);
    if (this.#kind === "stroke") this.#along(last, { x, y }, onStroke);
    if (this.#kind !== "pan") return false;
    if (other)
      this.#camera.zoomBy(
        Math.hypot(x - other.x, y - other.y) / Math.max(1, Math.hypot(last.x - other.x, last.y - other.y)),
        (x + other.x) / 2,
        (y + other.y) / 2,
      );
    this.#camera.pan((x - last.x) / this.#pointers.size, (y - last.y) / this.#pointers.size);
    return true;
  }

  up({ pointerId, offsetX: x, offsetY: y, type }: PointerEvent, { onTap, onSwipe, onDrag }: Handlers): void {
    if (!this.#pointers.delete(pointerId) || type === "pointercancel") return;
    const [across, down] = [x - this.#start.x, y - this.#start.y];
    const direction = swipeOf(across, down);
    if (this.#kind === "tap") this.#at(x, y, onTap);
    else if (this.#kind === "swipe" && direction) onSwipe?.(direction, Math.atan2(down, across));
    else if (this.#kind === "lead" && this.#drag) {
      this.#drag.endAt(this.#camera.pointAt(x, y));
      onDrag?.(this.#drag);
    }
  }

  /** A quick hand crosses several squares between two events. */
  #along(from: Point, to: Point, handle: Handlers["onStroke"]): void {
    const count = 1 + Math.ceil((3 * Math.hypot(to.x - from.x, to.y - from.y)) / this.#camera.scale);
    const crossed = new Map<string, Square>();
    const cross = (square: Square): unknown => crossed.set(`${square.row} ${square.column}`, square);
    for (let at = 0; at <= count; at++)
      this.#at(from.x + ((to.x - from.x) * at) / count, from.y + ((to.y - from.y) * at) / count, cross);
    if (crossed.size > 0) handle?.([...crossed.values()], this.#start);
  }

  #at(left: number, top: number, handle: Handlers["onTap"]): void {
    const point = this.#camera.pointAt(left, top);
    const square = this.#maze && geometryOf(this.#maze).squareAt(point);
    if (square) handle?.(square, point);
  }
}
