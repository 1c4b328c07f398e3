// A control of the form, as plain data.
import { capitalised } from "../shared/ui/words.js";
import type { Fields } from "./fields.js";

interface Described {
  readonly key: string;
  readonly label: string;
  readonly isWide?: boolean;
  /** For a control that is not simply the field `key`. */
  readonly value?: unknown;
  readonly write?: (value: unknown) => Fields;
}

/** A value, and its name. */
export type Option = readonly [unknown, string];

export type Control = Described &
  (
    | { readonly type: "text" | "number"; readonly hint?: string }
    | { readonly type: "choice"; readonly options: readonly Option[] }
    | { readonly type: "switch"; readonly usual: boolean }
  );

export const named = <T>(values: readonly T[], name = (value: T): string => capitalised(String(value))): Option[] =>
  values.map((value) => [value, name(value)]);
