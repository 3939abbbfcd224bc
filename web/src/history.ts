/** A value, with undo and redo. */
export class History<Value> {
  constructor(
    readonly values: Value[],
    public at = 0,
  ) {}

  get current(): Value {
    return this.values[this.at];
  }

  /** What could be redone is lost. */
  push(value: Value): void {
    this.values.splice(++this.at, Infinity, value);
  }

  /** -1 is undo, and 1 is redo. */
  canMove(direction: -1 | 1): boolean {
    return this.at + direction in this.values;
  }

  move(direction: -1 | 1): void {
    if (this.canMove(direction)) this.at += direction;
  }
}
