import { syncShippedCards } from "@/server/cards/shipped-cards";
import { handover } from "@/server/platform/launcher";
import { logConsoleErrors } from "@/server/platform/log";
import { appPlatform, closePlatform } from "@/server/platform/platform";
import { runScheduler } from "@/server/tables/scheduler";
import { serveApiDirectly } from "./direct";
import { JOBS } from "./jobs";

export async function startApp(): Promise<void> {
  const platform = appPlatform();
  if (process.env.NODE_ENV === "production") logConsoleErrors(platform.log);
  await platform.jobs.open(JOBS);
  await syncShippedCards(platform);
  await platform.jobs.work(platform);
  const stopping = new AbortController();
  const scheduler = runScheduler(platform, stopping.signal);

  async function stop(): Promise<void> {
    stopping.abort();
    await scheduler;
    await closePlatform(platform);
  }
  handover.app = { stop, serveApi: serveApiDirectly.bind(null, platform) };
}
