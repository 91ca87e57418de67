import { buffer } from "node:stream/consumers";
import { setImmediate as nextTurn } from "node:timers/promises";
import { afterEach, expect, onTestFinished, test } from "vitest";
import { freePort } from "@/cli/testing/free-port";
import { CLIENT_ADDRESS_HEADER, handover } from "@/server/platform/launcher";
import { serveHttp } from "./http-server";
import { guardRequests, MAX_BODY_BYTES } from "./request-guard";

afterEach(() => void delete handover.hasSeenProxy);

/** An app that, like Next, doesn't begin to read a body at once. */
async function serveApp(trustedProxies = 0, appUrl = "http://localhost") {
  const seen = [];
  const port = await freePort();
  const app = async (request, response) => {
    await nextTurn();
    const body = await buffer(request).catch(() => null);
    if (!body) return;
    seen.push({ address: request.headers[CLIENT_ADDRESS_HEADER], bytes: body.length });
    response.end();
  };
  const server = await serveHttp(
    { host: "127.0.0.1", port },
    guardRequests(trustedProxies, app, appUrl),
  );
  onTestFinished(server.close);
  return { url: `http://127.0.0.1:${port}`, seen };
}

test.each([
  [0, "203.0.113.9", "127.0.0.1"],
  [1, "198.51.100.1, 203.0.113.9", "203.0.113.9"],
  [2, "198.51.100.1, 203.0.113.9,192.0.2.7", "203.0.113.9"],
  [1, "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::/64"],
  [1, "2001:db8::7", "2001:db8:0:0::/64"],
  [1, "::ffff:203.0.113.9", "::ffff:203.0.113.9"],
  [1, "", "127.0.0.1"],
  [2, "203.0.113.9", "127.0.0.1"],
])("behind %i proxies, forwarded for '%s', the client is %s", async (proxies, chain, address) => {
  const { url, seen } = await serveApp(proxies);
  await fetch(url, { headers: { "x-forwarded-for": chain, [CLIENT_ADDRESS_HEADER]: "192.0.2.1" } });
  expect(seen).toEqual([{ address, bytes: 0 }]);
});

test("a proxy is noticed, even one that the settings don't mention", async () => {
  const { url } = await serveApp();
  await fetch(url);
  expect(handover.hasSeenProxy).toBe(false);
  await fetch(url, { headers: { "x-forwarded-for": "203.0.113.9" } });
  await fetch(url);
  expect(handover.hasSeenProxy).toBe(true);
});

test.each([
  ["of a stated length", (bytes) => new Uint8Array(bytes)],
  ["sent in chunks", (bytes) => new Blob([new Uint8Array(bytes)]).stream()],
])("a body %s arrives whole at the limit, and is refused past it", async (_, bodyOf) => {
  const { url, seen } = await serveApp();
  const post = (bytes) => fetch(url, { method: "POST", body: bodyOf(bytes), duplex: "half" });

  expect((await post(MAX_BODY_BYTES)).status).toBe(200);
  const refusal = await post(MAX_BODY_BYTES + 1);

  expect(refusal.status).toBe(413);
  expect(await refusal.text()).toContain("3 MB");
  expect(seen.map(({ bytes }) => bytes)).toEqual([MAX_BODY_BYTES]);
});

test("the limit is in bytes, even for an app that reads the body as text", async () => {
  const port = await freePort();
  const app = (request, response) => {
    request.setEncoding("utf8").resume();
    request.on("end", () => response.end());
  };
  const server = await serveHttp({ host: "127.0.0.1", port }, guardRequests(0, app));
  onTestFinished(server.close);

  const body = new Blob(["麻".repeat(MAX_BODY_BYTES / 3 + 1)]).stream();
  const answer = await fetch(`http://127.0.0.1:${port}`, { method: "POST", body, duplex: "half" });
  expect(answer.status).toBe(413);
});

test.each([
  ["https://school.example", "max-age=31536000; includeSubDomains", "same-origin"],
  ["http://192.0.2.20:3000", null, null],
])("a school at %s sends only the headers that work there", async (appUrl, transport, opener) => {
  const { headers } = await fetch((await serveApp(0, appUrl)).url);
  expect(headers.get("strict-transport-security")).toBe(transport);
  expect(headers.get("cross-origin-opener-policy")).toBe(opener);
});
