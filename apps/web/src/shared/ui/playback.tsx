import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./controls.js";
import { sheet } from "./sheet.js";

interface PlaybackProps {
  readonly isPlaying: Signal<boolean>;
  readonly stepsPerSecond: number;
  /** Takes so many steps, backwards if the number is negative. */
  readonly step: (count: number) => void;
  readonly canGoBack: boolean;
  readonly canGoOn: boolean;
  /** For a view whose opening button is gone or off. */
  readonly takesFocus?: boolean;
  readonly children?: ComponentChildren;
}

/** Back, play or pause, and forward, for anything that goes in steps. */
export function Playback({
  isPlaying,
  stepsPerSecond,
  step,
  canGoBack,
  canGoOn,
  takesFocus,
  children,
}: PlaybackProps): JSX.Element {
  const latest = useRef(step);
  latest.current = step;
  const controls = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    if (takesFocus) controls.current?.querySelector<HTMLElement>("[aria-label=Play]")?.focus();
  }, [takesFocus]);
  const isRunning = isPlaying.value && canGoOn && !sheet.value;
  const pause = (): void => {
    isPlaying.value = false;
  };
  // The end, a sheet and leaving are each a pause, so that only Play sets it going again.
  useLayoutEffect(() => {
    if (!isRunning) pause();
  });
  useLayoutEffect(() => pause, [isPlaying]);
  useEffect(() => {
    if (!isRunning) return undefined;
    const period = Math.max(20, 1000 / stepsPerSecond);
    const timer = setInterval(
      () => isPlaying.value && latest.current(Math.round((stepsPerSecond * period) / 1000)),
      period,
    );
    return () => clearInterval(timer);
  }, [isRunning, stepsPerSecond]);
  const by = (count: number) => (): void => {
    pause();
    step(count);
  };
  const toggle = (): void => {
    isPlaying.value = !isRunning;
  };
  return (
    <fieldset class="playback" aria-label="Playback" ref={controls}>
      <IconButton icon="back" label="Step back" isOff={!canGoBack} onClick={by(-1)} />
      <IconButton
        icon={isRunning ? "pause" : "play"}
        label={isRunning ? "Pause" : "Play"}
        isOff={!canGoOn}
        onClick={toggle}
      />
      <IconButton icon="forward" label="Step forward" isOff={!canGoOn} onClick={by(1)} />
      {children}
    </fieldset>
  );
}
