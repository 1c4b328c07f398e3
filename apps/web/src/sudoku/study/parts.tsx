// The study view: the whole solution, every step from here, and the techniques that hints may use.
import type { JSX } from "preact";
import { Busy } from "../../shared/ui/message-area.js";
import { Action, Sheet } from "../../shared/ui/sheet.js";
import { startWalk } from "../play/assist.js";
import { session } from "../session.js";
import { listSteps, Steps } from "./steps.js";
import { Techniques } from "./techniques.js";

export { Outline } from "./outline.js";
export { listSteps };

export function StudySheet(): JSX.Element {
  return (
    <Sheet name="study" title="Study">
      <p>Follow the whole solution from the givens, or list every step from here. Both count as help.</p>
      <div class="actions">
        <Action label="Walk through" onClick={startWalk} />
        <button type="button" class="button" onClick={listSteps}>
          All steps
        </button>
      </div>
      {session.work.label.value && <Busy work={session.work} />}
      <Steps />
      <Techniques />
    </Sheet>
  );
}
