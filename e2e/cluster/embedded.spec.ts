import { expect, test } from "@playwright/test";
import { STANDARD_RULES } from "@/engine/game/rules";
import { playUntil, seenAt } from "../flows/tables";
import { runEmbeddedTrial, withEmbeddedSchool } from "./embedded-trial";
import { signInAsGuest } from "./person";

test.describe.configure({ timeout: 10 * 60_000 });
test.use({ reducedMotion: "reduce" });

test("the embedded database loses nothing to any kind of fault", async ({ page }, testInfo) => {
  await withEmbeddedSchool(async (school) => {
    const { instance, disk } = school;
    try {
      const { violations } = await runEmbeddedTrial(school, { count: disk ? 4 : 2, seed: "b" });
      expect(violations).toEqual([]);
      if (!disk) return;

      const guest = await signInAsGuest({ url: instance.url, name: "Sample Guest" });
      const { tableId } = await guest.api.practice.start.mutate({
        ...{ cardSlug: "starter", rules: STANDARD_RULES, mode: "plain" },
        ...{ botLevel: "beginner", botPace: "instant" },
      });
      await page.setExtraHTTPHeaders(guest.headers());
      await page.goto(`${instance.url}/tables/${tableId}`);

      await disk.fill();
      const cause = page.getByText("run out of disk space");
      await expect(cause).toBeVisible({ timeout: 60_000 });
      expect(instance.log()).toMatch(/The disk is nearly full.*The disk is full/s);

      await disk.free();
      const { prompt } = await seenAt(page);
      await playUntil([page], async () => (await seenAt(page)).prompt > prompt);
      await expect(cause).toBeHidden();
    } finally {
      await testInfo.attach("server log", { body: instance.log() });
    }
  });
});
