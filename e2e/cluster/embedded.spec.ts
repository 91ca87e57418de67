import { expect, test } from "@playwright/test";
import { STANDARD_RULES } from "@/engine/game/rules";
import { makeAccount, newAddress } from "../flows/accounts";
import { becomeOperator } from "../flows/authenticator";
import { playUntil, seenAt } from "../flows/tables";
import { makeOperator } from "../support/server-process";
import { runEmbeddedTrial, withEmbeddedSchool } from "./embedded-trial";
import { signInAsGuest } from "./person";

test.describe.configure({ timeout: 10 * 60_000 });
test.use({ reducedMotion: "reduce" });

test("the embedded database loses nothing to any kind of fault", async () => {
  await withEmbeddedSchool(async (school) => {
    const trial = { count: school.disk ? 4 : 2, seed: "b" };
    const { violations } = await runEmbeddedTrial(school, trial);
    await test.info().attach("server log", { body: school.instance.log() });
    expect(violations).toEqual([]);
  });
});

test("the operator is warned of a filling disk, and a player is told", async ({
  page,
  browser,
}) => {
  await withEmbeddedSchool(async ({ instance, disk }) => {
    test.skip(!disk, "This user may not mount a file system.");
    const operator = await browser.newPage({ baseURL: `http://localhost:${instance.port}` });
    const email = newAddress();
    await operator.goto("/sign-up");
    await makeAccount(operator, "Sample Operator", email);
    await operator.waitForURL((url) => url.pathname !== "/sign-up");
    const school = { makeOperator: () => makeOperator({ DATA_DIR: instance.dataDir }, email) };
    await becomeOperator(school, operator, email);
    await operator.goto("/operator/backups");
    await expect(operator.getByText(/disk has only \d+ MB left/)).toBeVisible();
    await operator.close();

    const guest = await signInAsGuest({ url: instance.url, name: "Sample Guest" });
    const { tableId } = await guest.api.practice.start.mutate({
      cardSlug: "starter",
      rules: STANDARD_RULES,
      mode: "plain",
      botLevel: "beginner",
      botPace: "instant",
    });
    await page.setExtraHTTPHeaders(guest.headers());
    await page.goto(`${instance.url}/tables/${tableId}`);

    await disk!.fill();
    const cause = page.getByText("run out of disk space");
    await expect(cause).toBeVisible({ timeout: 60_000 });
    expect(instance.log()).toMatch(/The disk is nearly full.*The disk is full/s);

    await disk!.free();
    const { prompt } = await seenAt(page);
    await playUntil([page], async () => (await seenAt(page)).prompt > prompt);
    await expect(cause).toBeHidden();
  });
});
