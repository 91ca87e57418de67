import pino, { type DestinationStream, type Logger } from "pino";
import type { Settings } from "../settings";
import { createScrubber, HIDDEN, type Scrubber } from "./log-scrubber";

const SECRET_FIELDS = ["authorization", "cookie", "password", "secret", "seed", "ticket", "token"];
const DEEPEST_CAUSE = 4;

type LoggedError = {
  type: string;
  message: string;
  code?: string;
  requestId?: string;
  stack?: string;
  cause?: LoggedError;
};

/** One JSON object a line, on standard output unless a destination is given. */
export function createLog(settings: Settings, destination?: DestinationStream): Logger {
  const scrub = createScrubber(settings);
  return pino(
    {
      level: settings.logLevel,
      serializers: { err: (error: unknown) => describeError(error, scrub), msg: scrub },
      redact: {
        // An error's own `code`, such as ECONNREFUSED, is one level down and stays.
        paths: ["code", ...SECRET_FIELDS.flatMap((field) => [field, `*.${field}`])],
        censor: HIDDEN,
      },
    },
    destination,
  );
}

/**
 * Names the fields that it keeps, because libraries hang anything on an error: the connection with
 * its password, a request's headers, the row that broke a constraint.
 */
function describeError(error: unknown, scrub: Scrubber, depth = 0): LoggedError {
  if (!(error instanceof Error)) return { type: typeof error, message: scrub(String(error)) };
  const { code, requestId } = error as { code?: unknown; requestId?: unknown };
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  const hasCause = cause instanceof Error && depth < DEEPEST_CAUSE;
  return {
    type: error.name === "Error" ? error.constructor.name : error.name,
    message: scrub(error.message),
    code: typeof code === "string" ? code : undefined,
    requestId: typeof requestId === "string" ? requestId : undefined,
    stack: scrub(framesOf(error)),
    cause: hasCause ? describeError(cause, scrub, depth + 1) : undefined,
  };
}

/** A stack begins with the whole message, so only its frames are kept. */
function framesOf({ stack = "" }: Error): string {
  const frames = stack.split("\n").filter((line) => line.startsWith("    at "));
  return frames.map((frame) => frame.trim()).join("\n");
}

/** Next prints a failed page's error with `console.error`, whole, and has no setting for that. */
export function logConsoleErrors(log: Logger, target: Pick<Console, "error"> = console): void {
  const print = target.error.bind(target);
  target.error = (...parts: unknown[]): void => {
    const err = parts.find((part) => part instanceof Error);
    if (err) log.error({ err }, "An error was not handled");
    else print(...parts);
  };
}
