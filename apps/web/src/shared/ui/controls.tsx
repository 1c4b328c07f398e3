import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "./icon.js";
import { capitalised } from "./words.js";

interface ButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: () => void;
  /** It stays focusable, so that the keyboard does not lose its place. */
  readonly isOff?: boolean;
  readonly isPressed?: boolean;
}

export function IconButton({ icon, label, onClick, isOff }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={isOff}
      onClick={isOff ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

export function Tool({ icon, label, onClick, isOff, isPressed }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="tool"
      aria-disabled={isOff}
      aria-pressed={isPressed}
      onClick={isOff ? undefined : onClick}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}

interface SwitchProps {
  readonly label: string;
  /** What it does while it is on. */
  readonly note?: string;
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
}

export function Switch({ label, note, isOn, onChange }: SwitchProps): JSX.Element {
  const id = useId();
  return (
    <label class="field">
      <span>
        {label}
        {note && <small id={id}>{note}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-label={label}
        aria-describedby={note && id}
        checked={isOn}
        aria-checked={isOn}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

/** The props that tie a switch to a signal. */
export const bound = (state: Signal<boolean>): { isOn: boolean; onChange: (isOn: boolean) => void } => ({
  isOn: state.value,
  onChange: (isOn) => {
    state.value = isOn;
  },
});

interface ChoiceProps<T> {
  readonly label: string;
  readonly choices: readonly T[];
  readonly value: T | undefined;
  readonly onChange: (value: T) => void;
  readonly name?: (value: T) => string;
}

const plainName = (value: unknown): string => capitalised(String(value));

/** The props that tie a choice to a signal. */
export const chosen = <T,>(state: Signal<T>): Pick<ChoiceProps<T>, "value" | "onChange"> => ({
  value: state.value,
  onChange: (value) => {
    state.value = value;
  },
});

interface SelectProps<T> extends ChoiceProps<T> {
  /** The heading under which a choice is listed. Those of one heading must stand together. */
  readonly groupOf?: (value: T) => string | undefined;
}

export function Select<T>({ label, choices, value, onChange, name = plainName, groupOf }: SelectProps<T>): JSX.Element {
  const optionsIn = (group: string | undefined): JSX.Element[] =>
    choices
      .filter((choice) => groupOf?.(choice) === group)
      .map((choice) => (
        <option key={choice} value={String(choice)}>
          {name(choice)}
        </option>
      ));
  return (
    <label class="field">
      {label}
      <select
        aria-label={label}
        value={String(value)}
        onChange={(event) => onChange(choices[event.currentTarget.selectedIndex])}
      >
        {[...new Set(choices.map((choice) => groupOf?.(choice)))].map((group) =>
          group ? (
            <optgroup key={group} label={group}>
              {optionsIn(group)}
            </optgroup>
          ) : (
            optionsIn(group)
          ),
        )}
      </select>
    </label>
  );
}

export function Segments<T>({ label, choices, value, onChange, name = plainName }: ChoiceProps<T>): JSX.Element {
  return (
    <fieldset class="segments" aria-label={label}>
      {choices.map((choice) => (
        <button type="button" key={choice} aria-pressed={choice === value} onClick={() => onChange(choice)}>
          {name(choice)}
        </button>
      ))}
    </fieldset>
  );
}

export function Group({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="group">
      <h3>{title}</h3>
      {children}
    </section>
  );
}
