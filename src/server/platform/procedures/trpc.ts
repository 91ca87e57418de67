import { initTRPC, TRPCError, type TRPC_ERROR_CODE_KEY } from "@trpc/server";
import { ZodError } from "zod";
import type { Visitor } from "../actor";
import { SECOND } from "../clock";
import { AppError, isAppError, type ErrorKind } from "../errors";
import { recordCall } from "../monitoring/calls";
import { fullDiskError } from "../monitoring/disk-space";
import type { Platform } from "../platform";
import { onlyOnce } from "./saved-replies";

export type Context = {
  platform: Platform;
  visitor: Visitor;
  /** The same for each sending of one change. */
  idempotencyKey?: string | null;
};

const CODES: Record<ErrorKind, TRPC_ERROR_CODE_KEY> = {
  invalid: "BAD_REQUEST",
  signedOut: "UNAUTHORIZED",
  forbidden: "FORBIDDEN",
  needsPlan: "PAYMENT_REQUIRED",
  notFound: "NOT_FOUND",
  conflict: "CONFLICT",
  tooFast: "TOO_MANY_REQUESTS",
  unavailable: "SERVICE_UNAVAILABLE",
};

/** Turns our one coded error into tRPC's. Anything else is left to be logged and masked. */
export function toApiError(error: unknown): TRPCError | null {
  return isAppError(error)
    ? new TRPCError({ code: CODES[error.kind], message: error.message, cause: error })
    : null;
}

/** The same, for any failure: a full disk is the one fault of ours that is worth naming. */
export async function explain(platform: Platform, error: unknown): Promise<TRPCError | null> {
  return toApiError(isAppError(error) ? error : await fullDiskError(platform, error));
}

/** Middleware has returned before a stream can fail, so a stream's errors are mapped here. */
export async function* withApiErrors<T>(stream: AsyncGenerator<T>): AsyncGenerator<T> {
  try {
    yield* stream;
  } catch (error) {
    throw toApiError(error) ?? error;
  }
}

function messageFor(error: TRPCError): string {
  if (error.cause instanceof ZodError) {
    return [...new Set(error.cause.issues.map(({ message }) => message))].join(" ");
  }
  return error.code === "INTERNAL_SERVER_ERROR"
    ? "Something went wrong on our side. Please try again."
    : error.message;
}

/** What is wrong with which input, so that a form can say it by the field. */
function issuesOf({ cause }: TRPCError): { path: string[]; message: string }[] | undefined {
  if (cause instanceof ZodError) {
    return cause.issues.map(({ path, message }) => ({ path: path.map(String), message }));
  }
  return isAppError(cause) && cause.field
    ? [{ path: [cause.field], message: cause.message }]
    : undefined;
}

const t = initTRPC.context<Context>().create({
  isDev: false,
  errorFormatter: ({ shape, error }) => ({
    ...shape,
    message: messageFor(error),
    data: { ...shape.data, issues: issuesOf(error) },
  }),
  sse: {
    ping: { enabled: true, intervalMs: 4 * SECOND },
    client: { reconnectAfterInactivityMs: 10 * SECOND },
  },
});

export const { router, createCallerFactory } = t;

const recordedProcedure = t.procedure.use(async ({ ctx, path, next }) => {
  const startedAt = performance.now();
  const result = await next();
  let error = result.ok ? null : result.error;
  if (error?.code === "INTERNAL_SERVER_ERROR" || isAppError(error?.cause)) {
    error = (await explain(ctx.platform, error?.cause)) ?? error;
  }
  recordCall(ctx.platform, ctx.visitor, { path, outcome: error?.code ?? "OK", startedAt });
  if (error) throw error;
  return result;
});

/** A change that is sent again, after a double click or a lost reply, gets the first reply. */
export const publicProcedure = recordedProcedure.use(async ({ ctx, type, path, next }) => {
  const { platform, visitor, idempotencyKey } = ctx;
  if (type !== "mutation" || !idempotencyKey) return next();
  const key = JSON.stringify([idempotencyKey, path, visitor.actor?.id]);
  const data = await onlyOnce(platform, key, async () => {
    const result = await next();
    if (!result.ok) throw result.error;
    return result.data;
  });
  // tRPC's types let only `next` make a result.
  return { ok: true, data } as Awaited<ReturnType<typeof next<object>>>;
});

/** For anyone with a session, guests too. */
export const personProcedure = publicProcedure.use(({ ctx, next }) => {
  const { actor } = ctx.visitor;
  if (!actor) throw new AppError("signedOut", "Please sign in first.");
  return next({ ctx: { actor } });
});

export const teacherProcedure = personProcedure.use(({ ctx, next }) => {
  if (!ctx.actor.isTeacher) throw new AppError("forbidden", "Only teachers can do that.");
  return next();
});

/** A guest may teach a demo class, but may publish nothing. */
export const publisherProcedure = teacherProcedure.use(({ ctx, next }) => {
  if (ctx.actor.isGuest) throw new AppError("forbidden", "To publish, please sign up first.");
  return next();
});

export const operatorProcedure = personProcedure.use(({ ctx, next }) => {
  if (!ctx.actor.isOperator) {
    throw new AppError(
      "forbidden",
      "Only an operator can do that, within 12 hours of typing her authenticator's code.",
    );
  }
  return next();
});
