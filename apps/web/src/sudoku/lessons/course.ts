// The techniques in the order of their ratings, in a chapter for each level of puzzle.
import { PRACTICE_TECHNIQUES, type Technique } from "@puzzlestack/sudoku";
import { h } from "preact";
import { lessonName } from "../../shared/storage/lessons.js";
import type { Course, Lesson } from "../../shared/ui/lesson.js";
import { capitalised } from "../../shared/ui/words.js";

const lessonOn = (technique: Technique): Lesson => ({
  name: lessonName(technique),
  title: capitalised(technique),
  async load() {
    const { TechniqueLesson } = await import("./view.js");
    return (props) => h(TechniqueLesson, { ...props, technique });
  },
});

const from = (first: Technique, end?: Technique): Lesson[] =>
  PRACTICE_TECHNIQUES.slice(PRACTICE_TECHNIQUES.indexOf(first), end && PRACTICE_TECHNIQUES.indexOf(end)).map(lessonOn);

export const SUDOKU_COURSE: Course = {
  title: "Sudoku",
  blurb: "From the rules to chains, one idea at a time.",
  chapters: [
    { title: "First steps", lessons: from("last square", "direct pointing") },
    { title: "Medium puzzles", lessons: from("direct pointing", "direct hidden triple") },
    { title: "Hard puzzles", lessons: from("direct hidden triple", "hidden triple") },
    { title: "Expert puzzles", lessons: from("hidden triple", "VWXYZ-Wing") },
    { title: "Diabolical puzzles", lessons: from("VWXYZ-Wing") },
  ],
};
