import type { JSX } from "preact";

/** The numbers of the rows and columns, for words such as r4c7. A board that is not square has `size` rows. */
export function Rulers({ size, columns = size }: { size: number; columns?: number }): JSX.Element {
  return (
    <>
      {Object.entries({ across: columns, down: size }).map(([way, length]) => (
        <div key={way} class={`ruler ${way}`} aria-hidden="true">
          {Array.from({ length }, (_, line) => (
            <span key={line}>{line + 1}</span>
          ))}
        </div>
      ))}
    </>
  );
}
