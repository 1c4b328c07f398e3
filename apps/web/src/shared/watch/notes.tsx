// What every Watch has for a class: the algorithm's numbered steps, a quiz in their place, and a link to this moment.
import { signal, useSignal } from "@preact/signals";
import type { Stepper } from "@puzzlestack/stack/puzzle";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Link } from "../dialogs/share.js";
import { route } from "../session/route.js";
import { Tool } from "../ui/controls.js";
import { Sheet, show } from "../ui/sheet.js";
import { writeQuery } from "./link.js";
import { isPlaying, type Run } from "./run.js";
import type { Answer, Listing, Tutor } from "./tutor.js";

export const isQuizzing = signal(false);

interface NotesProps<Watched extends Stepper<unknown, unknown>> {
  readonly run: Run<Watched>;
  readonly tutor: Tutor<Watched>;
  /** Tells the steppers of a race apart. */
  nameOf?(stepper: Watched): string;
  /** The parameters of an address that opens this Watch, but for the step. */
  link(): Record<string, string | undefined>;
}

function Steps({ lines, current, name }: Listing & { name: string | undefined }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const [box, line] = [list.current, list.current?.querySelector<HTMLElement>("[aria-current]")];
    if (!box || !line) return;
    const reveal = (): void => {
      const lowest = line.offsetTop + line.offsetHeight - box.clientHeight;
      box.scrollTop = Math.min(line.offsetTop, Math.max(lowest, box.scrollTop));
    };
    reveal();
    // Turning a phone wraps the lines anew.
    addEventListener("resize", reveal);
    return () => removeEventListener("resize", reveal);
  }, [current, lines[0]]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a small screen it scrolls, and keys must reach it
    <ol class="listing" ref={list} aria-label={`The steps of ${name ?? "the algorithm"}`} tabIndex={0}>
      {lines.map((line, at) => (
        <li key={line} aria-current={at + 1 === current ? "step" : undefined}>
          {line}
        </li>
      ))}
    </ol>
  );
}

/** The latest answer. It holds for as long as the run stands where the answer left it. */
interface Marked {
  readonly steppers: unknown;
  readonly position: number;
  readonly text: string;
  /** The wrong answers to the question that stands. */
  readonly wrong: readonly string[];
}

function Quiz<Watched extends Stepper<unknown, unknown>>({ run, tutor, nameOf }: NotesProps<Watched>): JSX.Element {
  const score = useSignal({ right: 0, asked: 0, turn: 0 });
  const latest = useSignal<Marked | undefined>(undefined);
  const { steppers, position } = run;
  const { right, asked, turn } = score.value;
  const running = steppers.filter(({ isDone }) => !isDone);
  const stepper = running.at(turn % running.length);
  const question = stepper && tutor.questionOf(stepper);
  const marked = latest.value?.steppers === steppers && latest.value.position === position ? latest.value : undefined;
  const wrong = marked?.wrong ?? [];
  const mark = ({ label, fault }: Answer, next: number): void => {
    isPlaying.value = false;
    const isFirstTry = wrong.length === 0;
    score.value = {
      right: right + Number(isFirstTry && !fault),
      asked: asked + Number(isFirstTry),
      turn: turn + Number(!fault),
    };
    latest.value = fault
      ? { steppers, position, text: `No. ${fault}`, wrong: [...wrong, label] }
      : { steppers, position: next, text: `Right: ${label}.`, wrong: [] };
    if (!fault) run.goTo(next);
  };
  const name = stepper && steppers.length > 1 && nameOf?.(stepper);
  const none = steppers.some(({ holder }) => holder)
    ? "Nothing more is pushed or popped."
    : "This one keeps no stack or queue, so nothing is pushed or popped.";
  return (
    <section class="quiz" aria-label="Quiz">
      <p>
        {!question ? none : name ? `${name}: what is next?` : "What is pushed or popped next?"}
        {asked > 0 && <span role="img" aria-label={`${right} of ${asked} right`}>{`${right}/${asked}`}</span>}
      </p>
      <div>
        {question?.answers.map((answer, at) => (
          <button
            type="button"
            // By its place, so that the focus stays for the next question.
            key={at}
            class="button"
            data-wrong={wrong.includes(answer.label)}
            onClick={() => mark(answer, question.position)}
          >
            {answer.label}
          </button>
        ))}
      </div>
      <p aria-live="polite" data-wrong={wrong.length > 0}>
        {marked?.text}
      </p>
    </section>
  );
}

function LinkToStep({ link, step }: { link: () => Record<string, string | undefined>; step: number }): JSX.Element {
  const address = `${location.href.split("#")[0]}#/${route.value.kind}?${writeQuery({ ...link(), step })}`;
  return (
    <Link link={address} thing="puzzle">
      {`The link opens this Watch, with its puzzle and algorithm, at step ${step.toLocaleString("en")}.`}
    </Link>
  );
}

function toggleQuiz(): void {
  isPlaying.value = false;
  isQuizzing.value = !isQuizzing.value;
}

export function Notes<Watched extends Stepper<unknown, unknown>>(props: NotesProps<Watched>): JSX.Element {
  const { run, tutor, nameOf, link } = props;
  return (
    <div class="class-notes">
      {isQuizzing.value ? (
        <Quiz {...props} />
      ) : (
        <div class="listings">
          {run.steppers.map((stepper, at) => (
            <Steps key={at} {...tutor.listingOf(stepper)} name={nameOf?.(stepper)} />
          ))}
        </div>
      )}
      <Tool icon="quiz" label="Quiz" isPressed={isQuizzing.value} onClick={toggleQuiz} />
      <Tool icon="link" label="Link" isOff={run.steppers.length === 0} onClick={show("watch-link")} />
      <Sheet name="watch-link" title="Link to this step">
        <LinkToStep link={link} step={run.position} />
      </Sheet>
    </div>
  );
}
