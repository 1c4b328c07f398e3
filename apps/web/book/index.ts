// The book engine's one entry. Its modules have no side effects, so a bundle takes only what it names.
export { CATALOGUES, LANGUAGE_NAMES, LANGUAGES, type Language } from "../languages/index.js";
export { type ArtworkOptions, artworkFiles, artworkMaker, type Run } from "./artwork/artwork.js";
export type { Side, Subject } from "./artwork/drawings.js";
export { type ArtworkFormat, type Painter, svgOf } from "./artwork/formats.js";
export { type Book, type BookOptions, checkBook, type Listed, makeBook, sampleCover, samplePages } from "./book.js";
export type { Paper } from "./contents.js";
export { DESIGN_NAMES, DESIGNS, type DesignName, type FontFile, fontFiles } from "./designs.js";
export { BookError, type Fault } from "./error.js";
export { checkRoom } from "./layout/room.js";
export type { Pages } from "./page.js";
export { type FontLoader, type Fonts, fontLoader, fontsOf, openFont } from "./pdf/fonts.js";
export { pageToSvg } from "./pdf/svg.js";
export { pickSeed } from "./plan/collect.js";
export { LIMITS } from "./plan/limits.js";
export { PAPERS } from "./plan/paper.js";
export { type Plan, type PlanDraft, readJson, readPlan, type SectionDraft } from "./plan/plan.js";
