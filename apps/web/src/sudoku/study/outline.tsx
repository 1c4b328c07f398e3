// A forcing chain, read one branch at a time, so that a phone has room for the board at any depth.
import type { Branch } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isWalking } from "../assist.js";
import { openBranch, trailIn } from "../open-branch.js";

export function Outline({ branches }: { branches: readonly Branch[] }): JSX.Element {
  const trail = trailIn(branches);
  const [open, above] = [trail.at(-1), trail.slice(0, -1)];
  const siblings = above.at(-1)?.branches ?? branches;
  const next = open && siblings[siblings.indexOf(open) + 1];

  const box = useRef<HTMLElement>(null);
  const go = (to: readonly Branch[]) => (): void => {
    isWalking.value = false;
    openBranch(branches, to);
    // The button that was pressed is about to go.
    box.current?.focus({ preventScroll: true });
  };
  useLayoutEffect(() => {
    box.current?.parentElement?.scrollTo(0, 0);
  }, [open]);
  useLayoutEffect(() => () => openBranch(undefined, []), [branches]);

  return (
    <section ref={box} class="outline" aria-label="Outline" data-open={open !== undefined} tabIndex={-1}>
      {open && (
        <div class="outline-way">
          <button type="button" onClick={go(above)}>
            {above.length > 0 ? "Back" : "Back to the outline"}
          </button>
          {next && (
            <button type="button" onClick={go([...above, next])}>
              Next branch
            </button>
          )}
        </div>
      )}
      <div aria-live="polite">
        {open && (
          <p>
            <b>{open.title}</b> {open.text}
          </p>
        )}
      </div>
      <ol>
        {(open?.branches ?? branches).map((branch, index) => (
          <li key={index}>
            <button type="button" class="entry" onClick={go([...trail, branch])}>
              {branch.title}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
