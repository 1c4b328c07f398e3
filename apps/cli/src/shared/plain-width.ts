/** Stands in for string-width, whose Unicode tables take longer to load than a small job. Our help is all ASCII. */
export default (text: string): number => text.length;
