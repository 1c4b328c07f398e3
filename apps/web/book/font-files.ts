/** Where the book's fonts lie in the built site. The CLI reads them from its copy of the site. */
export const FONT_FILES = { regular: "fonts/Inter_400Regular.ttf", bold: "fonts/Inter_700Bold.ttf" } as const;

export type Weight = keyof typeof FONT_FILES;
export type FontBytes = Readonly<Record<Weight, Uint8Array>>;

/** Both fonts, through a function that reads a file of the site. */
export async function loadFonts(read: (path: string) => Promise<Uint8Array>): Promise<FontBytes> {
  const [regular, bold] = await Promise.all([read(FONT_FILES.regular), read(FONT_FILES.bold)]);
  return { regular, bold };
}
