/*
 * The service worker for the real-tile pages. It only reads: `src/ui/platform/offline/keep-pages.ts`
 * fills the cache, and registers this file once for each page, with that page as its scope.
 *
 * It is served as written, because Turbopack 16.5 bundles Workbox into a worker that fails to start.
 */

const CACHE_NAME = "real-tiles";

/** A weak signal is worse than none, so it is not waited for long. */
const PATIENCE_MS = 4000;

self.addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  const isOurPage = mode === "navigate" && url.split(/[?#]/)[0] === self.registration.scope;
  const isBuildFile = url.startsWith(`${self.location.origin}/_next/static/`);
  if (isOurPage || isBuildFile) event.respondWith(freshOrKept(event.request));
});

async function freshOrKept(request) {
  const options = { cacheName: CACHE_NAME, ignoreSearch: true, ignoreVary: true };
  const kept = await caches.match(request, options);
  if (!kept) return fetch(request);

  const fresh = fetch(request).then((response) => (response.ok ? response : kept));
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}
