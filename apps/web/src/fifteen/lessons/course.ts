import type { Course } from "../../shared/ui/lesson.js";

const byHand = (): Promise<typeof import("./by-hand.js")> => import("./by-hand.js");

export const FIFTEEN_COURSE: Course = {
  title: "Fifteen",
  blurb: "Solve any board by hand, and see which cannot be solved.",
  chapters: [
    {
      title: "By hand",
      lessons: [
        { name: "fifteen-row", title: "The first row", load: async () => (await byHand()).RowLesson },
        { name: "fifteen-last-rows", title: "The last two rows", load: async () => (await byHand()).LastRowsLesson },
        { name: "fifteen-board", title: "A whole board", load: async () => (await byHand()).BoardLesson },
        {
          name: "fifteen-unsolvable",
          title: "Why half cannot be solved",
          load: async () => (await import("./unsolvable.js")).UnsolvableLesson,
        },
      ],
    },
  ],
};
