import { signal } from "@preact/signals";
import { type JSX, render } from "preact";
import { FifteenPage } from "./fifteen/page.js";
import { MazePage } from "./maze/page.js";
import { SudokuPage } from "./sudoku/page.js";

const PAGES: Record<string, () => JSX.Element> = { maze: MazePage, fifteen: FifteenPage, sudoku: SudokuPage };
const hash = signal(location.hash);
addEventListener("hashchange", () => {
  hash.value = location.hash;
});

function App(): JSX.Element {
  const Page = PAGES[hash.value.slice(2)] ?? MazePage;
  return (
    <>
      <nav>
        {Object.keys(PAGES).map((name) => (
          <a key={name} href={`#/${name}`}>
            {name}
          </a>
        ))}
      </nav>
      <main>
        <Page />
      </main>
    </>
  );
}

render(<App />, document.body);
