import type { JSX } from "preact";
import { chooseOptions, type NamedOptions } from "../session/named-options.js";
import type { Kind } from "../storage/kinds.js";
import { GALLERY, type PictureName } from "./gallery.js";
import { theme } from "./theme.js";
import { capitalised } from "./words.js";

/** Its name always stands beside it. */
export function Picture({ name }: { name: PictureName }): JSX.Element {
  return <img class="drawn" src={`gallery/${name}-${theme.value}.svg`} alt="" />;
}

/** A puzzle's gallery, as a choice among the others for a new game. */
export function PictureChoice({ kind, options: all }: { kind: Kind; options: NamedOptions }): JSX.Element {
  return (
    <fieldset class="picture-choice" aria-label="Kind of game" data-count={GALLERY[kind].length}>
      {GALLERY[kind].map(({ name, options }) => (
        <button
          type="button"
          key={name}
          aria-pressed={Object.entries(options).every(([option, text]) => all[option].chosen() === text)}
          onClick={() => chooseOptions(all, Object.entries(options))}
        >
          <Picture name={name} />
          {capitalised(name)}
        </button>
      ))}
    </fieldset>
  );
}
