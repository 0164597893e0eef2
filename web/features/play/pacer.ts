/** Play's clock, in ticks. It says which moment the next frame is to show, and how far the engine must go for that. */

/** After a longer stall the fight goes on from where it was, and does not leap. */
const LONGEST_STALL_SECONDS = 0.1;
/** How far presses may push the engine ahead of the clock. Without a bound, drumming on a key would speed time up. */
const MOST_BORROWED_SECONDS = 0.05;

export class Pacer {
  readonly tickRate: number;
  /** Not always whole. */
  now: number;
  /** The tick that the engine has been asked to reach. */
  reached: number;

  constructor(tickRate: number, tick: number) {
    this.tickRate = tickRate;
    this.now = this.reached = tick;
  }

  pass(seconds: number): void {
    const stall = LONGEST_STALL_SECONDS * this.tickRate;
    this.now = Math.min(this.now + Math.min(seconds * this.tickRate, stall), this.reached + stall);
  }

  /** Those that the picture of `now` needs. A press borrows one from the future, so that it shows at once. */
  ticksDue(isPressed: boolean): number {
    const due = Math.ceil(this.now) - this.reached;
    return Math.max(due, isPressed && -due < MOST_BORROWED_SECONDS * this.tickRate ? 1 : 0);
  }
}
