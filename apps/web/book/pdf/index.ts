export { FONT_FILES, type FontBytes, loadFonts } from "../font-files.js";
export { type Fonts, openFonts } from "./fonts.js";
export { pageToSvg } from "./svg.js";
export { type WriteOptions, writePdf } from "./write.js";
