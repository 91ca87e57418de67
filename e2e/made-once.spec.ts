import { signUpToTeach } from "./flows/teaching";
import { query } from "./support/api";
import { button, press } from "./support/controls";
import { expect } from "./support/test";
import { test } from "./support/weak-wifi";

async function fillNewClass(page, url, name) {
  await page.goto(`${url}/classes`);
  await page.getByRole("link", { name: "New class" }).click();
  await page.getByLabel("Class name").fill(name);
  await expect(button(page, "Make the class")).toBeEnabled();
}

async function expectOneClass(page, name) {
  await expect(page.getByRole("region", { name: "This class" })).toContainText(name);
  await page.goto("/classes");
  await expect(page.getByRole("link", { name })).toHaveCount(1);
}

/** Two presses with no time between them for the screen to change. */
function pressTwice(target) {
  return target.evaluate((element) => [element.click(), element.click()]);
}

test("a double click makes one class, and one copy of a card", async ({ newPage, school }) => {
  const page = await newPage();
  await signUpToTeach(page);
  await fillNewClass(page, school.url, "Sample Twice");
  await pressTwice(button(page, "Make the class"));
  await expectOneClass(page, "Sample Twice");

  await page.goto("/cards/starter");
  const copy = button(page, "Make a copy to change");
  await expect(copy).toBeEnabled();
  await pressTwice(copy);
  await page.waitForURL("**/edit");
  await page.goto("/cards");
  await expect(page.getByRole("heading", { name: "Starter Card" })).toHaveCount(2);
});

test("a button takes no press between its reply and the next page", async ({ newPage, wifi }) => {
  const page = await newPage("ipad");
  await signUpToTeach(page);
  await page.goto(`${wifi.url}/cards/starter`);
  wifi.spoil(/edit\?_rsc=/, "drop");
  await press(page, "Make a copy to change");
  await expect(page.getByText("No connection.")).toBeVisible();
  await expect(button(page, "Make a copy to change")).toBeDisabled();
  wifi.mend();
  await page.waitForURL("**/edit");
});

test("a reply that is lost, or hangs, makes no second class", async ({ newPage, wifi }) => {
  const page = await newPage("ipad");
  await signUpToTeach(page);
  await fillNewClass(page, wifi.url, "Sample Lost");
  wifi.spoil(/classes\.create/, "lose-reply", 1);
  await press(page, "Make the class");
  await expect(page.getByText("We couldn't reach Fourteen")).toBeVisible();
  await press(page, "Make the class");
  await expectOneClass(page, "Sample Lost");

  await fillNewClass(page, wifi.url, "Sample Hung");
  wifi.spoil(/classes\.create/, "hang-reply", 1);
  await press(page, "Make the class");
  await expectOneClass(page, "Sample Hung");
});

test("a double tap slower than the server adds one table, and a later tap another", async ({
  newPage,
  school,
}) => {
  const page = await newPage("ipad");
  await signUpToTeach(page);
  await fillNewClass(page, school.url, "Sample Tables");
  await press(page, "Make the class");
  const add = button(page, /Add a table/);
  await expect(add).toBeEnabled();
  const classId = page.url().split("/").at(-1);
  const tables = async () => (await query(page, "classes.overview", { classId })).tables.length;
  const before = await tables();

  await add.evaluate((element) => {
    element.click();
    return new Promise((resolve) => setTimeout(() => resolve(element.click()), 400));
  });
  await expect(add).toBeEnabled();
  expect(await tables()).toBe(before + 1);
  await add.click();
  await expect.poll(tables).toBe(before + 2);
});
