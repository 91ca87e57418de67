import { fileURLToPath } from "node:url";
import { Option, type Command } from "commander";
import type { AdminOptions } from "@/cli/accounts/admin";
import type { LinkOptions } from "@/cli/accounts/link";
import { errorMessage, StartError } from "@/cli/start-error";

// This code runs from the bundle in dist/.
const root = fileURLToPath(new URL("..", import.meta.url));

export function addServerCommands(program: Command): void {
  program
    .command("start")
    .description("serve the school; reads PORT, HOST, APP_URL, DATA_DIR and DATABASE_URL")
    .option("--dev", "serve the sources with hot reload", false)
    .option("--demo-billing", "sell the plans through a pretend Stripe on this computer", false)
    .action(async (options: { dev: boolean; demoBilling: boolean }) => {
      // Loaded here so that the engine's commands don't wait for the server's packages.
      const { start } = await import("./start");
      try {
        await start({ root, ...options });
      } catch (error) {
        console.error(error instanceof StartError ? error.message : error);
        process.exit(1);
      }
      // Next keeps timers and watchers that would hold the process open.
      process.exit(0);
    });

  const stripe = program.command("stripe").description("work with the school's Stripe account");

  stripe
    .command("setup")
    .description("make its products, prices, coupon and portal; reads STRIPE_SECRET_KEY")
    .action(async () => {
      const { stripeSetup } = await import("@/cli/stripe/stripe-setup");
      try {
        console.log(await stripeSetup(process.env));
      } catch (error) {
        program.error(errorMessage(error));
      }
    });

  stripe
    .command("check")
    .description(
      "try purchases, upgrades, failures and refunds in its test mode; reads STRIPE_SECRET_KEY",
    )
    .option("--demo-billing", "try them on a pretend Stripe, with no key", false)
    .action(async (options: { demoBilling: boolean }) => {
      const { stripeCheck } = await import("@/cli/stripe/stripe-check");
      try {
        process.exitCode = await stripeCheck({ root, ...options }, process.env);
      } catch (error) {
        program.error(errorMessage(error));
      }
    });

  program
    .command("admin")
    .description("make an operator; reads DATA_DIR and DATABASE_URL, as start does")
    .argument("<email>", "her account's address; an account is made if there is none")
    .option("--unconfirmed", "trust an account that has not confirmed its address", false)
    .option("--remove", "make her an ordinary user again", false)
    .option("--reset-authenticator", "turn off her authenticator app, if her phone is lost", false)
    .action(async (email: string, options: AdminOptions) => {
      const { admin } = await import("@/cli/accounts/admin");
      try {
        console.log(await admin(email, options, process.env));
      } catch (error) {
        program.error(errorMessage(error));
      }
    });

  program
    .command("link")
    .description("print a sign-in link, in place of a mail; reads the settings that start does")
    .argument("<email>", "the account's address")
    .option("--password", "a link that chooses a new password", false)
    .addOption(new Option("--confirm", "a link that confirms the address").conflicts("password"))
    .action(async (email: string, options: LinkOptions) => {
      const { link } = await import("@/cli/accounts/link");
      try {
        console.log(await link(email, options, process.env));
      } catch (error) {
        program.error(errorMessage(error));
      }
    });
}
