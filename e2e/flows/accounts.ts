import { randomUUID } from "node:crypto";
import { press } from "../support/controls";

export const PASSWORD = "a sample password";

/** Specs share a school, so each account needs an address of its own. */
export function newAddress() {
  return `${randomUUID()}@example.org`;
}

/** The page must already show the sign-up form. */
export async function makeAccount(page, name, email = newAddress()) {
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("E-mail address").fill(email);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await press(page, "Create my account");
}

/** The page must already show the sign-in form. */
export async function signIn(page, email) {
  await page.getByLabel("E-mail address").fill(email);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await press(page, "Sign in");
}
