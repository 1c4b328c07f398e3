export const plural = (amount: number, noun: string): string =>
  `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const sayList = (items: readonly string[]): string => new Intl.ListFormat("en-GB").format(items);
export const sayPlace = ({ row, column }: { row: number; column: number }): string =>
  `row ${row + 1}, column ${column + 1}`;
export const sayUnknown = (parameter: string): string =>
  `The address has "${parameter.slice(0, 40)}", which is not understood.`;

/** Milliseconds as 4:05 or 1:04:05. */
export function clock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const two = (part: number): string => String(part % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(seconds)}`;
}
