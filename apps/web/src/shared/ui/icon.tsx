import type { JSX } from "preact";

const PATHS = {
  new: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "m15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
  restart: "M4 4v5h5M4.6 9A8 8 0 1 1 4 13",
  hint: "M10 21h4M9 17v-1.5C7 14 6 12 6 9a6 6 0 0 1 12 0c0 3-1 5-3 6.5V17z",
  more: "M4 7h16M4 12h16M4 17h16",
  close: "m6 6 12 12M18 6 6 18",
  down: "m7 10 5 5 5-5",
  up: "m7 14 5-5 5 5",
  left: "m14 7-5 5 5 5",
  right: "m10 7 5 5-5 5",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  back: "M18 6v12l-9-6zM6 6v12",
  forward: "M6 6v12l9-6zM18 6v12",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  erase: "M9 5h11v14H9l-6-7zM12 9l5 6M17 9l-5 6",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  check: "m5 13 4 4L19 7",
  steps: "M4 19h5v-5h5V9h6V5",
  quiz: "M8.5 8.5a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.6-2 3.1M12 18.5v.5",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  sum: "M18 5H6l7 7-7 7h12",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7",
  theme: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18v18M12 7h7M12 12h9M12 17h7",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
