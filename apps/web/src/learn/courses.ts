import { FIFTEEN_COURSE } from "../fifteen/lessons/course.js";
import { SEARCH_COURSE } from "../maze/lessons/course.js";
import { isDone } from "../shared/storage/lessons.js";
import type { Course, Lesson } from "../shared/ui/lesson.js";
import { SUDOKU_COURSE } from "../sudoku/lessons/course.js";

export const COURSES: readonly Course[] = [SUDOKU_COURSE, FIFTEEN_COURSE, SEARCH_COURSE];

export const lessonsOf = ({ chapters }: Course): Lesson[] => chapters.flatMap(({ lessons }) => lessons);

/** The first lesson that is not done. */
export const nextIn = (course: Course): Lesson | undefined => lessonsOf(course).find(({ name }) => !isDone(name));

export interface PlacedLesson {
  readonly course: Course;
  readonly lesson: Lesson;
  readonly following: Lesson | undefined;
}

export function findLesson(name: string): PlacedLesson | undefined {
  for (const course of COURSES) {
    const lessons = lessonsOf(course);
    const at = lessons.findIndex((lesson) => lesson.name === name);
    if (at >= 0) return { course, lesson: lessons[at], following: lessons[at + 1] };
  }
  return undefined;
}
