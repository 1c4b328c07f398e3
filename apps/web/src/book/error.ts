/** A book that cannot be made as planned. The message begins with the plan's `field`, such as `sections[0].perPage`. */
export class BookError extends Error {
  override readonly name = "BookError";
  readonly field: string;

  constructor(message: string, field: string) {
    super(field ? `${field}: ${message}` : message);
    this.field = field;
  }
}
