/** What is wrong with a text or file. It is plain data, since an error loses its place on the way from a worker. */
export interface Fault {
  readonly message: string;
  readonly line?: number | undefined;
  readonly column?: number | undefined;
}

/** One puzzle of a source that holds `count`, with anything that had to be assumed. */
export type Opened<T> =
  | { readonly found: T; readonly count: number; readonly notes: readonly string[]; onOpened?(): void }
  | { readonly fault: Fault; readonly count?: number };

export const faultOf = ({ message, line, column }: Fault): { fault: Fault } => ({ fault: { message, line, column } });
