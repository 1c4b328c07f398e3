const SIGNATURE = [137, 80, 78, 71, 13, 10, 26, 10];

/** Whether a file's bytes are a PNG, for `parsePng`, and not text, for `parse`. */
export const isPng = (bytes: Uint8Array): boolean => SIGNATURE.every((byte, at) => bytes[at] === byte);
