// No test here gives the command a key, so it has no way to the real Stripe.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { setUpStripe } from "@/server/business/billing/catalog";
import { CASES } from "@/server/business/billing/check/cases";
import { createStripe } from "@/server/business/billing/stripe";
import { systemClock } from "@/server/platform/clock";
import { DEMO_KEYS } from "@/server/platform/settings";
import { startFakeStripe } from "./fake/fake-stripe";
import { accountToCheck } from "./stripe-account";
import { stripeCheck } from "./stripe-check";

const root = join(import.meta.dirname, "../../..");

function startCheck(env, ...flags) {
  let child;
  const ended = new Promise((resolve) => {
    const args = [join(root, "bin/fourteen.mjs"), "stripe", "check", ...flags];
    child = execFile(process.execPath, args, { env }, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, lines: stdout.trimEnd().split("\n"), stderr }),
    );
  });
  return { child, ended };
}

async function emptyStripe(onChange) {
  const post = async () => new Response();
  const fake = await startFakeStripe({ clock: systemClock, post, onChange });
  onTestFinished(() => fake.stop());
  return fake;
}

async function readyStripe(onChange) {
  const fake = await emptyStripe(onChange);
  await setUpStripe(createStripe({ ...DEMO_KEYS, demoUrl: fake.url }));
  return fake;
}

async function listen(answer) {
  const server = createServer(answer);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { server, address: `127.0.0.1:${server.address().port}` };
}

describe("fourteen stripe check", () => {
  it("passes on its own pretend Stripe, and leaves the school's data and mail alone", async () => {
    const dataDir = mkdtempSync(join(tmpdir(), "fourteen-stripe-check-"));
    onTestFinished(() => rmSync(dataDir, { recursive: true }));
    const { server, address } = await listen();
    let connections = 0;
    server.on("connection", (socket) => {
      connections += 1;
      socket.destroy();
    });
    const school = {
      DATA_DIR: dataDir,
      DATABASE_URL: `postgresql://postgres@${address}/school`,
      SMTP_URL: `smtp://${address}`,
    };

    expect(await startCheck(school, "--demo-billing").ended).toEqual({
      code: 0,
      stderr: "",
      lines: [
        "Checking billing against a pretend Stripe, which says nothing of the real one.",
        ...CASES.map(({ name }) => `ok      ${name}`),
        `${CASES.length} of ${CASES.length} cases went as expected.`,
      ],
    });
    expect(connections).toBe(0);
    expect(readdirSync(dataDir)).toEqual([]);
  });

  it("exits 1 on a difference, and says what was expected and what came", async () => {
    const fake = await readyStripe(({ checkouts: [first] }) => {
      if (first) first.amount_total = 4900;
    });
    const { code, lines } = await startCheck({ DEMO_BILLING_URL: fake.url }).ended;
    expect(code).toBe(1);
    expect(lines.slice(1, 4)).toEqual([
      "FAILED  Purchase with an affiliate's code",
      "          At Checkout, total: expected $44.10, got $49.00",
      "ok      Renewal after a month",
    ]);
    expect(lines.at(-1)).toBe(`${CASES.length - 1} of ${CASES.length} cases went as expected.`);
  });

  it("removes its buyer after Ctrl-C", async () => {
    const fake = await readyStripe(({ checkouts }) => {
      if (checkouts.length > 0 && !check.child.killed) check.child.kill("SIGINT");
    });
    const check = startCheck({ DEMO_BILLING_URL: fake.url });
    const { code, lines } = await check.ended;
    expect(code).toBe(130);
    expect(lines.at(-1)).toBe("stopped Purchase with an affiliate's code");
    expect(fake.account().state).toMatchObject({
      testClocks: [],
      customers: [],
      checkouts: [{ status: "expired" }],
    });
  });

  it("says so when Stripe refuses the key, or has not been set up", async () => {
    const checkAt = (url) => stripeCheck({ root, demoBilling: false }, { DEMO_BILLING_URL: url });
    const error = { type: "invalid_request_error", message: "Invalid API Key provided." };
    const { address } = await listen((_, response) =>
      response.writeHead(401).end(JSON.stringify({ error })),
    );
    await expect(checkAt(`http://${address}`)).rejects.toThrow("Stripe refused: Invalid API Key");
    await expect(checkAt((await emptyStripe()).url)).rejects.toThrow("fourteen stripe setup");
  });
});

describe("the key for a check", () => {
  const withKey = (key, demoBilling = false) =>
    accountToCheck({ STRIPE_SECRET_KEY: key }, demoBilling);

  it("is a test key", () => {
    expect(withKey(" sk_test_sample ")).toEqual({ secretKey: "sk_test_sample", demoUrl: null });
    expect(withKey("rk_test_sample")).toMatchObject({ secretKey: "rk_test_sample" });
  });

  it.each([
    ["sk_live_sample", "is a live key"],
    ["rk_live_sample", "is a live key"],
    ["pk_test_sample", "is not a secret test key"],
    ["", "add --demo-billing"],
  ])("is not %j", (key, reason) => {
    expect(() => withKey(key)).toThrow(reason);
  });

  it("is refused together with the pretend Stripe", () => {
    expect(() => withKey("sk_test_sample", true)).toThrow("together");
  });
});
