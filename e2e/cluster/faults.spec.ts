import { expect, test, type Page } from "@playwright/test";
import { STANDARD_RULES } from "@/engine/game/rules";
import { playUntil, seenAt } from "../flows/tables";
import { withCluster, type Cluster } from "./cluster";
import { startInstance } from "./instance";
import { signInAsGuest } from "./person";
import { findPostgresPrograms } from "./postgres";
import { FAULT_KINDS, runTrial } from "./trial";

test.skip(!findPostgresPrograms() && !process.env.CI, "PostgreSQL's initdb is not installed.");
test.describe.configure({ timeout: 10 * 60_000 });
test.use({ reducedMotion: "reduce" });

test("two instances lose nothing to any kind of fault", async ({ page }, testInfo) => {
  await withCluster(async (cluster) => {
    try {
      await test.step("games go on through each fault", () => strikeWithEachFault(cluster));
      await test.step("an instance with another secret is refused", () =>
        tryAnotherSecret(cluster));
      await test.step("a browser carries on when its instance stops", () =>
        handOver(cluster, page));
    } finally {
      const body = cluster.instances.map((instance) => instance.log()).join("\n=====\n");
      await testInfo.attach("server logs", { body });
    }
  });
});

async function strikeWithEachFault(cluster: Cluster): Promise<void> {
  const trial = { count: FAULT_KINDS.length, seed: "fourteen" };
  const { struck, counts, violations } = await runTrial(cluster, trial);
  expect(violations).toEqual([]);
  expect(struck.map(({ kind }) => kind).sort()).toEqual(FAULT_KINDS.toSorted());
  expect(counts.games).toBeGreaterThanOrEqual(3);
}

async function tryAnotherSecret({ settings }: Cluster): Promise<void> {
  const started = startInstance({ ...settings, AUTH_SECRET: undefined });
  await expect(started.then((instance) => instance.remove())).rejects.toThrow(
    "a different AUTH_SECRET",
  );
}

async function handOver({ proxy, instances }: Cluster, page: Page): Promise<void> {
  const guest = await signInAsGuest({ url: proxy.url, name: "Sample Guest" });
  const { tableId } = await guest.api.practice.start.mutate({
    cardSlug: "starter",
    rules: STANDARD_RULES,
    mode: "plain",
    botLevel: "beginner",
    botPace: "instant",
  });
  await page.setExtraHTTPHeaders(guest.headers());
  await page.goto(`${proxy.url}/tables/${tableId}`);

  async function playTwoQuestions(): Promise<void> {
    const { prompt } = await seenAt(page);
    await playUntil([page], async () => (await seenAt(page)).prompt >= prompt + 2);
  }

  await playTwoQuestions();
  const [serving, other] = instances.toSorted(
    (a, b) => proxy.streamsAt(b.url) - proxy.streamsAt(a.url),
  );
  expect([proxy.streamsAt(serving!.url), proxy.streamsAt(other!.url)]).toEqual([1, 0]);
  expect(await serving!.stop()).toBe(0);

  await playTwoQuestions();
  expect(proxy.streamsAt(other!.url)).toBe(1);
  await expect(page.getByText("Reconnecting")).toBeHidden();
}
