import { expect } from "../support/test";
import { makeAccount, newAddress } from "./accounts";

export async function signUpToTeach(page, email = newAddress()) {
  await page.goto("/");
  await page.getByRole("link", { name: "Sign up to teach" }).click();
  await makeAccount(page, "Sample Teacher", email);
  await expect(page.getByRole("heading", { name: "Your classes" })).toBeVisible();
}

export async function makeClass(page, name, card = "Starter Card") {
  await page.getByRole("link", { name: "New class" }).click();
  await page.getByLabel("Class name").fill(name);
  await page.getByRole("radio", { name: card }).check();
  await page.getByRole("button", { name: "Make the class" }).click();
  await expect(page.getByRole("region", { name: "This class" })).toContainText(name);
}

export async function openTab(page, name) {
  await page
    .getByRole("navigation", { name: "Class", exact: true })
    .getByRole("link", { name })
    .click();
}

export async function pasteStudents(page, lines) {
  await page.getByRole("button", { name: "Add students" }).click();
  await page.getByLabel("Names").fill(lines.join("\n"));
  await page.getByRole("button", { name: "Check the list" }).click();
  await page.getByRole("button", { name: `Add ${lines.length} student` }).click();
  await expect(page.getByRole("rowheader")).toHaveCount(lines.length);
}

/** Reads each student's code off the sign-in cards, and comes back to the class. */
export async function readCodes(page, names) {
  await page.getByRole("link", { name: "Sign-in cards" }).click();
  const codes = [];
  for (const name of names) {
    const card = page.getByRole("listitem").filter({ hasText: name });
    codes.push(await card.getByText(/^\w{4}-\w{4}$/).innerText());
  }
  await page.goBack();
  return codes;
}

export async function typeCode(page, code) {
  await page.goto("/");
  await page.getByRole("link", { name: "Sign in with my code" }).click();
  await page.getByLabel("Your code", { exact: true }).fill(code);
  await page.getByRole("button", { name: "Continue" }).click();
}
