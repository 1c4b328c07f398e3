import { computed, useSignal } from "@preact/signals";
import { rollingAverages } from "@puzzlestack/fifteen";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { session } from "../session.js";
import { AVERAGES, eventName, paceOf, sayTime, timesOf } from "./figures.js";
import { eventOf, pastSolves } from "./logging.js";
import { showHistory } from "./sheets.js";

const TICK_MS = 100;

// Each step is its own, so that a move, which leaves the event as it is, computes nothing.
const event = computed(() => eventName(eventOf(session.game)));
const averages = computed(() => {
  const times = timesOf(pastSolves.value.filter((solve) => eventName(solve) === event.value));
  return AVERAGES.map((count) => [`ao${count}`, sayTime(rollingAverages(times.slice(-count), count)[0])]);
});

/** This game's time and pace, and the current averages. */
export function TimesStrip(): JSX.Element {
  const { game, stopwatch } = session.record;
  const ticks = useSignal(0);
  useEffect(() => {
    const timer = game.isWon || !game.canUndo ? undefined : setInterval(() => ticks.value++, TICK_MS);
    return () => clearInterval(timer);
  }, [game.isWon, game.canUndo]);
  void ticks.value;
  const { elapsed } = stopwatch;
  const figures = [
    // A running clock shows tenths, as the rest would be a blur.
    ["Time", game.isWon ? sayTime(elapsed) : sayTime(elapsed).slice(0, -2)],
    ["Moves/s", (game.isWon || elapsed >= 1000 ? paceOf(game.moveCount, elapsed) : undefined) ?? "–"],
    ...averages.value,
  ];
  return (
    <button type="button" class="strip" title="History" aria-haspopup="dialog" onClick={showHistory}>
      {figures.map(([name, figure]) => (
        <span key={name}>
          {name} <strong>{figure}</strong>
        </span>
      ))}
    </button>
  );
}
