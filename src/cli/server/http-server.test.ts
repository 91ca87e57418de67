import { networkInterfaces } from "node:os";
import { expect, onTestFinished, test } from "vitest";
import { freePort } from "@/cli/testing/free-port";
import { serveHttp } from "./http-server";

const hasIpv6 = Object.values(networkInterfaces())
  .flat()
  .some(({ address }) => address === "::1");

const LOOPBACKS = hasIpv6 ? ["127.0.0.1", "[::1]"] : ["127.0.0.1"];

const AS_STREAM = { headers: { accept: "text/event-stream" } };

const sayHello = (_, response) => response.end("hello");

test("localhost answers on every loopback address that the system has", async () => {
  const port = await freePort();
  onTestFinished((await serveHttp({ host: "localhost", port }, sayHello)).close);

  for (const host of LOOPBACKS) {
    expect(await (await fetch(`http://${host}:${port}`)).text()).toBe("hello");
  }
});

test("a taken port is refused by number", async () => {
  const address = { host: "localhost", port: await freePort() };
  onTestFinished((await serveHttp(address, sayHello)).close);

  await expect(serveHttp(address, sayHello)).rejects.toThrow(
    `Port ${address.port} is already in use`,
  );
});

test.each(LOOPBACKS)("closing cuts an endless stream to %s", async (host) => {
  const port = await freePort();
  const server = await serveHttp({ host: "localhost", port }, (_, response) => {
    response.write("data: first\n\n");
  });
  const stream = await fetch(`http://${host}:${port}`, AS_STREAM);

  await server.close();

  await expect(stream.text()).rejects.toThrow("terminated");
});

test("closing cuts streams first, takes nobody new, and lets a reply under way finish", async () => {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const replies = [];
  const server = await serveHttp({ host: "127.0.0.1", port }, (_, response) => {
    replies.push(response);
    response.write("begun");
  });
  const [call, stream] = [await fetch(url), await fetch(url, AS_STREAM)];

  const closed = server.close();
  await expect(stream.text()).rejects.toThrow("terminated");
  await expect(fetch(url)).rejects.toThrow("fetch failed");
  replies[0].end(" and finished");

  expect(await call.text()).toBe("begun and finished");
  await closed;
});
