import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { afterAll, afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { addServerCommands } from "@/cli/server/commands";
import { setUpStripe } from "@/server/business/billing/catalog";
import { createStripe, everyPage } from "@/server/business/billing/stripe";
import { systemClock } from "@/server/platform/clock";
import { DEMO_KEYS, readSettings } from "@/server/platform/settings";
import { keepDemoFromKeys, startDemoBilling } from "./demo-billing";
import { startFakeStripe } from "./fake/fake-stripe";

const dataDir = mkdtempSync(join(tmpdir(), "fourteen-demo-billing-"));
// No test here starts the sending of events, so nothing is posted to a webhook.
const start = () => startDemoBilling(dataDir, "");
let demo = await start();
const sdk = (secretKey = DEMO_KEYS.secretKey) => createStripe({ secretKey, demoUrl: demo.url });

afterAll(async () => {
  await demo.stop();
  rmSync(dataDir, { recursive: true });
});

describe("the pretend Stripe", () => {
  it("is set up at the start, and a second setup makes nothing", async () => {
    const steps = await setUpStripe(sdk());
    expect(steps.map(({ wasMade }) => wasMade)).toEqual(Array(10).fill(false));
  });

  it("pages its lists, newest first", async () => {
    expect(await sdk().prices.list({ limit: 2 })).toMatchObject({ has_more: true });
    const prices = await everyPage(sdk().prices.list({ limit: 2 }));
    expect(prices.map(({ unit_amount }) => unit_amount)).toEqual([null, 19000, 1900, 4900, 600]);
  });

  it("gives a repeated key its first reply, and refuses it for another request", async () => {
    const create = (name) => sdk().customers.create({ name }, { idempotencyKey: "sample" });
    expect((await create("Sample A")).id).toBe((await create("Sample A")).id);
    await expect(create("Sample B")).rejects.toMatchObject({ type: "StripeIdempotencyError" });
  });

  it("fails with the SDK's own errors", async () => {
    await expect(sdk().customers.retrieve("cus_none")).rejects.toMatchObject({
      type: "StripeInvalidRequestError",
      code: "resource_missing",
    });
    await expect(sdk().customers.create({ nickname: "x" })).rejects.toMatchObject({
      code: "parameter_unknown",
      param: "nickname",
    });
    await expect(sdk("sk_test_other").prices.list()).rejects.toMatchObject({
      type: "StripeAuthenticationError",
    });
  });

  it("labels its pages, and shows a name as text", async () => {
    const { id: customer } = await sdk().customers.create({ name: "<b>Sample</b>" });
    const [{ id: configuration }] = (await sdk().billingPortal.configurations.list()).data;
    const { url } = await sdk().billingPortal.sessions.create({
      customer,
      configuration,
      return_url: demo.url,
    });
    const page = await (await fetch(url)).text();
    expect(page).toContain("This is not Stripe");
    expect(page).toContain("&#60;b&#62;Sample");
  });

  it("outlasts a restart", async () => {
    const { id } = await sdk().customers.create({ name: "Sample Kept" });
    await demo.stop();
    demo = await start();
    expect(await sdk().customers.retrieve(id)).toMatchObject({ name: "Sample Kept" });
  });
});

describe("fourteen stripe setup", () => {
  afterEach(() => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
  });

  /** Gives the lines that it prints. */
  async function setUp(demoUrl) {
    vi.stubEnv("STRIPE_SECRET_KEY", "");
    vi.stubEnv("DEMO_BILLING_URL", demoUrl);
    const log = vi.spyOn(console, "log").mockImplementation(() => {});
    const program = new Command().exitOverride().configureOutput({ writeErr: () => {} });
    addServerCommands(program);
    await program.parseAsync(["stripe", "setup"], { from: "user" });
    return log.mock.lastCall[0].split("\n");
  }

  it("says what it made, keeps it all the second time, and passes on a refusal", async () => {
    const empty = await startFakeStripe({ clock: systemClock, post: vi.fn() });
    onTestFinished(() => empty.stop());

    const made = await setUp(empty.url);
    expect(made).toContain("Made price fourteen_player_year_4900");
    expect(made.filter((line) => line.startsWith("Made "))).toHaveLength(10);
    expect(await setUp(empty.url)).toEqual(made.map((line) => line.replace("Made", "Kept")));

    empty.breakCalls(/products/);
    await expect(setUp(empty.url)).rejects.toMatchObject({
      exitCode: 1,
      message: "Stripe refused: The pretend Stripe is down.",
    });
  });

  it("names the setting that is missing or wrong", async () => {
    await expect(setUp("")).rejects.toThrow("Set STRIPE_SECRET_KEY");
    await expect(setUp("nonsense")).rejects.toThrow("DEMO_BILLING_URL must be on this computer");
  });
});

describe("Stripe's keys", () => {
  const keys = { STRIPE_SECRET_KEY: "sk_test_sample", STRIPE_WEBHOOK_SECRET: "whsec_sample" };
  const billingWith = (environment) =>
    readSettings({
      APP_URL: "http://localhost",
      AUTH_SECRET: "x".repeat(32),
      CONTENT_DIR: "content",
      DATABASE_URL: "unused",
      ...environment,
    }).billing;

  it("are refused with the demo, and with a data folder that it has used", () => {
    expect(() => keepDemoFromKeys(keys, { demoBilling: true, dataDir })).toThrow(/together/);
    expect(() => keepDemoFromKeys(keys, { demoBilling: false, dataDir })).toThrow(
      /pretend purchases/,
    );
    expect(() => billingWith({ ...keys, DEMO_BILLING_URL: demo.url })).toThrow(/together/);
  });

  it("come as a pair, and without them nothing is sold", () => {
    expect(billingWith({})).toBeNull();
    expect(billingWith(keys)).toMatchObject({ secretKey: "sk_test_sample", demoUrl: null });
    expect(() => billingWith({ STRIPE_SECRET_KEY: "sk_test_sample" })).toThrow(/both/);
  });
});
