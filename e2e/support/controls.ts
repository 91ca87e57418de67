import type { Locator, Page } from "@playwright/test";

export function button(scope: Page | Locator, name: string | RegExp): Locator {
  return scope.getByRole("button", { name, exact: true });
}

export function press(scope: Page | Locator, name: string | RegExp): Promise<void> {
  return button(scope, name).click();
}
