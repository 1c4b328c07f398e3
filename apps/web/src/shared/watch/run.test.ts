import { afterEach, expect, test, vi } from "vitest";
import { Messages } from "../session/messages.ts";
import { Run } from "./run.ts";

afterEach(() => vi.useRealTimers());

/** It never ends, and each step fills a burst. */
function endless(onMove) {
  vi.useFakeTimers();
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const stepper = {
    position: 0,
    isDone: false,
    forward() {
      now += 100;
      return ++stepper.position;
    },
  };
  return new Run({ messages: new Messages(), create: () => [stepper], sayStep: () => "", onMove });
}

test("a far step is reached in bursts, until it is halted", () => {
  const run = endless();
  run.goTo(1e14);
  vi.advanceTimersToNextTimer();
  expect(run.position).toBe(2);
  run.halt();
  vi.advanceTimersByTime(50);
  expect(run.position).toBe(2);
});

test("going to the first step is no move, so it is no help", () => {
  const onMove = vi.fn();
  endless(onMove).goTo(0);
  expect(onMove).not.toHaveBeenCalled();
});
