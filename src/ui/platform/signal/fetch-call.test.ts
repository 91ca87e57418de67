import { once } from "node:events";
import { createServer } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { fetchCall } from "./fetch-call";
import { isWaitingForSignal, onSignalChange } from "./until-answered";

const answer = (status, type) => (response) =>
  response.writeHead(status, { "content-type": type }).end("{}");

/** Sends a move to a server that gives these replies in turn, and notes when the note was up. */
async function sendMove(...replies) {
  const server = createServer((_, response) => replies.shift()(response)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const noteShown = [];
  const stopListening = onSignalChange(() => noteShown.push(isWaitingForSignal()));
  onTestFinished(() => {
    stopListening();
    server.close();
  });
  const address = `http://127.0.0.1:${server.address().port}/api/trpc/tables.move`;
  const { status } = await fetchCall(address, { method: "POST", body: "{}" });
  return { status, noteShown };
}

it.each([
  ["is dropped", (response) => response.destroy()],
  ["gets a proxy's error", answer(502, "text/html")],
  ["gets a Wi-Fi network's sign-in page", answer(200, "text/html")],
])("says that there is no connection while a move %s", async (_, fault) => {
  expect(await sendMove(fault, answer(200, "application/json"))).toEqual({
    status: 200,
    noteShown: [true, false],
  });
});

it("does not blame the connection for the school's own trouble", async () => {
  const { status, noteShown } = await sendMove(answer(503, "application/json"));
  expect(status).toBe(503);
  expect(noteShown).not.toContain(true);
});
