// A lesson, as a page of the course or in a sheet over a game.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isDone } from "../shared/storage/lessons.js";
import { Icon } from "../shared/ui/icon.js";
import { type Lesson, type LessonProps, sheetLesson } from "../shared/ui/lesson.js";
import { Notices } from "../shared/ui/notices.js";
import { Action, Sheet } from "../shared/ui/sheet.js";
import { findLesson, type PlacedLesson } from "./courses.js";

export const addressOf = ({ name }: Lesson): string => `#/learn?lesson=${name}`;

export function DoneMark({ lesson }: { lesson: Lesson }): JSX.Element {
  return isDone(lesson.name) ? (
    <span class="done-mark" role="img" aria-label="done">
      <Icon name="check" />
    </span>
  ) : (
    <span class="done-mark" />
  );
}

function Body({ lesson, onward }: { lesson: Lesson; onward: ComponentChildren }): JSX.Element {
  const loaded = useSignal<ComponentType<LessonProps> | "failed" | undefined>(undefined);
  useEffect(() => {
    void lesson
      .load()
      .catch(() => "failed" as const)
      .then((view) => {
        loaded.value = view;
      });
  }, []);
  const View = loaded.value;
  return (
    <div class="lesson-body">
      {View === "failed" ? (
        <p class="fault" role="alert">
          This lesson could not be loaded. Check the connection, and reload the page.
        </p>
      ) : (
        View && <View name={lesson.name} onward={onward} />
      )}
    </div>
  );
}

export function LessonPage({ lesson, following }: PlacedLesson): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  // The link that led here is gone, and the focus with it.
  useLayoutEffect(() => heading.current?.focus(), []);
  const onward = (
    <a class="button primary" href={following ? addressOf(following) : "#/learn"}>
      {following ? "Next lesson" : "All lessons"}
    </a>
  );
  return (
    <main class="lesson">
      <div class="lesson-head">
        <a class="icon-button" href="#/learn" aria-label="All lessons" title="All lessons">
          <Icon name="left" />
        </a>
        <h1 ref={heading} tabIndex={-1}>
          {lesson.title}
        </h1>
        <DoneMark lesson={lesson} />
        {following && (
          <a class="lesson-skip" href={addressOf(following)} title={following.title}>
            {isDone(lesson.name) ? "Next" : "Skip"}
            <Icon name="right" />
          </a>
        )}
      </div>
      <Notices />
      <Body lesson={lesson} onward={onward} />
    </main>
  );
}

export function LessonSheet(): JSX.Element {
  const lesson = findLesson(sheetLesson.value)?.lesson;
  return (
    <Sheet name="lesson" title={lesson?.title ?? "Learn"}>
      {lesson ? (
        <Body
          key={lesson.name}
          lesson={lesson}
          onward={<Action label="Back to the game" isPrimary onClick={() => {}} />}
        />
      ) : (
        <p>There is no lesson on this yet.</p>
      )}
    </Sheet>
  );
}
