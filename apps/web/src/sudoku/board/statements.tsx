import { statements } from "@puzzlestack/sudoku/play";
import type { ComponentChildren, JSX } from "preact";
import { shownPuzzle } from "./clues.js";

/** The puzzle's rules in words, below any children. */
export function Statements({ children }: { children?: ComponentChildren }): JSX.Element | null {
  const { text, author } = shownPuzzle.value.variant ?? {};
  const stated = [
    ...statements(shownPuzzle.value),
    ...(text ? [`The setter's rules: ${text}`] : []),
    ...(author ? [`Set by ${author}.`] : []),
  ];
  if (stated.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls where room is short, and keys must reach it
    <section class="legend" aria-label="Rules" tabIndex={0}>
      {children}
      <ul>
        {stated.map((statement) => (
          <li key={statement}>{statement} </li>
        ))}
      </ul>
    </section>
  );
}
