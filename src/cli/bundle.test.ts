import { execFile } from "node:child_process";
import { cp, mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, it, onTestFinished } from "vitest";

it("bundles a checkout's command again once the database client has been generated", async () => {
  const checkout = await mkdtemp(join(tmpdir(), "fourteen-checkout-"));
  onTestFinished(() => rm(checkout, { recursive: true }));
  for (const path of ["bin", "scripts/steps", "src/engine", "tsconfig.json"]) {
    await cp(path, join(checkout, path), { recursive: true });
  }
  await symlink(resolve("node_modules"), join(checkout, "node_modules"), "junction");

  async function write(path, text) {
    await mkdir(dirname(join(checkout, path)), { recursive: true });
    await writeFile(join(checkout, path), text);
  }
  const run = () => promisify(execFile)(process.execPath, [join(checkout, "bin/fourteen.mjs")]);

  await write("src/cli/main.ts", `import "@/generated/prisma/client";`);
  await write("src/cli/sample.worker.ts", "");
  await expect(run()).rejects.toThrow("@/generated");

  for (const schema of ["first", "upgraded"]) {
    await write("src/generated/prisma/client.ts", `console.log("${schema}");`);
    expect((await run()).stdout.trim()).toBe(schema);
  }
});
