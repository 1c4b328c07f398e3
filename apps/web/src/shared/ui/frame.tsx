// What every puzzle's page has: the status line, the stage, the message, the toolbar and the sheets.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { type SheetParts, Sheets } from "../dialogs/dialogs.js";
import { embed } from "../session/address.js";
import { route } from "../session/route.js";
import type { Playable } from "../session/rules.js";
import type { Session } from "../session/session.js";
import { newGame } from "../session/starting.js";
import { type Openers, useSession } from "../session/use-session.js";
import { countsMoves, NAMES } from "../storage/kinds.js";
import { storageFault } from "../storage/outbox.js";
import { storageRevision } from "../storage/storage.js";
import type { View } from "../watch/watch.js";
import { IconButton, Tool } from "./controls.js";
import { Icon } from "./icon.js";
import { MessageArea } from "./message-area.js";
import { type OnDemand, onDemand } from "./on-demand.js";
import { show } from "./sheet.js";
import { explainFault } from "./storage-notices.js";
import { clock, plural } from "./words.js";

/** Stands for as long as anything is not saved. */
function SaveMark(): JSX.Element | null {
  return storageFault.value ? (
    <button type="button" class="save-mark" onClick={explainFault}>
      Not saved
    </button>
  ) : null;
}

interface FrameProps<G extends Playable> extends SheetParts, Openers {
  readonly session: Session<G>;
  /** These need a game, and are drawn once there is one. */
  readonly Board: () => JSX.Element;
  readonly Panel: () => JSX.Element;
  /** What stands beside the board for the whole game, such as its rules. */
  readonly Legend?: () => JSX.Element | null;
  readonly onHint: () => void;
  /** Shown when there is nothing else to say. */
  readonly tip: string;
  /** What the puzzle adds to the message of a win. */
  readonly afterWin?: ComponentChildren;
  /** A title for what the board shows in place of the game, which the toolbar would then change unseen. */
  readonly aside?: string;
  readonly children?: ComponentChildren;
}

interface CheckerProps {
  /** The puzzle's view for Check an answer. */
  readonly checker: OnDemand<{ readonly view: View }>;
}

function Title<G extends Playable>({ session, aside }: Pick<FrameProps<G>, "session" | "aside">): JSX.Element {
  // A title can be amended and saved between moves.
  void storageRevision.value;
  return <span>{aside ?? (session.hasGame ? session.record.title : "Choose a game")}</span>;
}

function Timer<G extends Playable>({ session }: { session: Session<G> }): JSX.Element {
  const text = useSignal("");
  const update = (): void => {
    text.value = clock(session.record.stopwatch.elapsed);
  };
  useEffect(() => {
    update();
    const timer = setInterval(update, 200);
    return () => clearInterval(timer);
  }, [session.revision.value]);
  return (
    <span role="timer" aria-label="Time">
      {text}
    </span>
  );
}

function Paused({ onResume }: { onResume: () => void }): JSX.Element {
  return (
    <div class="paused">
      <p>Paused. The clock has stopped.</p>
      <button type="button" class="button primary" onClick={onResume}>
        Resume
      </button>
    </div>
  );
}

const result = onDemand("Sharing", () => import("../daily/result.js"));

function DailyResult<G extends Playable>({ session }: { session: Session<G> }): JSX.Element | undefined {
  const { daily } = session.record;
  useEffect(() => void (daily && result.load()), [daily?.day]);
  return daily && result.parts.value && <result.parts.value.AfterDaily kind={session.rules.kind} daily={daily} />;
}

export function Frame<G extends Playable>({ checker, ...props }: FrameProps<G> & CheckerProps): JSX.Element {
  const { session, editors } = props;
  const openCheck = async (): Promise<void> => {
    if (!(await checker.load())) return;
    session.setPaused(false);
    session.isChecking.value = true;
  };
  /** Whatever else an address opens takes its place. */
  const closeCheck = (): void => {
    session.isChecking.value = undefined;
  };
  useLayoutEffect(closeCheck, [route.value.query]);
  // The Open sheet may ask for the view too.
  useEffect(() => void (session.isChecking.value && checker.load()), [session.isChecking.value]);
  const view = session.isChecking.value && checker.parts.value?.view;
  return <Layout {...props} {...view} editors={{ ...editors, answer: openCheck }} onCheck={openCheck} />;
}

