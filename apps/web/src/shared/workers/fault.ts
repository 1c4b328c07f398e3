/** What is wrong with a text or file. It is plain data, since an error loses its place on the way from a worker. */
export interface Fault {
  readonly message: string;
  readonly line?: number | undefined;
  readonly column?: number | undefined;
}

/** One puzzle of a source that holds `count`, with anything that had to be assumed. */
export type Opened<T> =
  | {
      readonly found: T;
      readonly count: number;
      readonly notes: readonly string[];
      /** The buttons of the notice that it opened. */
      readonly actions?: Record<string, () => void>;
      onOpened?(): void;
    }
  | {
      readonly fault: Fault;
      readonly count?: number;
      /** What else can be done with it, as buttons below the fault. */
      readonly actions?: Record<string, () => void>;
      /** Shows the fault somewhere other than in the Open sheet. */
      onRefused?(): void;
    };

export const faultOf = ({ message, line, column }: Fault): { fault: Fault } => ({ fault: { message, line, column } });
