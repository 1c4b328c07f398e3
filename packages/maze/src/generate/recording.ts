import { MazeError } from "../model/error.js";
import { type CarvingAction, MazeBuilder } from "./builder.js";

/** What a change does. Each is kept as three numbers: one of these, a cell, and a side or a place. */
export const [ROOT, OPEN, HOLD, RELEASE] = [0, 1, 2, 3];

const MOST_STEPS = 2_000_000;

/** A builder that keeps every change, so that they can be played in both directions. */
export class Recording extends MazeBuilder {
  override readonly isWatched: boolean = true;
  readonly changes: number[] = [];
  readonly actions: CarvingAction[] = [];
  /** The cell of each step. */
  readonly stops: number[] = [];
  /** Where each step's changes begin, and lastly where they all end. */
  readonly bounds: number[] = [0];
  joinsFrom: number | undefined;

  override beginJoining(): void {
    this.joinsFrom = this.actions.length;
  }

  override root(cell: number): void {
    this.changes.push(ROOT, cell, 0);
    super.root(cell);
  }

  override open(cell: number, side: number): number {
    this.changes.push(OPEN, cell, side);
    return super.open(cell, side);
  }

  override hold(cell: number): void {
    this.changes.push(HOLD, cell, 0);
    super.hold(cell);
  }

  override release(place: number = this.held.length - 1): number {
    this.changes.push(RELEASE, this.held[place], place);
    return super.release(place);
  }

  override step(action: CarvingAction, cell: number): void {
    if (this.actions.push(action) > MOST_STEPS) {
      const limit = `${MOST_STEPS.toLocaleString("en")} steps`;
      throw new MazeError(
        "too-large",
        `making this maze takes over ${limit}, too many to watch. Choose a smaller one.`,
      );
    }
    this.stops.push(cell);
    this.bounds.push(this.changes.length);
    super.step(action, cell);
  }
}
