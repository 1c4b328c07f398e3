import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { PrintOrder } from "../shared/dialogs/print.js";
import { route } from "../shared/session/route.js";
import { bound, Group, Switch } from "../shared/ui/controls.js";
import { Frame } from "../shared/ui/frame.js";
import { showLesson } from "../shared/ui/lesson.js";
import { onDemand } from "../shared/ui/on-demand.js";
import { Action, show } from "../shared/ui/sheet.js";
import { Board } from "./board/board.js";
import { Legend } from "./board/legend.js";
import { draft, startDraft } from "./editor/draft.js";
import { editor, editThisPuzzle } from "./editor.js";
import { expert } from "./expert.js";
import { giveHint, walk } from "./play/assist.js";
import { Choices } from "./play/choices.js";
import { copyBoard } from "./play/copies.js";
import { setFillsNotes } from "./play/input.js";
import { useLateVerdict } from "./play/late-verdict.js";
import { Panel } from "./play/panel.js";
import { session, watch } from "./session.js";
import * as settings from "./settings.js";
import { openStudy, StepOutline, StudySheet } from "./study.js";

function ScanLink(): JSX.Element {
  return (
    <a class="button" href="#/scan?new">
      Scan a photo or screenshot
    </a>
  );
}

const printing = onDemand("Printing", () => import("../shared/dialogs/print.js"));

async function showPrint(): Promise<void> {
  if (await printing.load()) show("print")();
}

function More(): JSX.Element {
  return (
    <>
      <Action label="Copy board" onClick={copyBoard} />
      <Action label="Edit this puzzle" onClick={editThisPuzzle} />
      <Action label="Study" onClick={openStudy} />
      <Action label="Print sheets" onClick={showPrint} />
    </>
  );
}

function Settings(): JSX.Element {
  const rule = (name: "strict" | "smart"): { isOn: boolean; onChange: (isOn: boolean) => void } => ({
    isOn: session.game[name],
    onChange: (isOn) => session.change((game) => Object.assign(game, { [name]: isOn })),
  });
  return (
    <>
      <Group title="Board and notes">
        <Switch
          label="Digit first"
          note="Choose a digit, then tap each square for it."
          {...bound(settings.isDigitFirst)}
        />
        <Switch
          label="Expert board"
          note="Adds corner marks, colours and choosing many squares."
          {...bound(settings.isExpert)}
        />
        <Switch
          label="Fill notes automatically"
          note="Notes each digit that could go in a square."
          isOn={settings.fillsNotes.value}
          onChange={setFillsNotes}
        />
        <Switch
          label="Clear notes automatically"
          note="A digit that you write erases the notes that it rules out."
          {...bound(settings.tidiesNotes)}
        />
      </Group>
      <Group title="Classroom aids">
        <Switch
          label="Show legal moves"
          note="Each empty square lists the digits that would not clash."
          {...bound(settings.showsLegalMoves)}
        />
        <Switch
          label="Show constrained squares"
          note="Rings each square that has just one legal move."
          {...bound(settings.showsConstrained)}
        />
        <Switch
          label="Smart legal moves"
          note="Legal moves also heed hidden singles and locked candidates."
          {...rule("smart")}
        />
        <Switch label="Strict" note="Takes only legal moves, and lets no digit be changed." {...rule("strict")} />
        <div class="actions">
          <Action label="Watch backtracking" onClick={() => watch.open(() => import("./watch/view.js"))} />
        </div>
      </Group>
    </>
  );
}

function BesideBoard(): JSX.Element {
  return (
    <>
      {editor.value && <editor.value.Findings />}
      <StepOutline />
      <Legend />
    </>
  );
}

const review = onDemand("The review", () => import("./lessons/review-view.js"));

function AfterWin(): JSX.Element | undefined {
  useEffect(() => void review.load(), []);
  return review.parts.value && <review.parts.value.Summary />;
}

const sharing = onDemand("Sharing", () => import("./share.js"));

function ShareGame(): JSX.Element | undefined {
  useEffect(() => void sharing.load(), []);
  return sharing.parts.value && <sharing.parts.value.ShareLinks puzzle={session.rules.share(session.game)} />;
}

function printOrder(): PrintOrder {
  return { section: { kind: "sudoku", ...settings.generateOptions(settings.forPrint) } };
}

const checker = onDemand("Check an answer", () => import("./answer.js"));

/** An address that names a game opens that in the editor, and any other opens the last draft. */
function openEditor(): void {
  if (["puzzle", "game", "daily"].some((name) => route.peek().query.has(name))) void editThisPuzzle();
  else startDraft();
}

export function Page(): JSX.Element {
  useLateVerdict();
  const PrintSheet = printing.parts.value?.PrintSheet;
  const ExpertHelp = expert.value?.Help;
  return (
    <Frame
      session={session}
      checker={checker}
      Board={Board}
      Panel={Panel}
      Legend={BesideBoard}
      onHint={giveHint}
      editors={{ puzzle: openEditor }}
      onWatch={(link) => watch.open(() => import("./watch/view.js"), link)}
      aside={draft.value ? "Entering a puzzle" : walk.value && "Walk-through"}
      afterWin={<AfterWin />}
      tip={settings.isDigitFirst.value ? "Choose a digit, then its squares." : "Choose a square, then a digit."}
      {...(!draft.value && watch.view)}
      choices={<Choices of={settings.forPlay} />}
      sources={
        <>
          <Action label="Enter your own" onClick={startDraft} />
          <ScanLink />
        </>
      }
      openOptions={<ScanLink />}
      share={<ShareGame />}
      more={<More />}
      settings={<Settings />}
      help={
        <>
          <Action label="New to sudoku? Learn the rules" onClick={() => showLesson("rules")} />
          <p>
            Fill the grid so that each row, column and outlined region has every digit once. Choose a square by tap or
            arrow key, then a digit. <kbd>N</kbd> turns notes on and off, and <kbd>Shift</kbd> with a digit writes one.
            With Digit first, under Settings, a tap or <kbd>Enter</kbd> writes the digit that you hold.
          </p>
          {ExpertHelp ? (
            <ExpertHelp />
          ) : (
            <p>Expert board, in Settings, adds corner marks, colours and choosing many squares.</p>
          )}
          <p>
            A clash has a wavy line, and a square with no legal move has a cross. A constrained square, with just one
            legal move, has a dashed ring. Strict takes only legal moves, and lets no digit be changed.
          </p>
          <p>
            A hint says where to look, then which technique, then the whole step. In it, r4c7 is row 4, column 7: touch
            such a name to light its square. Ringed digits force the step. A solid arrow means "if not this, then that",
            and a dashed one "if this, then not that".
          </p>
          <p>
            A variant's rules stand beside the board, and a digit that breaks one clashes too. With cages, Sums or{" "}
            <kbd>S</kbd> lists the ways to fill the chosen cage, and strikes out those that no longer fit.
          </p>
        </>
      }
    >
      <StudySheet />
      {review.parts.value && <review.parts.value.ReviewSheet />}
      {PrintSheet && (
        <PrintSheet session={session} order={printOrder}>
          <Choices of={settings.forPrint} />
        </PrintSheet>
      )}
    </Frame>
  );
}
