import type { Course } from "../../shared/ui/lesson.js";

export const SEARCH_COURSE: Course = {
  title: "Search",
  blurb: "How a program finds its way, and how a person does.",
  chapters: [
    {
      title: "Stacks and queues",
      lessons: [
        {
          name: "stack-or-queue",
          title: "Why a walker needs a stack",
          load: async () => (await import("./stack-or-queue.js")).StackOrQueueLesson,
        },
      ],
    },
  ],
  // Each takes a new game, since Watch gives away the one under way.
  links: [
    { title: "Watch a search through a maze", address: "#/maze?new&watch" },
    { title: "Watch A* slide the tiles", address: "#/fifteen?new&watch=astar" },
    { title: "Watch backtracking fill a grid", address: "#/sudoku?new&watch" },
  ],
};
