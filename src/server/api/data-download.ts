import { getTRPCErrorFromUnknown, getTRPCErrorShape } from "@trpc/server";
import { exportData } from "@/server/people/privacy/export-data";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { toApiError } from "@/server/platform/procedures/trpc";
import { createContext } from "./context";
import { logFailure, refusalIfForged } from "./http";
import { appPlatform } from "./platform";
import { appRouter } from "./root";

/** Not a procedure, whose answer would have to fit in memory. It is refused as one would be. */
export async function handleDataDownload(
  request: Request,
  platform: Platform = appPlatform(),
): Promise<Response> {
  const forged = refusalIfForged(platform, request);
  if (forged) return forged;
  try {
    const { actor } = (await createContext(platform, request.headers)).visitor;
    if (!actor) throw new AppError("signedOut", "Please sign in first.");
    const { name, pieces } = await exportData(platform, actor);
    const headers = {
      "content-type": "application/json",
      "content-disposition": `attachment; filename="${name}"`,
      "cache-control": "no-store",
    };
    return new Response(streamOf(pieces), { headers });
  } catch (cause) {
    return refusal(platform, cause);
  }
}

/** A piece is made only when the connection has room for it. */
function streamOf(pieces: AsyncGenerator<string>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(stream) {
      const { done, value } = await pieces.next();
      if (done) stream.close();
      else stream.enqueue(Buffer.from(value));
    },
  });
}

function refusal(platform: Platform, cause: unknown): Response {
  const error = toApiError(cause) ?? getTRPCErrorFromUnknown(cause);
  logFailure(platform, error, "my-data");
  const call = { type: "unknown", path: undefined, input: undefined, ctx: undefined } as const;
  const shape = getTRPCErrorShape({ config: appRouter._def._config, error, ...call });
  return Response.json({ error: shape }, { status: shape.data.httpStatus });
}
