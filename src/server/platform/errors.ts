export type ErrorKind =
  | "invalid"
  | "signedOut"
  | "forbidden"
  | "needsPlan"
  | "notFound"
  | "conflict"
  | "tooFast"
  | "unavailable";

/** A failure whose message is written for the person who asked. Any other error is masked. */
export class AppError extends Error {
  override readonly name = "AppError";
  /** The input that it is about, if it is about one. A form shows it by that field. */
  readonly field: string | undefined;

  constructor(
    readonly kind: ErrorKind,
    message: string,
    options?: ErrorOptions & { field?: string },
  ) {
    super(message, options);
    this.field = options?.field;
  }
}

/** By name, because Next loads this module once for each of its bundles. */
export function isAppError(error: unknown): error is AppError {
  return error instanceof Error && error.name === "AppError";
}

/** What the caller may not see is reported in the same way as what does not exist. */
export function found<T>(value: T | null | undefined, thing: string): T {
  if (value === null || value === undefined) {
    throw new AppError("notFound", `We couldn't find that ${thing}.`);
  }
  return value;
}
