import { systemClock, type Clock } from "@/server/platform/clock";
import { openServices, type Platform } from "@/server/platform/platform";
import { processWide } from "@/server/platform/process-wide";
import { readSettings, type Settings } from "@/server/platform/settings";
import { PERSONAL_DATA } from "./personal-data";

export function createPlatform(settings: Settings, clock: Clock = systemClock): Platform {
  return { ...openServices(settings, clock), personalData: PERSONAL_DATA };
}

/** Next's bundles must all share one pool and one notifier. */
export function appPlatform(): Platform {
  return processWide("platform", () => createPlatform(readSettings(process.env)));
}
