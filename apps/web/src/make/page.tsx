import type { JSX } from "preact";
import { route, useKnownParameters } from "../shared/session/route.js";
import type { PictureName } from "../shared/ui/gallery.js";
import { Notices } from "../shared/ui/notices.js";
import { Picture } from "../shared/ui/pictures.js";
import { EmbedForm } from "./embed-form.js";

const TOOLS: readonly { name: string; blurb: string; picture: PictureName; address: string }[] = [
  {
    name: "Sudoku editor",
    blurb: "Type in givens, or draw cages and lines. It rates them as you go.",
    picture: "thermo",
    address: "#/sudoku?edit",
  },
  // A new one, since an edit sends the walker of a game under way back to its start.
  {
    name: "Maze editor",
    blurb: "Take a new maze, and move its walls and ends.",
    picture: "square",
    address: "#/maze?new&edit",
  },
  {
    name: "Picture puzzle",
    blurb: "Put a photo of your own on the sliding tiles.",
    picture: "picture",
    address: "#/fifteen?edit=picture",
  },
  {
    name: "Goal for fifteen",
    blurb: "Slide the tiles into a spiral, or any order that you set.",
    picture: "goal",
    address: "#/fifteen?edit=goal",
  },
  {
    name: "Books and worksheets",
    blurb: "A PDF to print, from one sheet to a graded book with answers.",
    picture: "book",
    address: "#/book",
  },
  {
    name: "Artwork",
    blurb: "A file for each puzzle and answer, for a newspaper or your own layout.",
    picture: "classic",
    address: "#/artwork",
  },
  {
    name: "A puzzle on your site",
    blurb: "A daily puzzle in your own colour, to paste into any web page.",
    picture: "round",
    address: "#/make?embed",
  },
];

export function Page(): JSX.Element {
  useKnownParameters("make", "embed");
  if (route.value.query.has("embed"))
    return (
      <main class="make">
        <h1>A puzzle on your site</h1>
        <Notices />
        <EmbedForm />
      </main>
    );
  return (
    <main class="make">
      <h1>Make</h1>
      <Notices />
      <div class="make-tools">
        {TOOLS.map(({ name, blurb, picture, address }) => (
          <a key={name} href={address}>
            <Picture name={picture} />
            <div>
              <h2>{name}</h2>
              <p>{blurb}</p>
            </div>
          </a>
        ))}
      </div>
    </main>
  );
}
