// What Next and the launcher add to the API's own handler, which src/server/api tests by itself.
import { MAX_BODY_BYTES } from "@/cli/server/request-guard";
import { signInAsGuest } from "./cluster/person";
import { openHostedTable } from "./cluster/player";
import { startInstance } from "./cluster/instance";
import { expect, test } from "./support/test";

const METRICS_TOKEN = "a-sample-token-for-reading-the-metrics";

let instance;
test.beforeAll(async () => {
  test.setTimeout(120_000);
  instance = await startInstance({ METRICS_TOKEN });
});
test.afterAll(() => instance.remove());

async function openStreams() {
  const headers = { authorization: `Bearer ${METRICS_TOKEN}` };
  const text = await (await fetch(`${instance.url}/api/metrics`, { headers })).text();
  return Number(/^fourteen_open_streams (.+)$/m.exec(text)[1]);
}

async function watchNewTable(signal) {
  const host = await signInAsGuest({ url: instance.url, name: "Sample Host" });
  const input = JSON.stringify({ tableId: await openHostedTable([host]) });
  const headers = { ...host.headers(), accept: "text/event-stream" };
  return fetch(`${instance.url}/api/trpc/tables.watch?input=${input}`, { headers, signal });
}

test("no answer or refusal can be shown as a page, or read by another site", async () => {
  const answer = await fetch(`${instance.url}/api/trpc/accounts.me`);
  const refusal = await fetch(`${instance.url}/api/trpc/tables.watch`, {
    headers: { origin: "https://elsewhere.example" },
  });
  expect([answer.status, refusal.status]).toEqual([200, 403]);
  for (const { headers } of [answer, refusal]) {
    expect(Object.fromEntries(headers)).toMatchObject({
      "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
      "cross-origin-resource-policy": "same-origin",
      "x-content-type-options": "nosniff",
    });
  }
});

test("a body past the limit is refused", async () => {
  const { status } = await fetch(`${instance.url}/api/trpc/accounts.signUp`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ name: "a".repeat(MAX_BODY_BYTES) }),
  });
  expect(status).toBe(413);
});

test("a stream is not compressed, and is let go of when its reader leaves", async () => {
  const left = new AbortController();
  const { headers } = await watchNewTable(left.signal);
  expect(headers.get("content-type")).toBe("text/event-stream");
  expect(headers.get("content-encoding")).toBeNull();
  await expect.poll(openStreams).toBe(1);

  left.abort();
  await expect.poll(openStreams).toBe(0);
});

test("a stop cuts the open streams, and ends cleanly", async () => {
  const stream = await watchNewTable();
  const cut = expect(stream.text()).rejects.toThrow("terminated");
  expect(await instance.stop()).toBe(0);
  await cut;
});
