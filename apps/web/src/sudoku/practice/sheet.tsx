// Practice, which is loaded when it is first opened.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { notify } from "../../shared/ui/notices.js";
import { Sheet, sheet } from "../../shared/ui/sheet.js";

const view = signal<typeof import("./view.js") | undefined>(undefined);

export async function startPractice(): Promise<void> {
  try {
    view.value = await import("./view.js");
    sheet.value = "practice";
  } catch {
    notify("update", "Practice could not be loaded.", { Reload: () => location.reload() });
  }
}

export function PracticeSheet(): JSX.Element {
  return (
    <Sheet name="practice" title="Practice">
      {view.value && <view.value.Practice />}
    </Sheet>
  );
}
