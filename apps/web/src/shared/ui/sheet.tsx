import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./controls.js";

type SheetName =
  | "choose"
  | "more"
  | "settings"
  | "picture"
  | "open"
  | "share"
  | "games"
  | "drafts"
  | "bests"
  | "help"
  | "print"
  | "way"
  | "ends"
  | "review"
  | "compare"
  | "watch-link"
  | "goal"
  | "history"
  | "solution"
  | "grid-rules"
  | "table"
  | "share-draft"
  | "lesson"
  | "study";

/** The one dialog that is open. */
export const sheet = signal<SheetName | undefined>(undefined);
export const show = (name: SheetName | undefined) => (): void => {
  sheet.value = name;
};

interface SheetProps {
  readonly name: SheetName;
  readonly title: string;
  readonly children: ComponentChildren;
}

function Dialog({ name, title, children }: SheetProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it gives the focus back.
    return () => element?.close();
  }, []);
  const onClose = (): void => {
    if (sheet.value === name) sheet.value = undefined;
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a click outside is Escape for the pointer
    <dialog
      ref={dialog}
      aria-labelledby={`${name}-title`}
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && onClose()}
    >
      <div class="sheet">
        <div class="sheet-head">
          <h2 id={`${name}-title`}>{title}</h2>
          <IconButton icon="close" label="Close" onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

export function Sheet(props: SheetProps): JSX.Element | null {
  return sheet.value === props.name ? <Dialog {...props} /> : null;
}

/** A button in a sheet, which closes the sheet and acts. */
export function Action({
  label,
  onClick,
  isPrimary,
}: {
  label: string;
  onClick: () => unknown;
  isPrimary?: boolean;
}): JSX.Element {
  const act = (): void => {
    sheet.value = undefined;
    onClick();
  };
  return (
    <button type="button" class={isPrimary ? "button primary" : "button"} onClick={act}>
      {label}
    </button>
  );
}
