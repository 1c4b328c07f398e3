// Takes the place of the page's storage.ts, which needs a browser.
export const texts = new Map<string, string | undefined>();

export const read = (key: string): string | undefined => texts.get(key);
export const write = (key: string, text: string | undefined): void => void texts.set(key, text);
export const remove = (key: string): void => void texts.delete(key);
export const keysUnder = (start: string): string[] => [...texts.keys()].filter((key) => key.startsWith(start));
