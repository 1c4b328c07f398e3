import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { linkTo } from "../session/route.js";
import type { Playable } from "../session/rules.js";
import type { Session } from "../session/session.js";

/** Chromium refuses an address of 2 MB, and many chat programs cut one off after a few thousand characters. */
const LONGEST = { anywhere: 4000, inBrowser: 1_000_000 };

export function Copyable({ label, text }: { label: string; text: string }): JSX.Element {
  const outcome = useSignal("");
  const name = label.toLowerCase();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      outcome.value = "Copied.";
    } catch {
      outcome.value = `The browser would not copy it. Select the ${name}, and copy it yourself.`;
    }
  };
  return (
    <>
      <label class="stacked">
        {label}
        <input type="text" readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <button type="button" class="button primary" onClick={copy}>
        Copy {name}
      </button>
      <p role="status">{outcome}</p>
    </>
  );
}

/** `thing` is what the link holds, such as "puzzle", and `children` say more of it. */
export function Link({ link, thing, children }: { link: string; thing: string; children: string }): JSX.Element {
  if (link.length > LONGEST.inBrowser)
    return <p>This {thing} is too large for a link. Save it as a file, and send that.</p>;
  return (
    <>
      <p>
        {children}
        {link.length > LONGEST.anywhere && " It is long, and some programs may cut it short."}
      </p>
      <Copyable label="Link" text={link} />
    </>
  );
}

export function Share<G extends Playable>({ session }: { session: Session<G> }): JSX.Element {
  return (
    <Link link={linkTo(session.rules.kind, session.rules.share(session.game))} thing="puzzle">
      The link holds the puzzle itself, without your moves.
    </Link>
  );
}
