import { expect, type APIResponse, type Page } from "@playwright/test";

// These call the API as whoever is signed in on the page, for work that other specs do by hand.

export async function query(page: Page, path: string, input: object) {
  const params = { input: JSON.stringify(input) };
  return dataIn(await page.request.get(`/api/trpc/${path}`, { params }));
}

export async function mutate(page: Page, path: string, input: object) {
  return dataIn(await page.request.post(`/api/trpc/${path}`, { data: input }));
}

async function dataIn(response: APIResponse) {
  await expect(response).toBeOK();
  return (await response.json()).result.data;
}
