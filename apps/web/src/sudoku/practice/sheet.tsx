// Practice, which is loaded when it is first opened.
import type { JSX } from "preact";
import { onDemand } from "../../shared/ui/on-demand.js";
import { Sheet, sheet } from "../../shared/ui/sheet.js";

const { parts: view, load } = onDemand("Practice", () => import("./view.js"));

export async function startPractice(): Promise<void> {
  if (await load()) sheet.value = "practice";
}

export function PracticeSheet(): JSX.Element {
  return (
    <Sheet name="practice" title="Practice">
      {view.value && <view.value.Practice />}
    </Sheet>
  );
}
