// Turns pointer events on a canvas into taps, swipes, drags, pans and pinches.
import type { Square } from "@puzzlestack/maze";
import { type Direction, swipeOf } from "../shared/ui/events.js";
import type { Camera } from "./camera.js";

export interface Handlers {
  /** `side` is the edge of the square that is nearest to the tap. */
  readonly onTap?: (square: Square, side: Direction) => void;
  readonly onSwipe?: (direction: Direction) => void;
  /** A drag that begins at the walker leads it, and does not pan. */
  readonly onDrag?: (square: Square) => void;
}

const TAP_PIXELS = 8;
const GRAB_PIXELS = 22;
/** A finger that stays down longer than this on a zoomed maze is panning it. */
const SWIPE_MILLISECONDS = 350;

export class Gestures {
  readonly #camera: Camera;
  readonly #pointers = new Map<number, { x: number; y: number }>();
  #start = { x: 0, y: 0, timeStamp: 0 };
  #kind: "tap" | "lead" | "pan" | "swipe" = "tap";
  #isAtWalker = false;

  constructor(camera: Camera) {
    this.#camera = camera;
  }

  down({ pointerId, offsetX: x, offsetY: y, timeStamp }: PointerEvent, walker: Square | undefined): void {
    this.#pointers.set(pointerId, { x, y });
    this.#start = { x, y, timeStamp };
    this.#kind = this.#pointers.size > 1 ? "pan" : "tap";
    const point = this.#camera.pointAt(x, y);
    this.#isAtWalker =
      walker !== undefined &&
      Math.hypot(point.x - walker.column - 0.5, point.y - walker.row - 0.5) <
        Math.max(0.7, GRAB_PIXELS / this.#camera.scale);
  }

  /** Returns whether the camera moved. */
  move(event: PointerEvent, { onDrag, onSwipe }: Handlers): boolean {
    const { pointerId, pointerType, timeStamp, offsetX: x, offsetY: y } = event;
    const last = this.#pointers.get(pointerId);
    if (!last) return false;
    const other = [...this.#pointers.values()].find((pointer) => pointer !== last);
    this.#pointers.set(pointerId, { x, y });
    if (this.#kind === "tap" && Math.hypot(x - this.#start.x, y - this.#start.y) > TAP_PIXELS) {
      this.#kind = this.#isAtWalker && onDrag ? "lead" : "swipe";
    }
    const canSwipe = onSwipe && pointerType !== "mouse" && timeStamp - this.#start.timeStamp < SWIPE_MILLISECONDS;
    if (this.#kind === "swipe" && this.#camera.isZoomed && !canSwipe) {
      this.#kind = "pan";
      this.#camera.pan(last.x - this.#start.x, last.y - this.#start.y);
    }
    if (this.#kind === "lead") this.#at(x, y, onDrag);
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

  up({ pointerId, offsetX: x, offsetY: y, type }: PointerEvent, { onTap, onSwipe }: Handlers): void {
    if (!this.#pointers.delete(pointerId) || type === "pointercancel") return;
    const direction = swipeOf(x - this.#start.x, y - this.#start.y);
    if (this.#kind === "tap") this.#at(x, y, onTap);
    else if (this.#kind === "swipe" && direction) onSwipe?.(direction);
  }

  #at(left: number, top: number, handle: Handlers["onTap"]): void {
    const { x, y } = this.#camera.pointAt(left, top);
    if (x < 0 || y < 0 || x >= this.#camera.columns || y >= this.#camera.rows) return;
    const side = swipeOf(1e6 * ((x % 1) - 0.5), 1e6 * ((y % 1) - 0.5)) ?? "right";
    handle?.({ row: Math.floor(y), column: Math.floor(x) }, side);
  }
}
