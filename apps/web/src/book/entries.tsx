// The form's controls. Each is one field of the plan, and shows that field's mistake.
import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Fault } from "../../book/index.js";
import { IconButton, Switch } from "../shared/ui/controls.js";
import { capitalised } from "../shared/ui/words.js";
import type { Control, MenuItem } from "./controls.js";
import { type Files, freeName } from "./draft.js";
import { type Fields, textOf } from "./fields.js";
import { type Chosen, FileButton } from "./file-button.js";
import { sayMistake } from "./mistakes.js";

/** Only a number as JSON writes it back, so that the text never changes under the caret. */
const numberOr = (text: string): number | string => (/^(0|[1-9]\d{0,14})$/.test(text) ? Number(text) : text);

function Mistake({ id, children }: { id?: string; children: string }): JSX.Element {
  return (
    <p id={id} class="fault" role="alert">
      {children}
    </p>
  );
}

/** They stand right under what they are about, which they need not name. */
export function Mistakes({ faults }: { faults: readonly Fault[] }): JSX.Element {
  return (
    <>
      {faults.map(({ message }) => (
        <Mistake key={message}>{capitalised(message)}</Mistake>
      ))}
    </>
  );
}

interface EntryProps {
  readonly control: Control;
  readonly value: unknown;
  readonly fault: string | undefined;
  readonly onChange: (value: unknown, added?: Files) => void;
}

function Input({ id, control, value, fault, onChange }: EntryProps & { id: string }): JSX.Element {
  const text = textOf(value);
  const marked = { id, "aria-invalid": !!fault, "aria-describedby": fault && `${id}-fault` };
  const common = { ...marked, value: text };
  if (control.type === "file") {
    const take = (chosen: Chosen, name = freeName(chosen)): void => onChange(name, { [name]: chosen.bytes });
    return (
      <div class="file-field">
        <FileButton label={text || "Choose…"} input={{ ...marked, accept: control.accept }} onChoose={take} />
        {text && (
          <IconButton
            icon="close"
            label={`Remove ${control.label.toLowerCase()}`}
            onClick={() => onChange(undefined)}
          />
        )}
      </div>
    );
  }
  if (control.type === "colour")
    return <input {...common} type="color" onInput={({ currentTarget }) => onChange(currentTarget.value)} />;
  if (control.type === "prose")
    return (
      <textarea
        {...common}
        rows={4}
        placeholder={control.hint}
        onInput={({ currentTarget }) => onChange(currentTarget.value || undefined)}
      />
    );
  if (control.type === "switch")
    return (
      <Switch
        label={control.label}
        isOn={Boolean(value ?? control.usual)}
        onChange={(isOn) => onChange(isOn === control.usual ? undefined : isOn)}
      />
    );
  if (control.type === "choice") {
    // A file may hold a value that the form does not offer.
    const isOffered = control.options.some(([option]) => textOf(option) === text);
    const options: readonly MenuItem[] = isOffered ? control.options : [...control.options, [value, text || "Usual"]];
    return (
      <select {...common} onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex][0])}>
        {options.map(([option, name]) => (
          <option key={name} value={textOf(option)}>
            {name}
          </option>
        ))}
      </select>
    );
  }
  const read = control.type === "number" ? numberOr : String;
  return (
    <input
      {...common}
      type="text"
      inputMode={control.type === "number" ? "numeric" : undefined}
      placeholder={control.hint}
      autocomplete="off"
      onInput={({ currentTarget }) => onChange(currentTarget.value ? read(currentTarget.value) : undefined)}
    />
  );
}

function Entry(props: EntryProps): JSX.Element {
  const [id, { control, fault }] = [useId(), props];
  return (
    <div class={control.isWide ? "plan-field wide" : "plan-field"}>
      {control.type !== "switch" && <label for={id}>{control.label}</label>}
      <Input id={id} {...props} />
      {fault && <Mistake id={`${id}-fault`}>{capitalised(fault)}</Mistake>}
    </div>
  );
}

interface EntriesProps {
  readonly controls: readonly Control[];
  readonly fields: Fields;
  /** Their fields are named as within `fields`. */
  readonly faults: readonly Fault[];
  /** Fields that are shown elsewhere. */
  readonly besides: readonly string[];
  /** `deed` tells of fields that the change takes away, other than one that the user is editing. */
  readonly onChange: (changes: Fields, deed?: string, added?: Files) => void;
  readonly children?: ComponentChildren;
}

/** The controls, then the fields that came with a file and have none, and the mistakes that stand at no control. */
export function Entries({ controls, fields, faults, besides, onChange, children }: EntriesProps): JSX.Element {
  const controlOf = (field: string): Control | undefined => controls.find(({ key }) => key === field);
  const others = Object.keys(fields).filter((key) => !controlOf(key) && !besides.includes(key));
  const write = (changes: Fields, edited?: string, added?: Files): void => {
    const gone = Object.keys(fields).filter((key) => key !== edited && key in changes && changes[key] === undefined);
    onChange(changes, gone.length > 0 ? `Removed ${gone.join(", ")}.` : undefined, added);
  };
  const faultAt = (control: Control): string | undefined =>
    faults.find(({ field }) => controlOf(field) === control)?.message;
  const entryOf = (control: Control): JSX.Element => (
    <Entry
      key={control.name ?? control.label}
      control={control}
      value={"value" in control ? control.value : fields[control.key]}
      fault={faultAt(control)}
      onChange={(value, added) => write(control.write?.(value) ?? { [control.key]: value }, control.key, added)}
    />
  );
  const rare = controls.filter(({ isRare }) => isRare);
  // It opens for a field that is in use, and does not close by itself while that is being retyped.
  const isOpen = useRef(false);
  isOpen.current ||= rare.some(({ key }) => key in fields);
  return (
    <div class="entries">
      {controls.filter(({ isRare }) => !isRare).map(entryOf)}
      {rare.length > 0 && (
        <details class="wide" open={isOpen.current}>
          <summary>More choices</summary>
          <div class="entries">{rare.map(entryOf)}</div>
        </details>
      )}
      {children}
      {others.map((key) => (
        <Fragment key={key}>
          <p class="other note">
            <span>
              {key}: {textOf(fields[key])}
            </span>
            <IconButton icon="close" label={`Remove ${key}`} onClick={() => write({ [key]: undefined })} />
          </p>
          <Mistakes faults={faults.filter(({ field }) => field === key)} />
        </Fragment>
      ))}
      {faults
        .filter(({ field }) => !controlOf(field) && !others.includes(field))
        .map((fault) => (
          <Mistake key={sayMistake(fault)}>{sayMistake(fault)}</Mistake>
        ))}
    </div>
  );
}
