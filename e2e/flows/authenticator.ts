import { TOTP } from "otpauth";
import { press } from "../support/controls";
import { expect } from "../support/test";
import { PASSWORD } from "./accounts";

/**
 * From the authenticator's page to its recovery codes. Returns what stands in for the phone's app.
 * The server takes the codes before and after the current one, so a step may end at any moment.
 */
export async function turnOnAuthenticator(page, onPictureShown = async () => {}) {
  await expect(page.getByRole("button", { name: "Set it up" })).toBeEnabled();
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await press(page, "Set it up");
  const key = await page.getByRole("code").innerText();
  const app = new TOTP({ secret: key.replaceAll(" ", "") });
  await onPictureShown();
  await page.getByLabel("Code from your app").fill(app.generate());
  await press(page, "Turn it on");
  await expect(page.getByRole("list", { name: "Recovery codes" })).toBeVisible();
  return app;
}

/** Makes the person an operator, whom the console then sends to set up an authenticator. */
export async function becomeOperator(school, page, email) {
  await school.makeOperator(email);
  await page.goto("/operator");
  await turnOnAuthenticator(page);
}
