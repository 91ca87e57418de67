import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { previewKeys } from "@/cli/server/next-keys";
import { expect, test } from "./support/test";

test("Next obeys this school's preview key, and not the one in the build", async ({ school }) => {
  const manifest = join(process.env.NEXT_DIST_DIR || ".next", "server/preview-props.json");
  const built = JSON.parse(await readFile(manifest, "utf8"));
  const own = previewKeys(await readFile(join(school.dataDir, "auth-secret"), "utf8"));
  async function cacheStatus(headers) {
    const response = await fetch(`${school.url}/about`, { headers });
    await response.text();
    return response.headers.get("x-nextjs-cache");
  }

  await cacheStatus({});
  expect(await cacheStatus({ "x-prerender-revalidate": built.previewModeId })).toBe("HIT");
  expect(await cacheStatus({ "x-prerender-revalidate": own.previewModeId })).toBe("REVALIDATED");
});
