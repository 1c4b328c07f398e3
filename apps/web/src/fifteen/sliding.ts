// The keys and swipes that slide a tile, on the board in play and on a lesson's.
import { useRef } from "preact/hooks";
import { ARROWS, type Direction, swipeOf, useKeys } from "../shared/ui/events.js";

interface Sliding {
  /** For the tray. */
  readonly handlers: {
    onPointerDown(event: PointerEvent): void;
    onPointerMove(event: PointerEvent): void;
    onTouchMove(event: TouchEvent): void;
  };
  /** Tells that the press under way has moved a tile by other means. */
  spendPress(): void;
  /** A swipe ends in a click too, which is no tap. */
  isTap(event: MouseEvent): boolean;
}

/** `at` is the time stamp of the key or the swipe. */
export function useSliding(slideOne: (direction: Direction, at: number) => void): Sliding {
  const pressed = useRef({ x: 0, y: 0, isSpent: true });
  useKeys(({ key, timeStamp }) => {
    if (ARROWS[key]) slideOne(ARROWS[key], timeStamp);
    return key in ARROWS;
  });
  const spendPress = (): void => {
    pressed.current.isSpent = true;
  };
  return {
    handlers: {
      onPointerDown({ clientX: x, clientY: y }) {
        pressed.current = { x, y, isSpent: false };
      },
      onPointerMove({ clientX, clientY, buttons, timeStamp }) {
        const { x, y, isSpent } = pressed.current;
        const direction = buttons && !isSpent ? swipeOf(clientX - x, clientY - y) : undefined;
        if (!direction) return;
        spendPress();
        slideOne(direction, timeStamp);
      },
      // Even with nothing to scroll, Chromium makes a fling of a flick, and spends the next tap on stopping it.
      onTouchMove: (event) => pressed.current.isSpent && event.preventDefault(),
    },
    spendPress,
    // A click from the keyboard has no `detail`.
    isTap: ({ detail }) => detail === 0 || !pressed.current.isSpent,
  };
}
