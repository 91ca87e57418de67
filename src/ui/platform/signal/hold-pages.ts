import { fetchWhole, LONG_PATIENCE_MS } from "./fetch-whole";
import { loadPage } from "./load-page";
import { fetchUntilAnswered } from "./until-answered";

const BUILD_FILE = /\/_next\/static\/[\w./~-]+\.(?:js|css)\b/g;

const filesFetched = new Set<string>();

/**
 * Keeps the page on screen through any loss of signal. When a request of theirs fails, Next's
 * router and next-auth both load another page, which is then the browser's error. Neither takes a
 * `fetch` of ours, and Next's `useOffline` misses answers that hang or are cut short.
 */
export function holdPages(): void {
  const plainFetch = window.fetch;
  window.fetch = (input, init) => {
    const headers = new Headers(init?.headers);
    if (headers.has("next-router-prefetch")) return fetchWithFiles(fetchOnce, input, init);
    if (headers.has("rsc")) return fetchWithFiles(fetchUntilAnswered, input, init);
    const isSignIn = String(input).startsWith("/api/auth/");
    return isSignIn ? fetchUntilAnswered(input, init) : plainFetch(input, init);
  };
  // On the window, so that Next's links and our forms have taken their own events first.
  addEventListener("click", holdPlainLink);
  addEventListener("submit", holdPlainForm);
}

function fetchOnce(input: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  return fetchWhole(input, init, LONG_PATIENCE_MS);
}

/** A page whose script fails to come is broken until a reload, so its files are cached first. */
async function fetchWithFiles(
  send: typeof fetchOnce,
  input: RequestInfo | URL,
  init?: RequestInit,
): Promise<Response> {
  const response = await send(input, init);
  const files = new Set((await response.clone().text()).match(BUILD_FILE));
  await Promise.all(
    [...files].filter(isMissing).map((file) => send(file).then(() => filesFetched.add(file))),
  );
  return response;
}

function isMissing(file: string): boolean {
  return !filesFetched.has(file) && !document.querySelector(`[src="${file}"], [href="${file}"]`);
}

function holdPlainLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest("a[href]") : null;
  if (event.defaultPrevented || !(link instanceof HTMLAnchorElement)) return;

  const hasKeyHeld = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  const opensElsewhere = hasKeyHeld || link.target !== "" || link.hasAttribute("download");
  const isOnThisPage = link.getAttribute("href")?.startsWith("#");
  if (opensElsewhere || isOnThisPage || link.origin !== location.origin) return;
  event.preventDefault();
  void loadPage(link.href);
}

function holdPlainForm(event: SubmitEvent): void {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || form.method !== "get") return;

  const address = new URL(form.action);
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  address.search = new URLSearchParams(fields).toString();
  event.preventDefault();
  void loadPage(address.href);
}
