// The fields that make a book one's own, folded away until they are asked for.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { CATALOGUES, DESIGN_NAMES, DESIGNS, type Fault, LANGUAGES } from "../../book/index.js";
import { capitalised } from "../shared/ui/words.js";
import { type Control, choiceOf } from "./controls.js";
import { changeBook, draft, type Files } from "./draft.js";
import { Entries, Mistakes } from "./entries.js";
import { changed, type Fields, fieldsOf } from "./fields.js";
import { faultsIn, notesIn, side } from "./proof.js";

const OWN_KEYS = ["design", "edition", "copyright", "credit", "logo"];
export const PUBLISHING_KEYS = [...OWN_KEYS, "font", "cover", "pages", "words"];

export const isPublishing = (field: string): boolean => PUBLISHING_KEYS.includes(field.split(/[.[]/)[0]);

const PICTURE = { type: "file", accept: "image/*" } as const;
const FONT = { type: "file", accept: ".ttf,.otf" } as const;
/** A menu's line is no longer. */
const LONGEST_PHRASE = 60;

const faultsAt = (key: string): Fault[] => faultsIn(undefined).filter(({ field }) => field === key);

interface GroupProps {
  /** Where the plan has the object, such as `pages[0]`. */
  readonly at: string;
  readonly value: unknown;
  readonly controls: readonly Control[];
  /** The changes to the plan that put `fields` in its place. */
  readonly write: (fields: Fields) => Fields;
  readonly children?: ComponentChildren;
}

/** The controls of an object within the plan. */
function Group({ at, value, controls, write, children }: GroupProps): JSX.Element {
  const fields = fieldsOf(value);
  const faults = faultsIn(undefined)
    .filter(({ field }) => field.startsWith(`${at}.`))
    .map(({ field, message }) => ({ field: field.slice(at.length + 1), message }));
  const onChange = (changes: Fields, deed?: string, added?: Files): void =>
    changeBook(write(changed(fields, changes)), deed, added);
  return (
    <Entries controls={controls} fields={fields} faults={faults} besides={[]} onChange={onChange}>
      {children}
    </Entries>
  );
}

const unlessEmpty = (fields: Fields): Fields | undefined => (Object.keys(fields).length > 0 ? fields : undefined);

function Inside({ plan }: { plan: Fields }): JSX.Element {
  const designs = Object.fromEntries(DESIGN_NAMES.map((name) => [name, DESIGNS[name].label]));
  const controls: Control[] = [
    choiceOf("design", "Design", designs, plan),
    choiceOf("edition", "Edition", { screen: "For a screen", print: "For a printer" }, plan),
    { key: "copyright", label: "Copyright page", type: "prose", hint: "© Your name. ISBN…", isWide: true },
    { key: "credit", label: "Credit Puzzlestack, and print the seed", type: "switch", usual: true, isWide: true },
    { key: "logo", label: "Logo", ...PICTURE, isWide: true },
  ];
  const fonts: Control[] = [
    { key: "regular", label: "Your own font", ...FONT },
    { key: "bold", label: "Its bold", ...FONT },
  ];
  const faults = OWN_KEYS.flatMap(faultsAt);
  return (
    <section>
      <h2>Inside</h2>
      <div class="panel-card">
        <Entries controls={controls} fields={plan} faults={faults} besides={Object.keys(plan)} onChange={changeBook}>
          <div class="wide">
            <Group at="font" value={plan.font} controls={fonts} write={(font) => ({ font: unlessEmpty(font) })} />
          </div>
          <Mistakes faults={faultsAt("font")} />
        </Entries>
      </div>
    </section>
  );
}

function Cover({ plan }: { plan: Fields }): JSX.Element {
  const cover = fieldsOf(plan.cover);
  const design = DESIGNS[DESIGN_NAMES.find((name) => name === plan.design) ?? DESIGN_NAMES[0]];
  const controls: Control[] = [
    { key: "blurb", label: "Text on the back", type: "prose", isWide: true },
    { key: "colour", label: "Colour", type: "colour", value: cover.colour ?? design.cover.colour },
    choiceOf("stock", "Paper inside", { white: "White", cream: "Cream" }, cover),
    { key: "picture", label: "Picture, in place of the puzzles", ...PICTURE, isWide: true },
  ];
  const write = (fields: Fields): Fields => {
    side.value = "cover";
    return { cover: fields };
  };
  const remove = (): void => changeBook({ cover: undefined }, "Removed the cover.");
  const isThere = plan.cover !== undefined && plan.cover !== null;
  return (
    <section>
      <h2>Cover</h2>
      {isThere && (
        <div class="panel-card part">
          <Group at="cover" value={cover} controls={controls} write={write}>
            <Mistakes faults={faultsAt("cover")} />
            {notesIn("cover").map((note) => (
              <p key={note} class="note">
                {capitalised(note)}
              </p>
            ))}
          </Group>
        </div>
      )}
      <div class="row">
        <button type="button" class="button" onClick={isThere ? remove : () => changeBook(write({}))}>
          {isThere ? "Remove the cover" : "Add a cover"}
        </button>
      </div>
    </section>
  );
}

function OwnPages({ plan }: { plan: Fields }): JSX.Element {
  const pages: readonly unknown[] = Array.isArray(plan.pages) ? plan.pages : [];
  const remove = (index: number): void =>
    changeBook({ pages: pages.length > 1 ? pages.toSpliced(index, 1) : undefined }, `Removed page ${index + 1}.`);
  const controlsOf = (page: unknown): Control[] => [
    { key: "title", label: "Heading", type: "text" },
    choiceOf("place", "Place", { front: "At the front", back: "At the back" }, fieldsOf(page)),
    { key: "text", label: "Text", type: "prose", isWide: true },
  ];
  return (
    <section>
      <h2>Your own pages</h2>
      {pages.map((page, index) => (
        <section key={index} class="panel-card part" aria-label={`Your page ${index + 1}`}>
          <Group
            at={`pages[${index}]`}
            value={page}
            controls={controlsOf(page)}
            write={(fields) => ({ pages: pages.with(index, fields) })}
          >
            <div class="wide row">
              <button type="button" class="button" onClick={() => remove(index)}>
                Remove page {index + 1}
              </button>
              <Mistakes faults={faultsAt(`pages[${index}]`)} />
            </div>
          </Group>
        </section>
      ))}
      <Mistakes faults={faultsAt("pages")} />
      <div class="row">
        <button type="button" class="button" onClick={() => changeBook({ pages: [...pages, { title: "Welcome" }] })}>
          Add a page
        </button>
      </div>
    </section>
  );
}

function Wording({ plan }: { plan: Fields }): JSX.Element {
  const words = fieldsOf(plan.words);
  const phrases = Object.entries(CATALOGUES[LANGUAGES.find((name) => name === plan.language) ?? "en"]);
  const brief = (phrase: string): string =>
    phrase.length > LONGEST_PHRASE ? `${phrase.slice(0, LONGEST_PHRASE)}…` : phrase;
  const reworded = phrases
    .filter(([key]) => key in words)
    .map(([key, phrase]): Control => {
      // An emptied field stays while it is retyped.
      const write = (text: unknown): Fields => ({ [key]: text ?? "" });
      const type = phrase.length > LONGEST_PHRASE ? "prose" : "text";
      return { key, name: key, label: `In place of “${brief(phrase)}”`, type, isWide: true, write };
    });
  const others = phrases.filter(([key]) => !(key in words));
  const [id, wanted] = [useId(), useSignal("contents")];
  const chosen = others.find(([key]) => key === wanted.value) ?? others.at(0);
  return (
    <section>
      <h2>Wording</h2>
      <div class="panel-card">
        <Group at="words" value={words} controls={reworded} write={(next) => ({ words: unlessEmpty(next) })}>
          <div class="plan-field wide">
            <label for={id}>A phrase of the book</label>
            <select id={id} value={chosen?.[0]} onChange={({ currentTarget }) => (wanted.value = currentTarget.value)}>
              {others.map(([key, phrase]) => (
                <option key={key} value={key}>
                  {brief(phrase)} ({key})
                </option>
              ))}
            </select>
          </div>
          <div class="wide row">
            {chosen && (
              <button
                type="button"
                class="button"
                onClick={() => changeBook({ words: { ...words, [chosen[0]]: chosen[1] } })}
              >
                Reword it
              </button>
            )}
            {plan.words !== undefined && (
              <button
                type="button"
                class="button"
                onClick={() => changeBook({ words: undefined }, "Removed your wording.")}
              >
                Use the usual wording
              </button>
            )}
            <Mistakes faults={faultsAt("words")} />
          </div>
        </Group>
      </div>
    </section>
  );
}

export function Publishing(): JSX.Element {
  const plan = draft.value;
  // It opens for a field that is in use, and does not close by itself when the last one is emptied.
  const wasOpened = useSignal(false);
  const isOpen = wasOpened.value || PUBLISHING_KEYS.some((key) => key in plan);
  const hasMistake = faultsIn(undefined).some(({ field }) => isPublishing(field));
  const onToggle = ({ currentTarget }: { currentTarget: HTMLDetailsElement }): void => {
    wasOpened.value = currentTarget.open;
    // A mistake is never folded away.
    if (hasMistake) currentTarget.open = true;
  };
  return (
    <details class="publishing" open={isOpen} onToggle={onToggle}>
      <summary>
        <b>Publish it</b> <span class="note">Cover, design, copyright and more</span>
      </summary>
      {isOpen && [Cover, Inside, OwnPages, Wording].map((Part, at) => <Part key={at} plan={plan} />)}
    </details>
  );
}
