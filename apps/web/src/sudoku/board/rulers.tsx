import type { JSX } from "preact";

/** The numbers of the rows and columns, for words such as r4c7. */
export function Rulers({ size }: { size: number }): JSX.Element {
  return (
    <>
      {["across", "down"].map((way) => (
        <div key={way} class={`ruler ${way}`} aria-hidden="true">
          {Array.from({ length: size }, (_, line) => (
            <span key={line}>{line + 1}</span>
          ))}
        </div>
      ))}
    </>
  );
}
