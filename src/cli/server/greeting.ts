import { servesOtherDevices } from "@/server/platform/reach";
import { isReachedAsLocalhost, networkAddresses } from "./addresses";
import type { LaunchSettings } from "./launch-settings";

/** What the operator reads once the server answers. */
export function greeting(settings: LaunchSettings, smtpUrl = process.env.SMTP_URL): string {
  const { appUrl, host, port, dataDir, databaseUrl, authSecret } = settings;
  const lines = [`Fourteen is ready at ${appUrl}`];

  const addresses = networkAddresses(host, port);
  if (addresses.length > 0) {
    lines.push(`iPads and other devices on this network can reach it at ${addresses.join(" or ")}`);
    if (isReachedAsLocalhost(new URL(appUrl).hostname)) {
      lines.push(
        "Set APP_URL to the address they will use, so that links and QR cards lead there.",
      );
    }
  }

  if (appUrl.startsWith("https:") && settings.trustedProxies === 0) {
    lines.push(
      "APP_URL is https, so a proxy stands in front. Set TRUSTED_PROXIES, or all visitors will share one rate limit.",
    );
  }

  if (!smtpUrl?.trim()) {
    lines.push(
      servesOtherDevices(settings)
        ? "With no SMTP_URL, this school sends no mail. `fourteen link EMAIL` prints a link for anyone who can't sign in."
        : "With no SMTP_URL, each mail is printed here.",
    );
  }

  if (!databaseUrl) {
    lines.push(`Your school's data is kept in ${dataDir}`);
  } else if (!authSecret) {
    lines.push(
      `The sign-in secret is kept in ${dataDir}. Several instances must share it: set AUTH_SECRET on each.`,
    );
  }
  return lines.join("\n");
}
