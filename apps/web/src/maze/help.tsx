import type { JSX } from "preact";

export function Help(): JSX.Element {
  return (
    <>
      <p>
        Walk from the ring to the flag. An arrow key takes one step. A swipe, or <kbd>Shift</kbd> and an arrow, runs to
        the next choice. You can also drag the dot, or tap a square in sight of it.
      </p>
      <p>
        Among hexagons, triangles and rings, an arrow takes the open way that lies nearest its direction. Where two do,
        a second arrow chooses: up and then left goes up and left. <kbd>Q</kbd>, <kbd>E</kbd>, <kbd>Z</kbd> and{" "}
        <kbd>C</kbd>, or the corners of a number pad, go slantwise at once. In a woven maze you pass straight under a
        bridge.
      </p>
      <p>
        Pinch, scroll or press <kbd>+</kbd> and <kbd>-</kbd> to zoom. To pan, drag with the mouse or two fingers, or
        rest one finger a moment and then drag.
      </p>
      <p>
        Watch shows a solver at work. Depth-first keeps a stack, and backs out of a dead end as you would. Breadth-first
        keeps a queue, spreads like water, and finds the shortest way. Both name squares as row,column from 0. The
        list's last entry shows a maze being made.
      </p>
      <p>
        Dijkstra, A* and their kin weigh costs, which you can paint there or in Edit, and may go diagonally. Each square
        has g, the cost so far, h, a guess at the rest, and f, by which the open list is ordered. Zoom in to see g+h
        over f.
      </p>
    </>
  );
}
