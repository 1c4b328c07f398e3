import { signal } from "@preact/signals";
import { format, getSolution, parse } from "@puzzlestack/maze";
import type { JSX } from "preact";

const text = signal("2 3\n1 1\n0 2\n__7\n*_7\n");
const isSolved = signal(false);

function drawing(): string {
  try {
    const maze = parse(text.value);
    const path = isSolved.value ? getSolution(maze) : undefined;
    return format(maze, { to: "drawing", path }) + (path?.isEmpty() ? "There is no way through." : "");
  } catch (error) {
    return String(error);
  }
}

export function MazePage(): JSX.Element {
  return (
    <>
      <pre>{drawing()}</pre>
      <label>
        <input
          type="checkbox"
          onChange={() => {
            isSolved.value = !isSolved.value;
          }}
        />
        Show solution
      </label>
      <textarea
        aria-label="Maze"
        rows={8}
        value={text}
        onInput={(event) => {
          text.value = event.currentTarget.value;
        }}
      />
    </>
  );
}
