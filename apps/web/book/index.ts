export { type Book, type BookOptions, type Listed, makeBook } from "./book.js";
export { BookError, type Fault } from "./error.js";
export { type FontBytes, loadFonts } from "./font-files.js";
export { type CollectOptions, collect, type Progress } from "./plan/collect.js";
export { LIMITS } from "./plan/limits.js";
export { PAPERS } from "./plan/paper.js";
export { filesOf, type Plan, type PlanDraft, type PlanInput, readPlan, type SectionDraft } from "./plan/plan.js";
export { pickSeed } from "./plan/seeds.js";
