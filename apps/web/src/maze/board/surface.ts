/** A canvas that is drawn on out of sight. Safari has no OffscreenCanvas before 16.4. */
export const newSurface = (width: number, height: number): CanvasRenderingContext2D =>
  Object.assign(document.createElement("canvas"), { width, height }).getContext("2d") as CanvasRenderingContext2D;
