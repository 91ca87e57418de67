import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { PGlite } from "@electric-sql/pglite";
import pg from "pg";
import { afterAll, expect, it } from "vitest";
import { withClient } from "@/cli/migrations/migrate";
import { query } from "@/server/testing/database";
import { servePglite } from "./pglite-server";

// As on Windows, where any user of the computer can reach the port.
const server = await servePglite(await PGlite.create(), "", { onLoopback: true });
afterAll(server.stop);
await query(server.url, "CREATE TABLE notes (text text)");

it("runs nothing for someone without its password", async () => {
  const url = new URL(server.url);
  for (const password of ["postgres", url.password.slice(1), "0".repeat(url.password.length)]) {
    url.password = password;
    await expect(query(url.href, "SELECT 1")).rejects.toThrow("password is wrong");
  }

  const socket = connect(Number(url.port), url.hostname).resume();
  const connection = new pg.Connection({ stream: socket });
  await once(socket, "connect");
  connection.startup({ user: "postgres" });
  connection.query("INSERT INTO notes VALUES ('no password')");
  await once(socket, "close");
  expect(await query(server.url, "SELECT * FROM notes")).toEqual([]);
});

it("hangs up on an opening message that is too long", async () => {
  const { port, hostname } = new URL(server.url);
  const socket = connect(Number(port), hostname).resume();
  socket.write(Buffer.from([127, 0, 0, 0]));
  await once(socket, "close");
  expect(socket.bytesRead).toBe(0);
});

it("keeps apart the requests of clients that ask at once, however long", async () => {
  const asking = ["a", "b", "c"].map((letter) =>
    withClient(server.url, async (client) => {
      for (let round = 0; round < 10; round++) {
        const { rows } = await client.query(`SELECT left($1, 1) || '${letter}' AS both`, [
          letter.repeat(300_000),
        ]);
        expect(rows).toEqual([{ both: letter + letter }]);
      }
    }),
  );
  await Promise.all(asking);
});

it("lets nobody in between the parts of one request", async () => {
  await withClient(server.url, async (client) => {
    const slow = new pg.Query("SELECT $1::text AS whose", ["slow"]);
    // Its Parse goes first, and the rest only once another client has asked.
    const { connection } = client;
    const submit = slow.submit.bind(slow);
    slow.submit = () => connection.parse({ text: slow.text });
    client.query(slow);
    const other = withClient(server.url, (second) => second.query("SELECT $1::int + 1", [1]));
    await Promise.race([other, delay(300)]);

    connection.parse = () => undefined;
    submit(connection);
    const [{ rows }] = await once(slow, "end");
    expect(rows).toEqual([{ whose: "slow" }]);
    await other;
  });
});

it("rolls back for a client that leaves in the middle of a transaction", async () => {
  await query(server.url, "BEGIN; INSERT INTO notes VALUES ('unfinished')");
  expect(await query(server.url, "SELECT * FROM notes")).toEqual([]);
});
