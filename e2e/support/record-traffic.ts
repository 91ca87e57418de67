import type { APIResponse, Page, Response } from "@playwright/test";

/**
 * From now on, adds to the list all that the server sends this page: documents, RSC payloads,
 * replies, errors and each message of a stream. Built files are the same for everyone.
 */
export async function recordTraffic(page: Page): Promise<string[]> {
  const received: string[] = [];

  async function keep(response: Response | APIResponse): Promise<void> {
    received.push(`${JSON.stringify(response.headers())}\n${await response.text()}`);
  }

  const devTools = await page.context().newCDPSession(page);
  devTools.on("Network.eventSourceMessageReceived", ({ data }) => received.push(data));
  await devTools.send("Network.enable");

  page.on("response", async (response) => {
    if (response.request().isNavigationRequest()) await keep(response);
  });

  // Fetched here, since the browser keeps no body for a request that the page has dropped.
  await page.route(
    ({ pathname }) => !pathname.startsWith("/_next/"),
    async (route) => {
      if (route.request().resourceType() !== "fetch") return route.continue();
      const response = await route.fetch({ timeout: 0 });
      await keep(response);
      await route.fulfill({ response });
    },
  );
  return received;
}
