import type { JSX } from "preact";

export function Help(): JSX.Element {
  return (
    <>
      <p>
        On the expert board, drag to choose many squares. <kbd>Shift</kbd> or <kbd>Ctrl</kbd> with a click or an arrow
        adds more, as does a tap while Select is on. <kbd>Esc</kbd> chooses none.
      </p>
      <p>
        <kbd>Z</kbd>, <kbd>X</kbd>, <kbd>C</kbd> and <kbd>V</kbd> switch to digits, corner marks, centre marks and
        colours, and <kbd>Space</kbd> goes through them. Where C is a digit, use <kbd>N</kbd>. In any mode, a digit with{" "}
        <kbd>Shift</kbd> is a corner mark, with <kbd>Ctrl</kbd> a centre mark, and with both a colour. Find, or{" "}
        <kbd>/</kbd>, highlights a digit wherever it is written or marked. Hints read centre marks only.
      </p>
    </>
  );
}
