import { once } from "node:events";
import { createServer } from "node:http";
import { Writable } from "node:stream";
import { createTRPCClient, httpSubscriptionLink } from "@trpc/client";
import { encode } from "next-auth/jwt";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { MOST_STREAMS } from "@/server/platform/procedures/costs";
import { seatedTable } from "@/server/play/tables/testing/seated-table";
import { openSchool } from "@/server/testing/school";
import { HeaderEventSource } from "../../../e2e/cluster/event-source";
import { handleApiRequest } from "./http";

const school = await openSchool();

/** In place of Next's route. e2e/api.spec.ts checks what Next itself adds. */
const server = createServer(async ({ url, headers }, outgoing) => {
  const closed = new AbortController();
  outgoing.once("close", () => closed.abort());
  const { signal } = closed;
  const request = new Request(`http://${headers.host}${url}`, { headers, signal });
  const response = await handleApiRequest(request, school.platform);
  outgoing.writeHead(response.status, Object.fromEntries(response.headers));
  await response.body.pipeTo(Writable.toWeb(outgoing), { signal }).catch(() => undefined);
});
await once(server.listen(0, "127.0.0.1"), "listening");
afterAll(() => server.close().closeAllConnections());
const url = `http://127.0.0.1:${server.address().port}/api/trpc`;

async function cookieOf({ sessionId }) {
  const name = "authjs.session-token";
  const secret = school.platform.settings.authSecret;
  return `${name}=${await encode({ token: { sub: sessionId }, secret, salt: name })}`;
}

async function watch(viewer, tableId) {
  const eventSourceOptions = { headers: { cookie: await cookieOf(viewer) } };
  const links = [httpSubscriptionLink({ url, EventSource: HeaderEventSource, eventSourceOptions })];
  const heard = [];
  const { unsubscribe } = createTRPCClient({ links }).tables.watch.subscribe(
    { tableId },
    {
      onData: (view) => heard.push(view),
      onError: ({ data }) => heard.push(data.code),
      onStopped: () => heard.push("stopped"),
    },
  );
  onTestFinished(unsubscribe);
  return { heard, unsubscribe };
}

const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const openStreams = async () => (await school.platform.metrics.openStreams.get()).values[0].value;

it("gives tRPC's client its views, and lets go of the stream when the client does", async () => {
  const { tableId, players, teacher } = await seatedTable(school);
  const { heard, unsubscribe } = await watch(players[0], tableId);
  await eventually(() => heard).toEqual([await players[0].api.tables.get({ tableId })]);
  await teacher.api.tables.configure({ tableId, turnSeconds: 45 });
  await eventually(() => heard.at(-1).turnSeconds).toBe(45);

  expect(await openStreams()).toBe(1);
  unsubscribe();
  await eventually(openStreams).toBe(0);
});

it("refuses a stream with the code of the reason", async () => {
  const { tableId } = await seatedTable(school);
  const stranger = await watch(await school.guest(), tableId);
  const signedOut = await watch({ sessionId: "ended" }, tableId);
  await eventually(() => stranger.heard).toEqual(["NOT_FOUND"]);
  await eventually(() => signedOut.heard).toEqual(["UNAUTHORIZED"]);
});

it("opens no stream for another site's page", async () => {
  const headers = { origin: "https://elsewhere.example" };
  const response = await fetch(`${url}/tables.watch`, { headers });
  expect(response.status).toBe(403);
});

it("ends a person's oldest stream when one too many is opened", async () => {
  const { tableId, players } = await seatedTable(school);
  const streams = [];
  for (let count = 0; count <= MOST_STREAMS; count++) {
    streams.push(await watch(players[0], tableId));
    await eventually(() => streams[count].heard.length).toBe(1);
  }
  await eventually(() => streams[0].heard.at(-1)).toBe("stopped");
  await eventually(openStreams).toBe(MOST_STREAMS);
});

it("keeps no backlog for a reader that has stalled, and then gives it the newest view", async () => {
  const { tableId, players, teacher } = await seatedTable(school);
  await eventually(openStreams).toBe(0);
  const left = new AbortController();
  const request = new Request(`${url}/tables.watch?input=${JSON.stringify({ tableId })}`, {
    headers: { cookie: await cookieOf(players[0]) },
    signal: left.signal,
  });
  const { body } = await handleApiRequest(request, school.platform);
  const reader = body.getReader();
  let text = "";
  async function readUntil(words) {
    while (!text.includes(words)) text += Buffer.from((await reader.read()).value);
  }

  await readUntil('"turnSeconds":null');
  for (let turnSeconds = 101; turnSeconds <= 130; turnSeconds++) {
    await teacher.api.tables.configure({ tableId, turnSeconds });
  }
  await readUntil('"turnSeconds":130');
  expect(text.match(/"turnSeconds":\d/g).length).toBeLessThan(10);

  left.abort();
  await reader.cancel();
  await eventually(openStreams).toBe(0);
});
