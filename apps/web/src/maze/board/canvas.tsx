import { computed, signal } from "@preact/signals";
import { gridOf, type Maze, type Square } from "@puzzlestack/maze";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { IconButton } from "../../shared/ui/controls.js";
import { useKeys } from "../../shared/ui/events.js";
import { theme } from "../../shared/ui/theme.js";
import { RULER } from "../paint/labels.js";
import { paint, type Scene } from "../paint/scene.js";
import { readPalette } from "../paint/view.js";
import { session } from "../session.js";
import { Camera, MARGIN } from "./camera.js";
import { kindOf } from "./geometry.js";
import { Gestures, type Handlers } from "./gestures.js";

export const palette = computed(() => readPalette(theme.value));

const puzzle = computed(() => session.game.puzzle);
const cameraMoves = signal(0);
let latest: { puzzle: Maze; layout: string; camera: Camera } | undefined;

/** One camera serves every mode, and both sides of a race, until the game or the shown maze's grid changes. */
function cameraFor(maze: Maze): Camera {
  const layout = [maze.grid, maze.rows, maze.columns].join();
  if (latest?.puzzle !== puzzle.value || latest.layout !== layout)
    latest = { puzzle: puzzle.value, layout, camera: new Camera(gridOf(maze)) };
  return latest.camera;
}

export function moveCamera(move: (camera: Camera) => unknown): void {
  if (latest && move(latest.camera) !== false) cameraMoves.value++;
}

export const follow = (square: Square): void => moveCamera((view) => view.follow(square));

const ZOOMS: Record<string, number | undefined> = { "+": 1.6, "=": 1.6, "-": 1 / 1.6, "0": 0 };
const zoom = (key: string): void => moveCamera((camera) => camera.zoomBy(ZOOMS[key] ?? 1));

/** The buttons and keys that zoom. */
export function Zoom(): JSX.Element {
  useKeys(({ key }) => {
    if (key in ZOOMS) zoom(key);
    return key in ZOOMS;
  });
  return (
    <div class="zoom">
      <IconButton icon="minus" label="Zoom out" onClick={() => zoom("-")} />
      <IconButton icon="new" label="Zoom in" onClick={() => zoom("+")} />
      <IconButton icon="fit" label="Fit the maze" onClick={() => zoom("0")} />
    </div>
  );
}

export function MazeCanvas({ scene, label, ...handlers }: Handlers & { scene: Scene; label: string }): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  const [view, colours, moves] = [cameraFor(scene.maze), palette.value, cameraMoves.value];
  const gestures = useMemo(() => new Gestures(view), [view]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => moveCamera(() => {}));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const canvas = element.current;
    if (!canvas?.clientWidth || !canvas.clientHeight) return;
    const indent = scene.hasCoordinates && !kindOf(scene.maze).isRound ? RULER - MARGIN : 0;
    Object.assign(view, { width: canvas.clientWidth, height: canvas.clientHeight, indent }).pan(0, 0);
    const [width, height] = [view.width, view.height].map((pixels) => Math.round(pixels * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    paint(canvas, view, scene, colours);
  }, [scene, view, colours, moves]);
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    moveCamera(() =>
      view.zoomBy(
        Math.exp(-event.deltaY * (event.ctrlKey ? 0.01 : event.deltaMode ? 0.05 : 0.002)),
        event.offsetX,
        event.offsetY,
      ),
    );
  };
  const onPointerDown = (event: PointerEvent): void => {
    element.current?.setPointerCapture(event.pointerId);
    gestures.down(event, scene);
  };
  const onPointerUp = (event: PointerEvent): void => gestures.up(event, handlers);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys, which a screen reader passes on to an application
    <div class="maze-view" role="application" aria-label={label} tabIndex={0}>
      <canvas
        ref={element}
        onWheel={onWheel}
        onPointerDown={onPointerDown}
        onPointerMove={(event) => moveCamera(() => gestures.move(event, handlers))}
        // Chromium makes a fling of a swipe, and spends the next tap on stopping it.
        onTouchMove={(event) => event.preventDefault()}
        onPointerUp={onPointerUp}
        onPointerCancel={onPointerUp}
      />
    </div>
  );
}
