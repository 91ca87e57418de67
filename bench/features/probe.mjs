/*
 * Loaded into the server before its own code. It reads the serving thread's CPU time at each turn of
 * the event loop, so a block is work that the thread did, and never a wait for a busy machine.
 * Each request to PROBE_PORT is told what has happened since the last, and sets the school's clock.
 */

import { openSync, readSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { Session } from "node:inspector/promises";
import { isMainThread } from "node:worker_threads";

function threadClock() {
  const file = openSync("/proc/thread-self/schedstat");
  const buffer = Buffer.alloc(64);
  return () => {
    // This makes Linux bring its count up to date, which it otherwise does only at a tick.
    process.cpuUsage();
    return parseInt(buffer.latin1Slice(0, readSync(file, buffer, { position: 0 }))) / 1e6;
  };
}

function processTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function watch() {
  const threadTime = threadClock();
  const profiler = new Session();
  let [lastTurn, lastAsked, block] = [threadTime(), processTime(), 0];

  function turn() {
    const now = threadTime();
    block = Math.max(block, now - lastTurn);
    lastTurn = now;
  }

  async function answer(request, response) {
    turn();
    const figures = { block, cpu: processTime() - lastAsked };
    const asked = new URL(request.url, "http://localhost").searchParams;
    const now = Number(asked.get("now"));
    globalThis[Symbol.for("fourteen.platform")].clock.now = () => new Date(now);

    if (asked.has("startProfile")) {
      profiler.connect();
      await profiler.post("Profiler.enable");
      await profiler.post("Profiler.start");
    } else if (asked.has("saveProfile")) {
      const { profile } = await profiler.post("Profiler.stop");
      profiler.disconnect();
      writeFileSync(asked.get("saveProfile"), JSON.stringify(profile));
    }
    response.end(JSON.stringify(figures));
    [lastTurn, lastAsked, block] = [threadTime(), processTime(), 0];
  }

  setInterval(turn, 1).unref();
  createServer(answer).listen(process.env.PROBE_PORT, "127.0.0.1").unref();
}

if (isMainThread) watch();
