import { newAddress } from "./flows/accounts";
import { signUpToTeach } from "./flows/teaching";
import { mutate } from "./support/api";
import { press } from "./support/controls";
import { expect, expectAccessible, test } from "./support/test";

test("a teacher turns to the oldest announcement, and takes it down", async ({ newPage }) => {
  const page = await newPage("ipad");
  await signUpToTeach(page, newAddress());
  const { id: classId } = await mutate(page, "classes.create", {
    name: "Sample Class",
    cardSlug: "starter",
  });
  for (let number = 1; number <= 11; number++) {
    await mutate(page, "courses.announce", { classId, text: `Sample notice ${number}.` });
  }
  await page.goto(`/classes/${classId}/meetings`);
  const oldest = page.getByText("Sample notice 1.");
  const older = page.getByRole("link", { name: "Older announcements" });
  await expect(oldest).toBeHidden();

  await older.click();
  await expect(oldest).toBeInViewport();
  await expectAccessible(page);

  await press(page, "Take down");
  await press(page, "Take it down");
  await expect(page.getByText("Sample notice 11.")).toBeVisible();
  await expect(older).toBeHidden();
});
