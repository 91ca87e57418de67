import { nanoid } from "nanoid";
import { fetchWhole, HungRequest, LONG_PATIENCE_MS, PATIENCE_MS } from "./fetch-whole";
import { fetchUntilAnswered } from "./until-answered";

type Change = { call: string; key: string };

/** Only the latest: after some other change, the same call is meant afresh. */
let unanswered: Change | undefined;

/**
 * Sends a call of the API. A change keeps its key until the server has answered it, so however
 * often it is sent or pressed again meanwhile, the server makes it once.
 */
export async function fetchCall(input: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  // A move has an action id, which is stored with it at no further cost.
  if (String(input).endsWith("/tables.move")) return fetchUntilAnswered(input, init, isFromApi);
  if (init?.method !== "POST") return fetchAgainIfHung(input, init);

  const call = `${input} ${init.body}`;
  const change = unanswered?.call === call ? unanswered : { call, key: nanoid() };
  unanswered = change;

  const headers = new Headers(init.headers);
  headers.set("idempotency-key", change.key);
  const response = await fetchAgainIfHung(input, { ...init, headers });
  if (unanswered === change && response.status < 500 && isFromApi(response)) unanswered = undefined;
  return response;
}

/** A Wi-Fi network's own sign-in page is no answer, and nor is a proxy's error. */
function isFromApi({ headers }: Response): boolean {
  return Boolean(headers.get("content-type")?.startsWith("application/json"));
}

async function fetchAgainIfHung(input: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  try {
    return await fetchWhole(input, init, PATIENCE_MS);
  } catch (error) {
    if (error instanceof HungRequest) return fetchWhole(input, init, LONG_PATIENCE_MS);
    throw error;
  }
}
