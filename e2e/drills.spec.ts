import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./support/test";

async function pickTheFirst(page: Page): Promise<void> {
  const check = page.getByRole("button", { name: "Check my answer" });
  await page.getByRole("main").getByRole("group").locator("button, input").first().click();
  await check.click();
}

test("a visitor drills, and what was missed comes back in the review", async ({ newPage }) => {
  const page = await newPage("ipad");
  const heading = page.getByRole("heading", { level: 1 });
  await page.goto("/drills");
  await page.getByRole("link", { name: /Who pays/ }).click();
  await page.getByRole("button", { name: "Begin" }).click();

  await expect(heading).toHaveText("Who pays? 1 of 10");
  await page.getByRole("button", { name: "Show the card" }).click();
  await expect(page.getByRole("region", { name: "The card" })).toContainText("Starter Card");
  await page.getByRole("button", { name: "I'm not sure" }).click();
  await expect(page.getByText("Here is how it works.")).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await expect(heading).toBeFocused();
  for (let number = 2; number <= 10; number++) {
    await expect(heading).toContainText(`${number} of 10`);
    await pickTheFirst(page);
    await page.getByRole("button", { name: /Next question|See how I did/ }).click();
  }
  await expect(heading).toContainText(/\d of 10 right/);

  await page.goto("/home");
  await expect(page.getByRole("region", { name: "Your learning" })).toContainText(
    "Winning and paying",
  );
  await page.getByRole("link", { name: /1 idea to go over/ }).click();
  await page.getByRole("button", { name: "Begin" }).click();
  await page.getByRole("button", { name: "I'm not sure" }).click();
  await page.getByRole("button", { name: "See how I did" }).click();
  await page.getByRole("link", { name: "Continue" }).click();
  await expect(page.getByRole("link", { name: /Nothing is due just now/ })).toBeVisible();
});

test("the daily is the same on every device, and keeps the answer given", async ({ newPage }) => {
  const page = await newPage("phone");
  await page.goto("/daily");
  await pickTheFirst(page);
  await expect(page.getByText("1-day streak")).toBeVisible();
  const shared = await page.getByLabel("Your result, with no spoilers").inputValue();
  const address = shared.match(/\/daily\/\d{4}-\d\d-\d\d$/)?.[0] ?? "";
  await expectAccessible(page);

  const friend = await newPage();
  await friend.goto(address);
  const question = (each: Page) => each.getByRole("main").getByRole("group").locator("..");
  await expect(friend.getByRole("region", { name: "How others answered" })).toBeHidden();
  await pickTheFirst(friend);
  await expect(friend.getByRole("region", { name: "How others answered" })).toContainText(
    "players got it right",
  );
  await page.reload();
  await expect(question(page)).toMatchAriaSnapshot(await question(friend).ariaSnapshot());

  await friend.getByRole("link", { name: "Go to the deal" }).click();
  await expect(friend.getByRole("heading", { level: 1 })).toContainText("The deal for");
});
