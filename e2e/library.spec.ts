import { button, press } from "./support/controls";
import { expect, expectAccessible, test } from "./support/test";

test("a visitor searches the library, watches a play and tries it", async ({ newPage }) => {
  const page = await newPage("ipad");
  const stage = page.locator("main [data-tile]").first();

  await page.goto("/library?q=zzzzqq");
  await expect(page.getByText("Nothing matches that")).toBeVisible();
  await page.getByRole("searchbox").fill("stoping charlestno");
  await press(page, "Search");
  await expect(page).toHaveURL(/q=stoping\+charlestno/);
  const play = page.getByRole("link", { name: "Stopping the Charleston" });
  await expect(play).toBeVisible();
  await expectAccessible(page);

  await play.click();
  await expect(button(page, "Forward")).toBeVisible();
  await expect(stage).toBeVisible();
  await press(page, "Forward");
  await expect(page.getByText("count your spare tiles").first()).toBeVisible();

  await press(page, "Try it");
  async function answer(words) {
    await page.getByText(words).click();
    await press(page, "Check my answer");
  }
  await answer("Yes, I can go on");
  await expect(page.getByText("the next pass can't be blind")).toBeVisible();
  await press(page, "Try again");
  await answer("No, I'd like to stop");
  await press(page, "Next");
  await answer("Yes, I can go on");
  await press(page, "Next");
  await expect(page.getByRole("heading", { name: "Nicely done" })).toBeFocused();
});

test("a clip links to its lesson and offers its film", async ({ newPage }) => {
  const page = await newPage("phone");
  await page.goto("/library/clips/tiles/suits");
  const link = (name) => page.getByRole("link", { name });
  await expect(link("Lesson: The tiles")).toHaveAttribute("href", "/lessons/tiles");
  await expect(page.locator("main [data-tile]").first()).toBeVisible();
  await expectAccessible(page);

  const download = page.waitForEvent("download");
  await link("Download the video").click();
  expect((await download).suggestedFilename()).toMatch(/^tiles-suits-\w+\.mp4$/);
  expect(await (await download).failure()).toBeNull();
});
