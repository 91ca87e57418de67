import { makeAccount, newAddress, PASSWORD } from "./flows/accounts";
import { signUpToTeach } from "./flows/teaching";
import { button, expectErrorBy, press } from "./support/controls";
import { expect, expectAccessible, test } from "./support/test";

const labeled = (page, label) => page.getByLabel(label, { exact: true });
const alerts = (page) => page.locator("form").getByRole("alert");

test("each error sits by its field, whether the browser or the server finds it", async ({
  newPage,
}) => {
  const taken = newAddress();
  await signUpToTeach(await newPage(), taken);

  const page = await newPage("phone");
  const name = labeled(page, "Your name");
  const email = labeled(page, "E-mail address");
  const password = labeled(page, "Password");
  await page.goto("/sign-up");
  await press(page, "Create my account");
  await expectErrorBy(name, "Please type your name");
  await expectErrorBy(email, "Please type an e-mail address");
  await expectErrorBy(password, "Please choose a password of at least 10 characters");
  await expect(name).toBeFocused();
  await expectAccessible(page);

  await name.pressSequentially("Sample Ann");
  await expect(name).not.toHaveAttribute("aria-invalid");
  await email.fill(taken);
  await password.fill("password123");
  await press(page, "Create my account");
  await expectErrorBy(password, "among the first that a stranger would try");
  await expect(password).toBeFocused();

  await password.fill(PASSWORD);
  await press(page, "Create my account");
  await expectErrorBy(email, "There is already an account");
  await expect(email).toBeFocused();
  await expect(alerts(page)).toHaveCount(1);
  await expect(name).toHaveValue("Sample Ann");
  await expect(password).toHaveValue(PASSWORD);
  await expectAccessible(page);

  await makeAccount(page, "Sample Ann");
  await page.waitForURL((url) => url.pathname !== "/sign-up");
});

test("a lost signal belongs to no field, and loses nothing that was typed", async ({ newPage }) => {
  const page = await newPage("ipad");
  await signUpToTeach(page);
  await page.goto("/account");
  const name = labeled(page, "Your name");
  const saved = page.locator("form").getByText("Saved.");
  await name.fill(" ");
  await press(page, "Save my name");
  await expectErrorBy(name, "Please type your name");

  await name.fill("Sample Bea");
  await page.context().setOffline(true);
  await press(page, "Save my name");
  await expect(alerts(page)).toContainText("We couldn't reach Fourteen");
  await expect(name).not.toHaveAttribute("aria-invalid");

  await page.context().setOffline(false);
  await press(page, "Save my name");
  await expect(saved).toBeVisible();
  await expect(alerts(page)).toBeHidden();
  await expect(name).toHaveValue("Sample Bea");
  await name.pressSequentially("!");
  await expect(saved).toBeHidden();
});

test("a refusal is shown after a double press, and a wrong code sits by its field", async ({
  newPage,
}) => {
  const page = await newPage("ipad");
  await page.goto("/join");
  const code = labeled(page, "Your code");
  await expect(button(page, "Continue")).toBeEnabled();
  await code.fill("ZZZZ-ZZZZ");
  await button(page, "Continue").evaluate((element: HTMLElement) => {
    element.click();
    element.click();
  });
  await expectErrorBy(code, "We don't know that code");
  await expect(code).toBeFocused();
  await expect(code).toHaveValue("ZZZZ-ZZZZ");
});

test("a field that the page also reads can be mended after a refusal", async ({ newPage }) => {
  const page = await newPage("ipad");
  await page.goto("/set-hands");
  const sentence = labeled(page, "Or say it in your own words");
  await expect(button(page, "Build the hand")).toBeEnabled();
  await sentence.fill("gibberish");
  await press(page, "Build the hand");
  await expect(sentence).toHaveAttribute("aria-invalid", "true");
  await sentence.clear();
  await sentence.pressSequentially("South");
  await expect(sentence).toHaveValue("South");
  await expect(sentence).not.toHaveAttribute("aria-invalid");
});
