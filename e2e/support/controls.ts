import { expect, type Locator, type Page } from "@playwright/test";

export function button(scope: Page | Locator, name: string | RegExp): Locator {
  return scope.getByRole("button", { name, exact: true });
}

export function press(scope: Page | Locator, name: string | RegExp): Promise<void> {
  return button(scope, name).click();
}

/** Presses the dialog's button, and waits for the dialog to close. */
export async function submitDialog(page: Page, name: string | RegExp): Promise<void> {
  await press(page.getByRole("dialog"), name);
  await expect(page.getByRole("dialog")).toBeHidden();
}

/** The field is marked as wrong, and a screen reader says these words with it. */
export async function expectErrorBy(field: Locator, words: string): Promise<void> {
  await expect(field).toHaveAttribute("aria-invalid", "true");
  await expect(field).toHaveAccessibleDescription(new RegExp(words.replace(/[$.?]/g, "\\$&")));
}
