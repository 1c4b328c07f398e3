// The form's controls as plain data, and those of the book as a whole.
import { LANGUAGE_NAMES } from "../../book/index.js";
import { PAPER_NAMES } from "../shared/workers/book.js";
import { type Fields, textOf } from "./fields.js";

interface Common {
  readonly key: string;
  readonly label: string;
  /** What tells it from the others, if its label may not. */
  readonly name?: string;
  readonly isWide?: boolean;
  /** Whether it stands under "More choices". */
  readonly isRare?: boolean;
  /** For a control that is not simply the field `key`. */
  readonly value?: unknown;
  readonly write?: (value: unknown) => Fields;
}

/** A value, and its name. */
export type MenuItem = readonly [unknown, string];

export type Control = Common &
  (
    | { readonly type: "text" | "number" | "prose" | "colour"; readonly hint?: string }
    /** The field holds the file's name. `accept` is as a file input has it. */
    | { readonly type: "file"; readonly accept: string }
    | { readonly type: "choice"; readonly options: readonly MenuItem[] }
    | { readonly type: "switch"; readonly usual: boolean }
  );

/** A choice whose first item is the usual one, which the plan leaves out. */
export const choiceOf = (
  key: string,
  label: string,
  names: Readonly<Record<string, string>>,
  fields: Fields,
): Control => {
  const [usual] = Object.keys(names);
  const write = (value: unknown): Fields => ({ [key]: value === usual ? undefined : value });
  return { key, label, type: "choice", options: Object.entries(names), value: fields[key] ?? usual, write };
};

const OTHER = "other";
const PAPERS: readonly MenuItem[] = [...Object.entries(PAPER_NAMES), [OTHER, "Another size"]];

/** A size of one's own stays one while it is typed, even as it passes through a named one. */
export function bookControls(plan: Fields, isSizing: boolean): Control[] {
  const paper = textOf(plan.paper).toLowerCase();
  const isOther = isSizing || (paper !== "" && !Object.hasOwn(PAPER_NAMES, paper));
  const size: Control = {
    key: "paper",
    label: "Width × height",
    type: "text",
    hint: "7x10, or 170x240mm",
    isWide: true,
  };
  return [
    { key: "title", label: "Title", type: "text", isWide: true },
    { key: "subtitle", label: "Subtitle", type: "text" },
    { key: "author", label: "Author", type: "text" },
    {
      key: "form",
      label: "Form",
      type: "choice",
      value: plan.form ?? "book",
      options: [
        ["book", "A book"],
        ["sheets", "Loose sheets"],
      ],
    },
    {
      key: isOther ? "named paper" : "paper",
      label: "Paper",
      type: "choice",
      options: PAPERS,
      value: isOther ? OTHER : paper || "a4",
      write: (name) => ({ paper: name === OTHER ? "170x240mm" : name }),
    },
    ...(isOther ? [size] : []),
    { ...choiceOf("language", "Language", LANGUAGE_NAMES, plan), isWide: true },
    { key: "largePrint", label: "Large print", type: "switch", usual: false },
    { key: "answers", label: "Answers", type: "switch", usual: true },
  ];
}

export const EXTRAS: readonly Control[] = [
  { key: "site", label: "Site for QR codes", type: "text", hint: "https://", isWide: true },
  { key: "seed", label: "Seed", type: "number" },
];
