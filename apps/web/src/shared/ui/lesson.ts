// What a puzzle and the course know of each other. The lessons themselves are loaded on demand, from learn/.
import { batch, signal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import { lessonName } from "../storage/lessons.js";
import { sheet } from "./sheet.js";

export interface LessonProps {
  readonly name: string;
  /** A button that leads on from the lesson, for the view to show at its end. */
  readonly onward: ComponentChildren;
}

export interface Lesson {
  /** Progress is stored under it, so it never changes. */
  readonly name: string;
  readonly title: string;
  readonly load: () => Promise<ComponentType<LessonProps>>;
}

export interface Course {
  readonly title: string;
  readonly blurb: string;
  readonly chapters: readonly { readonly title: string; readonly lessons: readonly Lesson[] }[];
  /** Places outside Learn that carry the course on. */
  readonly links?: readonly { readonly title: string; readonly address: string }[];
}

/** The name of the lesson in the sheet. */
export const sheetLesson = signal("");

/** Opens a lesson over the page, by its name or its technique. A game and its clock wait behind it. */
export function showLesson(name: string): void {
  batch(() => {
    sheetLesson.value = lessonName(name);
    sheet.value = "lesson";
  });
}
