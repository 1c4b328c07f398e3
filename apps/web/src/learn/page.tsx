import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { route, useKnownParameters } from "../shared/session/route.js";
import { isDone, lessonName } from "../shared/storage/lessons.js";
import { Icon } from "../shared/ui/icon.js";
import type { Course, Lesson } from "../shared/ui/lesson.js";
import { dismiss, Notices, notify } from "../shared/ui/notices.js";
import { COURSES, findLesson, lessonsOf, nextIn } from "./courses.js";
import { addressOf, DoneMark, LessonPage } from "./lesson.js";

/** The lesson that was last on view. The list comes back at its place. */
let visited: Lesson | undefined;

const countDone = (lessons: readonly Lesson[]): number => lessons.filter(({ name }) => isDone(name)).length;

function LessonList({ lessons, next }: { lessons: readonly Lesson[]; next: Lesson | undefined }): JSX.Element {
  return (
    <ol>
      {lessons.map((lesson) => (
        <li key={lesson.name}>
          <a href={addressOf(lesson)} aria-current={lesson === next ? "step" : undefined}>
            <DoneMark lesson={lesson} />
            {lesson.title}
          </a>
        </li>
      ))}
    </ol>
  );
}

function CourseCard({ course }: { course: Course }): JSX.Element {
  const [lessons, next] = [lessonsOf(course), nextIn(course)];
  const done = countDone(lessons);
  return (
    <section class="course" aria-label={course.title}>
      <h2>{course.title}</h2>
      <p>{course.blurb}</p>
      <div class="course-progress">
        <progress aria-label="Lessons done" value={done} max={lessons.length} />
        {next ? `${done} of ${lessons.length}` : "All done"}
      </div>
      {next && (
        <a class="button primary" href={addressOf(next)}>
          {done === 0 ? "Start" : "Next"}: {next.title}
        </a>
      )}
      {course.chapters.length === 1 ? (
        <LessonList lessons={lessons} next={next} />
      ) : (
        course.chapters.map((chapter) => (
          <details key={chapter.title} open={chapter.lessons.some((lesson) => lesson === next || lesson === visited)}>
            <summary>
              {chapter.title}
              <small>
                {countDone(chapter.lessons)} of {chapter.lessons.length}
              </small>
              <Icon name="down" />
            </summary>
            <LessonList lessons={chapter.lessons} next={next} />
          </details>
        ))
      )}
      {course.links?.map(({ title, address }) => (
        <a key={address} class="course-link" href={address}>
          {title}
          <Icon name="right" />
        </a>
      ))}
    </section>
  );
}

export function Page(): JSX.Element {
  const { query } = route.value;
  const name = query.get("lesson");
  const placed = findLesson(lessonName(name ?? ""));
  useKnownParameters("learn", "lesson");
  useEffect(() => {
    if (name !== null && !placed) notify("opening", `There is no lesson called "${name.slice(0, 40)}".`);
    return () => dismiss("opening");
  }, [query]);
  useLayoutEffect(() => {
    if (placed) visited = placed.lesson;
    else if (visited) document.querySelector<HTMLElement>(`li [href="${addressOf(visited)}"]`)?.focus();
  }, [placed?.lesson]);
  if (placed) return <LessonPage key={placed.lesson.name} {...placed} />;
  return (
    <main class="learn">
      <h1>Learn</h1>
      <Notices />
      <div class="courses">
        {COURSES.map((course) => (
          <CourseCard key={course.title} course={course} />
        ))}
      </div>
    </main>
  );
}
