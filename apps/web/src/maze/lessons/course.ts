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
};
