/** A reason not to start that the operator can put right. It is shown without a stack trace. */
export class StartError extends Error {}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

export function errorMessage(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // Connecting to a name with several addresses fails with a code and no message.
  return error.message || (errorCode(error) ?? error.name);
}
