// A forcing chain, read one branch at a time, so that a phone has room for the board at any depth.
import type { Branch } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isWalking } from "../play/assist.js";
import { openBranch, trailIn } from "./open-branch.js";

interface Line {
  readonly words: string;
  /** The branch that it opens. */
  readonly branch: Branch | undefined;
}

/** A line for each sentence. One that cites a branch by its number opens it, and the other branches follow. */
function linesOf(text: string, branches: readonly Branch[]): Line[] {
  const sentences = (text.match(/\S.*?(?:\.(?= )|$)/g) ?? []).map((words) => ({
    words,
    branch: branches.find(({ title }) => words.includes(`branch ${title.split(". ")[0]} `)),
  }));
  const uncited = branches.filter((branch) => !sentences.some((line) => line.branch === branch));
  return [...sentences, ...uncited.map((branch) => ({ words: branch.title, branch }))];
}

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
      <h2 aria-live="polite">{open?.title}</h2>
      <ol>
        {linesOf(open?.text ?? "", open?.branches ?? branches).map(({ words, branch }, index) => (
          <li key={index}>
            {branch ? (
              <button type="button" class="entry" onClick={go([...trail, branch])}>
                {words}
              </button>
            ) : (
              words
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
