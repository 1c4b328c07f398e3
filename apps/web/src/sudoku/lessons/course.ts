// The techniques in the order of their ratings, in a chapter for each level of puzzle.
import { PRACTICE_TECHNIQUES, type Technique } from "@puzzlestack/sudoku";
import { h } from "preact";
import { lessonName } from "../../shared/storage/lessons.js";
import type { Course, Lesson } from "../../shared/ui/lesson.js";
import { capitalised } from "../../shared/ui/words.js";

const basics = (): Promise<typeof import("./basics-view.js")> => import("./basics-view.js");
const RULES: Lesson = { name: "rules", title: "The rules", load: async () => (await basics()).RulesLesson };
const CANDIDATES: Lesson = {
  name: "candidates",
  title: "Candidates",
  load: async () => (await basics()).CandidatesLesson,
};

const lessonOn = (technique: Technique): Lesson => ({
  name: lessonName(technique),
  title: capitalised(technique),
  async load() {
    const { TechniqueLesson } = await import("./technique-view.js");
    return ({ onward }) => h(TechniqueLesson, { onward, technique });
  },
});

const from = (first: Technique, end?: Technique): Lesson[] =>
  PRACTICE_TECHNIQUES.slice(PRACTICE_TECHNIQUES.indexOf(first), end && PRACTICE_TECHNIQUES.indexOf(end)).map(lessonOn);

export const SUDOKU_COURSE: Course = {
  title: "Sudoku",
  blurb: "From the rules to chains.",
  chapters: [
    { title: "First steps", lessons: [RULES, ...from("last square", "direct pointing")] },
    { title: "Medium puzzles", lessons: [CANDIDATES, ...from("direct pointing", "direct hidden triple")] },
    { title: "Hard puzzles", lessons: from("direct hidden triple", "hidden triple") },
    { title: "Expert puzzles", lessons: from("hidden triple", "VWXYZ-Wing") },
    { title: "Diabolical puzzles", lessons: from("VWXYZ-Wing") },
  ],
};
