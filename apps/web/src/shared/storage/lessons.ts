// The lessons that are done. Each is a record of its own that never changes, so tabs and imports merge by adding up.
import { askToPersist } from "./persistence.js";
import { read, storageRevision, write } from "./storage.js";

/** A lesson's name in addresses and in storage: its title or technique, in lower case with hyphens. */
export const lessonName = (title: string): string => title.toLowerCase().replaceAll(" ", "-");

/** A component that calls this is drawn again when a lesson is done. */
export function isDone(lesson: string): boolean {
  void storageRevision.value;
  return read(`lesson.${lesson}`) !== undefined;
}

export function markDone(lesson: string): void {
  if (read(`lesson.${lesson}`) !== undefined) return;
  write(`lesson.${lesson}`, JSON.stringify({ version: 1, lesson }));
  askToPersist();
}
