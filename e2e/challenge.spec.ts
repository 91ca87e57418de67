import { STANDARD_RULES } from "@/engine/game/rules";
import { dealWhere, practiceOn } from "./flows/deals";
import { actIfAsked } from "./flows/play";
import { isAsked, playUntil, seenAt } from "./flows/tables";
import { press } from "./support/controls";
import { expect, test } from "./support/test";

const RULES = { ...STANDARD_RULES, realTable: true, wrongChallenge: "pay" };

test("play goes on after a challenge, on a turn and at a discard", async ({ newPage }) => {
  const page = await newPage("ipad");
  await practiceOn(
    page,
    RULES,
    dealWhere(RULES, () => true),
  );

  for (const ask of ["turn", "claim"]) {
    await playUntil([page], () => isAsked(page, ask));
    const { prompt } = await seenAt(page);
    // The second is the same move on the same prompt.
    for (let times = 0; times < 2; times++) {
      await press(page, "Challenge");
      await page.getByRole("group", { name: "Choices" }).getByRole("button").first().click();
      const reply = page.waitForResponse("**/tables.move");
      await press(page, "Call it dead");
      expect(await (await reply).text()).toContain('"refusal":null');
      await expect(page.locator(`[data-ask=${ask}][data-prompt="${prompt}"]`)).toBeVisible();
    }
    await actIfAsked(page);
    await expect.poll(async () => (await seenAt(page)).prompt).toBeGreaterThan(prompt);
  }
});
