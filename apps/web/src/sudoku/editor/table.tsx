// The table of a line that carries its own rule.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Sheet, show } from "../../shared/ui/sheet.js";
import { sketch } from "./draft.js";
import { held, put, tool } from "./hand.js";
import { type Mark, markFault, sideOf } from "./sketch.js";

function TableForm({ mark }: { mark: Mark }): JSX.Element {
  const name = useSignal(mark.name ?? "");
  const text = useSignal(mark.table?.map((row) => row.join(" ") || "-").join("\n") ?? "");
  const fault = useSignal<string | undefined>(undefined);
  const apply = (event: SubmitEvent): void => {
    event.preventDefault();
    const lines = text.value.trimEnd().split("\n");
    const odd = lines.findIndex((line) => !/^\s*(-\s*|\d[\d\s,]*)$/.test(line));
    const table = lines.map((line) => Array.from(line.match(/\d+/g) ?? [], Number));
    const next = { ...mark, table, name: name.value.trim() || undefined };
    fault.value =
      odd < 0 ? markFault(next, sideOf(sketch.value)) : `Line ${odd + 1} needs whole numbers, or - for none.`;
    if (fault.value) return;
    put(next, mark);
    show(undefined)();
  };
  return (
    <form class="stacked" onSubmit={apply}>
      <label class="stacked">
        Name of the rule
        <input type="text" value={name.value} onInput={(event) => (name.value = event.currentTarget.value)} />
      </label>
      <label class="stacked">
        {tool.value.tableHow}
        <textarea rows={9} value={text.value} onInput={(event) => (text.value = event.currentTarget.value)} />
      </label>
      {fault.value && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
      <button type="submit" class="button primary">
        Use this table
      </button>
    </form>
  );
}

export function TableSheet(): JSX.Element {
  return (
    <Sheet name="table" title="This line's table">
      {held.value && <TableForm mark={held.value} />}
    </Sheet>
  );
}