function Layout<G extends Playable>({
  session,
  Board,
  Panel,
  Legend,
  onHint,
  onWatch,
  editors,
  tip,
  afterWin,
  aside,
  children,
  ...parts
}: FrameProps<G> & { onCheck: () => void }): JSX.Element {
  const game = session.hasGame ? session.game : undefined;
  const hasGameOnShow = game !== undefined && !aside;
  const isPaused = hasGameOnShow && session.isPaused;
  const isPlaying = hasGameOnShow && !isPaused;
  const { undo, redo } = useSession(session, isPlaying, onHint, { onWatch, editors });
  const toolbar = useRef<HTMLFieldSetElement>(null);
  const isChecking = session.isChecking.value;
  // Done goes with the view that it closes, so More takes over its focus.
  useEffect(
    () => isChecking && (() => toolbar.current?.querySelector<HTMLElement>(":scope > :last-child")?.focus()),
    [isChecking],
  );
  const refusals = session.messages.refusals.value;
  return (
    <main class={`frame ${session.rules.kind}`}>
      <h1 class="unseen">{NAMES[session.rules.kind]}</h1>
      <div class="status">
        {embed ? (
          <p class="chip">
            <span>{game && !route.value.query.has("puzzle") ? session.record.title : NAMES[session.rules.kind]}</span>
          </p>
        ) : (
          <>
            <button type="button" class="chip" aria-haspopup="dialog" title="Choose a game" onClick={show("choose")}>
              <Title session={session} aside={aside} />
              <Icon name="down" />
            </button>
            <SaveMark />
          </>
        )}
        {hasGameOnShow && (
          <>
            {countsMoves(session.rules.kind) && <span class="moves">{plural(game.moveCount, "move")}</span>}
            <Timer session={session} />
            <IconButton
              icon={isPaused ? "play" : "pause"}
              label={isPaused ? "Resume game" : "Pause game"}
              isOff={game.isWon}
              onClick={() => session.setPaused(!isPaused)}
            />
          </>
        )}
      </div>
      <div
        class="stage"
        data-shake={session.messages.current.value?.tone === "refusal" ? refusals % 2 : undefined}
        data-won={game?.isWon && !aside}
      >
        {isPaused ? <Paused onResume={() => session.setPaused(false)} /> : game && <Board />}
      </div>
      <MessageArea
        session={session}
        tip={isPaused || (embed && !game) ? "" : tip}
        afterWin={
          !embed && (
            <>
              {afterWin}
              <DailyResult session={session} />
            </>
          )
        }
      >
        {game && !isPaused && Legend && <Legend />}
      </MessageArea>
      <div class="panel">{game && !isPaused && <Panel />}</div>
      <fieldset class="toolbar" aria-label="Game" ref={toolbar}>
        {!embed?.isFixed && <Tool icon="new" label="New game" onClick={() => newGame(session)} />}
        <Tool icon="undo" label="Undo" isOff={!isPlaying || !game.canUndo} onClick={undo} />
        <Tool icon="redo" label="Redo" isOff={!isPlaying || !game.canRedo} onClick={redo} />
        <Tool icon="hint" label="Hint" isOff={!isPlaying || game.isWon} onClick={onHint} />
        {embed ? (
          <Tool
            icon="restart"
            label="Start over"
            isOff={!isPlaying || !game.canUndo}
            onClick={() => session.startOver()}
          />
        ) : (
          <Tool icon="more" label="More" isOff={!isPlaying} onClick={show("more")} />
        )}
      </fieldset>
      {!embed && <Sheets session={session} {...parts} />}
      {children}
    </main>
  );
}
