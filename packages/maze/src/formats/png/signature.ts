const startsWith = (bytes: Uint8Array, signature: number[]): boolean =>
  signature.every((byte, at) => bytes[at] === byte);

export const isPng = (bytes: Uint8Array): boolean => startsWith(bytes, [137, 80, 78, 71, 13, 10, 26, 10]);
export const isJpeg = (bytes: Uint8Array): boolean => startsWith(bytes, [255, 216, 255]);
