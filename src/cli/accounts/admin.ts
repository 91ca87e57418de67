import { readLaunchSettings } from "@/cli/server/launch-settings";
import {
  appointOperator,
  dismissOperator,
  resetAuthenticator,
} from "@/server/business/operator/operators";
import type { Environment } from "@/server/platform/setting-values";
import { parseEmail, siteAddress, withStore } from "./command-store";

export type AdminOptions = { remove: boolean; unconfirmed: boolean; resetAuthenticator?: boolean };

/** Makes or removes an operator, or resets an authenticator, and gives the message to print. */
export async function admin(
  typed: string,
  options: AdminOptions,
  environment: Environment,
): Promise<string> {
  const email = parseEmail(typed);
  const settings = readLaunchSettings(environment);
  const site = await siteAddress(settings, environment);

  return withStore(settings, async (store) => {
    if (options.resetAuthenticator) {
      await resetAuthenticator(store, email);
      return `${email} is signed out everywhere, and can sign in without a code. She can set up a new phone at ${site}/account/authenticator.`;
    }
    if (options.remove) {
      await dismissOperator(store, email);
      return `${email} is no longer an operator.`;
    }
    const made = await appointOperator(store, { email, trustUnconfirmed: options.unconfirmed });
    const outcome = made.isNewAccount
      ? `Made an operator's account for ${email}. Sign in at ${site}/sign-in/link or, with no mail, by the link that \`fourteen link ${email} --password\` prints. Then open /operator.`
      : `${made.name} (${email}) is an operator. The console is at ${site}/operator.`;
    return `${outcome} It opens only with a code from an authenticator app, and helps to set one up.`;
  });
}
