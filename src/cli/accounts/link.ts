import { readSecret } from "@/cli/data-folder/data-folder-check";
import { connectionName, hasOtherSecret } from "@/cli/data-folder/same-secret";
import { readLaunchSettings, type LaunchSettings } from "@/cli/server/launch-settings";
import { StartError } from "@/cli/start-error";
import { issueLink } from "@/server/business/operator/operators";
import { proofPath, PURPOSES } from "@/server/people/accounts/proof-mail";
import type { Environment } from "@/server/platform/setting-values";
import { parseEmail, siteAddress, withStore } from "./command-store";

export type LinkOptions = { password?: boolean; confirm?: boolean };

/** Gives a message with the link that a letter would have held. */
export async function link(
  typed: string,
  options: LinkOptions,
  environment: Environment,
): Promise<string> {
  const email = parseEmail(typed);
  const settings = readLaunchSettings(environment);
  const purpose = purposeOf(options);
  const token = await withStore(settings, async (store, url) => {
    const authSecret = await serverSecret(settings, url);
    return issueLink({ ...store, settings: { authSecret } }, email, purpose);
  });
  const site = await siteAddress(settings, environment);
  const { action, lasts } = PURPOSES[purpose];
  return [
    `Give this only to the owner of ${email}:`,
    `To ${action}, open this link. It works once, for ${lasts}.`,
    site + proofPath(purpose, token),
    ...(site ? [] : ["Put the school's address in front of it, or set APP_URL."]),
  ].join("\n");
}

function purposeOf({ password, confirm }: LinkOptions): keyof typeof PURPOSES {
  if (password) return "reset";
  return confirm ? "verify" : "signIn";
}

/** A link that is made with any other secret would be refused, so none is made up here. */
async function serverSecret(settings: LaunchSettings, databaseUrl: string): Promise<string> {
  const secret = settings.authSecret ?? (await readSecret(settings.dataDir).catch(() => null));
  if (secret && !(await hasOtherSecret(databaseUrl, connectionName(secret)))) return secret;
  throw new StartError(
    "A link needs the server's own secret. Set AUTH_SECRET or DATA_DIR as the server has them.",
  );
}
