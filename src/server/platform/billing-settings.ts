import { AppError } from "./errors";
import type { Platform } from "./platform";
import type { BillingSettings } from "./settings";

export function billingSettings({ settings }: Platform): BillingSettings {
  if (!settings.billing) {
    throw new AppError("conflict", "This school sells nothing: everything here is already open.");
  }
  return settings.billing;
}
