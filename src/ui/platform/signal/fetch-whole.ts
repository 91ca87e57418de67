/** Taken before `holdPages` puts its own in its place. */
const plainFetch = globalThis.fetch;

/** On weak Wi-Fi a request can hang for minutes. Giving up lets it be tried again. */
export const PATIENCE_MS = 8000;

/** For a second try, in case it was the server that was slow. */
export const LONG_PATIENCE_MS = 20_000;

export class HungRequest extends Error {}

/** Gives a response only once its last byte is here, and gives up on one that falls silent. */
export async function fetchWhole(
  input: RequestInfo | URL,
  init: RequestInit | undefined,
  patienceMs: number,
): Promise<Response> {
  const request = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function waitAgain(): void {
    clearTimeout(timer);
    timer = setTimeout(() => request.abort(), patienceMs);
  }

  try {
    waitAgain();
    const response = await plainFetch(input, { ...init, signal: request.signal });
    const reader = response.clone().body?.getReader();
    do waitAgain();
    while (reader && !(await reader.read()).done);
    return response;
  } catch (error) {
    throw request.signal.aborted ? new HungRequest("No answer came.") : error;
  } finally {
    clearTimeout(timer);
  }
}
