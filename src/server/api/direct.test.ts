import { once } from "node:events";
import { createServer } from "node:http";
import { createTRPCClient, httpSubscriptionLink } from "@trpc/client";
import { encode } from "next-auth/jwt";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { seatedTable } from "@/server/play/tables/testing/seated-table";
import { openSchool } from "@/server/testing/school";
import { HeaderEventSource } from "../../../e2e/cluster/event-source";
import { serveApiDirectly } from "./direct";

const school = await openSchool();
const server = createServer(serveApiDirectly.bind(null, school.platform));
await once(server.listen(0, "127.0.0.1"), "listening");
afterAll(() => server.close().closeAllConnections());
const url = `http://127.0.0.1:${server.address().port}/api/trpc`;

async function watch({ sessionId }, tableId) {
  const name = "authjs.session-token";
  const secret = school.platform.settings.authSecret;
  const cookie = `${name}=${await encode({ token: { sub: sessionId }, secret, salt: name })}`;
  const eventSourceOptions = { headers: { cookie } };
  const links = [httpSubscriptionLink({ url, EventSource: HeaderEventSource, eventSourceOptions })];
  const heard = [];
  const { unsubscribe } = createTRPCClient({ links }).tables.watch.subscribe(
    { tableId },
    { onData: (view) => heard.push(view), onError: ({ data }) => heard.push(data.code) },
  );
  onTestFinished(unsubscribe);
  return { heard, unsubscribe };
}

const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const openStreams = async () => (await school.platform.metrics.openStreams.get()).values[0].value;

it("gives tRPC's client her views, and lets go of the stream when she does", async () => {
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
  expect(response.headers.get("x-content-type-options")).toBe("nosniff");
});
