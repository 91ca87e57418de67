import { makeAccount, newAddress } from "./flows/accounts";
import { becomeOperator } from "./flows/authenticator";
import { expect, expectAccessible, test } from "./support/test";

test.use({ asInstalled: true });

test("a school on the embedded database backs itself up, and the console shows when", async ({
  school,
  newPage,
}) => {
  const page = await newPage("phone");
  const email = newAddress();
  await page.goto("/sign-up");
  await makeAccount(page, "Sample Operator", email);
  await page.waitForURL((url) => url.pathname !== "/sign-up");
  await becomeOperator(school, page, email);

  await school.restart();
  await page.goto("/operator/backups");
  await expect(page.getByText("The last backup was made on")).toBeVisible();
  await expect(page.getByText(/Z-daily\.backup$/).first()).toBeVisible();
  await expectAccessible(page);
});
