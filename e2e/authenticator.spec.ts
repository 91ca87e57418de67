import { linkIn } from "@/server/testing/mailbox";
import { signIn } from "./flows/accounts";
import { turnOnAuthenticator } from "./flows/authenticator";
import { signUpToTeach } from "./flows/teaching";
import { press } from "./support/controls";
import { expect, expectAccessible, test } from "./support/test";

test("a teacher turns on an authenticator app, and signs in with it", async ({
  school,
  newPage,
}) => {
  const email = "careful@example.org";
  const page = await newPage("ipad");
  await signUpToTeach(page, email);
  await page.goto(linkIn(await school.nextMail(email)));
  await press(page, "Confirm my address");
  await expect(page.getByText("Your address is confirmed")).toBeVisible();

  const headers = (await page.goto("/account")).headers();
  expect(headers["cache-control"]).toContain("no-store");
  expect(headers["content-security-policy"]).toMatch(/default-src 'self'.*frame-ancestors 'none'/);
  expect(headers["x-content-type-options"]).toBe("nosniff");
  await page.getByRole("link", { name: "Add a second lock" }).click();
  const app = await turnOnAuthenticator(page, () => expectAccessible(page));
  await press(page, "I have kept them");
  await expect(page.getByText("Recovery codes left: 8")).toBeVisible();

  await page.context().clearCookies();
  await page.goto("/sign-in");
  await expect(page.getByRole("button", { name: "Sign in", exact: true })).toBeEnabled();
  await signIn(page, email);
  await expect(page.getByRole("heading", { name: "One more step" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Sign in", exact: true })).toBeEnabled();
  // The next step's code: it is later than the one just used, and is already good.
  const code = app.generate({ timestamp: Date.now() + 30_000 });
  await page.getByLabel("Code from your app").fill(code);
  await press(page, "Sign in");
  await expect(page.getByRole("heading", { name: "Your classes" })).toBeVisible();
});
