import { isKept } from "../offline/keep-pages";
import { fetchUntilAnswered } from "./until-answered";

/** A whole page load, put off until there is a signal: without one the browser shows its error. */
export async function loadPage(address: string): Promise<void> {
  await untilLoadable(address);
  location.assign(address);
}

export async function reloadPage(): Promise<void> {
  await untilLoadable(location.href);
  location.reload();
}

async function untilLoadable(address: string): Promise<void> {
  if (await isKept(address)) return;
  await fetchUntilAnswered("/api/trpc/accounts.me", { method: "HEAD", cache: "no-store" });
}
