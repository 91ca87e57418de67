import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { createWorker } from "./worker";

const folder = await mkdtemp(join(tmpdir(), "fourteen-worker-"));
await writeFile(
  join(folder, "tasks.worker.mjs"),
  `export const holdUntil = (gate) => Atomics.wait(gate, 0, 0);
   export const echo = (words) => words;
   export function fail() { throw new Error("It failed."); }`,
);
const worker = createWorker(folder);

afterAll(async () => {
  await worker.stop();
  await rm(folder, { recursive: true });
});

test("long tasks, however many one person and the school have, keep nobody else waiting", async () => {
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const held = Array.from({ length: 10 }).flatMap(() => [
    worker.runFor("greedy", "holdUntil", gate),
    worker.run("holdUntil", gate),
  ]);
  expect(await worker.runFor("another", "echo", "done")).toBe("done");

  Atomics.store(gate, 0, 1);
  Atomics.notify(gate, 0);
  await Promise.all(held);
});

test("a task that fails does not take the asker's next with it", async () => {
  const failing = worker.runFor("someone", "fail");
  const next = worker.runFor("someone", "echo", "done");
  await expect(failing).rejects.toThrow("It failed.");
  expect(await next).toBe("done");
});

test("tasks that can't be loaded fail, and leave nobody waiting", async () => {
  const lost = createWorker(join(folder, "missing"));
  await expect(lost.run("echo", "done")).rejects.toThrow(/tasks.worker.mjs/);
  await lost.stop();
});
