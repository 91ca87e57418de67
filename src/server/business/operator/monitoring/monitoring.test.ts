import { once } from "node:events";
import { encode } from "next-auth/jwt";
import { Client } from "pg";
import { SMTPServer } from "smtp-server";
import Stripe from "stripe";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { freePort } from "@/cli/testing/free-port";
import { createCaller } from "@/server/api/root";
import { SECOND } from "@/server/platform/clock";
import { openDatabase, openPool } from "@/server/platform/database";
import { handover } from "@/server/platform/launcher";
import { createMailer } from "@/server/platform/mail/mail";
import { queueMail } from "@/server/platform/mail/mail-job";
import { createLog, logConsoleErrors } from "@/server/platform/monitoring/log";
import { createMetrics } from "@/server/platform/monitoring/metrics";
import { newSecret } from "@/server/platform/secrets";
import { seatedTable } from "@/server/play/tables/testing/seated-table";
import { openSchool } from "@/server/testing/school";
import { answerMetrics, answerReadiness } from "./probes";

const school = await openSchool();
const { db, pool } = school.platform;

const TOKEN = "a-sample-token-for-metrics";

/** The school, with other settings, its own metrics and a log that can be read. */
function watched(changes = {}) {
  const settings = {
    ...school.platform.settings,
    logLevel: "info",
    metricsToken: TOKEN,
    ...changes,
  };
  const lines = [];
  const log = createLog(settings, { write: (line) => lines.push(line) });
  const metrics = createMetrics({ ...settings, metricsToken: undefined }, pool);
  const platform = { ...school.platform, settings, log, metrics };
  return {
    platform,
    log,
    text: () => lines.join(""),
    entries: () => lines.map((line) => JSON.parse(line)),
    as: (browser) => createCaller(async () => ({ ...(await browser.context()), platform })),
  };
}

async function withoutDatabase() {
  const { platform, log } = watched();
  const url = `postgresql://127.0.0.1:${await freePort()}/fourteen`;
  const deadPool = openPool({ url, poolSize: 1 }, log);
  onTestFinished(() => deadPool.end());
  return { ...platform, db: openDatabase(deadPool) };
}

const failureOf = (attempt) => attempt.then(expect.unreachable, (error) => error);

describe("the log", () => {
  /** Checks too that the secret was there to be hidden. */
  function loggedWithout(secret, err, settings) {
    expect(`${err.message} ${JSON.stringify(err)}`).toContain(secret);
    const { log, text, entries } = watched(settings);
    log.error({ err });
    expect(text()).not.toContain(secret);
    return entries()[0].err;
  }

  it("names a failed query and its fault, and not its arguments", async () => {
    const data = { personId: 7, code: "ABCD2345" };
    const err = loggedWithout("ABCD2345", await failureOf(db.personalCode.create({ data })));
    expect(err.type).toBe("PrismaClientValidationError");
    expect(err.message).toMatch(/personalCode\.create.*Argument `personId`/s);
    expect(err.stack).toContain("monitoring.test.ts");
  });

  it("leaves out the values that PostgreSQL quotes", async () => {
    const unreadable = await failureOf(db.$queryRaw`SELECT ${"ABCD2345"}::text::int`);
    expect(loggedWithout("ABCD2345", unreadable).message).toContain("invalid input syntax");

    const sql = `INSERT INTO "PersonalCode" (code) VALUES ('ABCD2345')`;
    expect(loggedWithout("ABCD2345", await failureOf(pool.query(sql))).code).toBe("23502");
  });

  it("leaves out the connection that pg hangs on an error, and an address's password", () => {
    const url = "postgresql://fourteen:hunter2@127.0.0.1/fourteen";
    const client = { ...new Client(url), password: "hunter2" };
    loggedWithout("hunter2", Object.assign(new Error("Connection terminated"), { client }));
    const { message } = loggedWithout("hunter2", new Error(`Can't reach ${url}`));
    expect(message).toBe("Can't reach postgresql://fourteen:[hidden]@127.0.0.1/fourteen");
  });

  it("hides the mail password, even when the mail server quotes it back", async () => {
    const server = new SMTPServer({
      allowInsecureAuth: true,
      disabledCommands: ["STARTTLS"],
      disableReverseLookup: true,
      closeTimeout: 100,
      onAuth: ({ password }, _session, done) => done(new Error(`${password} is wrong`)),
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => new Promise((resolve) => server.close(resolve)));
    const smtpUrl = `smtp://me:hunter%2F2@127.0.0.1:${server.server.address().port}`;
    const { platform, log, text } = watched({ mail: { smtpUrl, from: "school@example.org" } });

    const mail = { to: "sample@example.org", subject: "Your code", text: "314 159" };
    await failureOf(createMailer(platform.settings, log).send(mail));

    expect(text()).toContain("[hidden] is wrong");
    expect(text()).not.toMatch(/hunter|314 159/);
  });

  it("hides Stripe's key and the event that Stripe's error carries", async () => {
    const message = "Invalid API Key provided: sk_live_hunter2";
    const refused = new Stripe.errors.StripeAuthenticationError({ message, requestId: "req_1" });
    expect(loggedWithout("hunter2", refused).requestId).toBe("req_1");

    const payload = '{"email":"buyer@example.org"}';
    const forged = Stripe.webhooks.constructEventAsync(payload, "t=1,v1=0", "whsec_sample");
    loggedWithout("buyer@example.org", await failureOf(forged));
  });

  it("hides cookies, seeds and codes, in a message, a cause or a field", async () => {
    const cookie = await encode({ token: { sub: "session" }, secret: TOKEN, salt: "cookie" });
    const secrets = [cookie, newSecret(), "314159", school.platform.settings.authSecret, TOKEN];
    const { log, text, entries } = watched();

    const cause = new Error(`Could not use ${secrets.join(" or ")}`);
    log.error({ err: new Error("It failed", { cause }) }, cause.message);
    log.error({ code: "ABCD2345", headers: { cookie: "ABCD2345" }, game: { seed: "ABCD2345" } });
    log.error({ err: await failureOf(new Response('{"code": ABCD2345}').json()) });

    for (const secret of [...secrets, "ABCD2345"]) expect(text()).not.toContain(secret);
    expect(entries()[0].err.cause.message).toContain("Could not use [hidden] or [hidden]");
  });

  it("takes the errors that Next would print whole, and leaves plain words alone", async () => {
    const { log, text } = watched();
    const print = vi.fn();
    const target = { error: print };
    logConsoleErrors(log, target);

    target.error("⨯", await failureOf(db.person.count({ where: { id: 7, name: "ABCD2345" } })));
    target.error("Plain words");

    expect(text()).toContain("person.count");
    expect(text()).not.toContain("ABCD2345");
    expect(print.mock.calls).toEqual([["Plain words"]]);
  });
});

describe("calls", () => {
  it("log a failed sign-in with its address, and nothing that was typed", async () => {
    const { as, entries, text } = watched();
    const api = as(school.visitor("192.0.2.7"));
    await failureOf(
      api.accounts.signInWithPassword({ email: "a@example.org", password: "hunter2" }),
    );
    await failureOf(api.classes.enterCode({ code: "ABCD2345" }));

    expect(entries()).toMatchObject([
      { msg: "A sign-in failed", path: "accounts.signInWithPassword", address: "192.0.2.7" },
      { msg: "A sign-in failed", path: "classes.enterCode" },
    ]);
    expect(text()).not.toMatch(/hunter2|a@example|ABCD2345/);
  });

  it("log a refusal of access with who asked, unless the level is higher", async () => {
    const guest = await school.guest();
    const [usual, quiet] = [watched(), watched({ logLevel: "warn" })];
    for (const { as } of [usual, quiet]) await failureOf(as(guest).operator.orders());

    expect(usual.entries()).toMatchObject([
      { msg: "A call was refused", outcome: "FORBIDDEN", personId: guest.id },
    ]);
    expect(quiet.entries()).toEqual([]);
  });

  it("that succeed are counted, and logged only for debugging", async () => {
    const [usual, debugging] = [watched(), watched({ logLevel: "debug" })];
    for (const { as } of [usual, debugging]) await as(school.visitor()).accounts.me();

    expect(await usual.platform.metrics.registry.metrics()).toContain(
      'fourteen_call_seconds_count{path="accounts.me",outcome="OK"} 1',
    );
    expect(usual.entries()).toEqual([]);
    expect(debugging.entries()).toMatchObject([{ path: "accounts.me", outcome: "OK" }]);
  });
});

describe("readiness", () => {
  it("is yes while the database answers, and no when it doesn't", async () => {
    expect(await (await answerReadiness(school.platform)).json()).toEqual({ ready: true });

    const answer = await answerReadiness(await withoutDatabase());
    expect(answer.status).toBe(503);
    expect(await answer.json()).toEqual({ ready: false, reason: "database" });
  });

  it("is no once the instance has been told to stop", async () => {
    onTestFinished(() => delete handover.isDraining);
    handover.isDraining = true;
    const answer = await answerReadiness(school.platform);
    expect(await answer.json()).toEqual({ ready: false, reason: "draining" });
  });

  it("doesn't wait for a database that hangs", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout"] });
    const hanging = { $queryRaw: () => new Promise(() => undefined) };
    const answer = answerReadiness({ ...school.platform, db: hanging });
    vi.advanceTimersByTime(2 * SECOND);
    vi.useRealTimers();
    expect((await answer).status).toBe(503);
  });
});

describe("metrics", () => {
  const ask = (platform, authorization = `Bearer ${TOKEN}`) =>
    answerMetrics(platform, new Headers({ authorization }));
  const linesOf = async (platform) => (await (await ask(platform)).text()).split("\n");

  it("don't exist without a token, and need the whole of it", async () => {
    expect((await ask(school.platform)).status).toBe(404);
    for (const wrong of ["", "Bearer", TOKEN, `Bearer ${TOKEN}x`, `Bearer ${TOKEN.slice(1)}`]) {
      expect((await ask(watched().platform, wrong)).status).toBe(401);
    }
  });

  it("tell of tables in play, a late deadline and waiting jobs", async () => {
    const { platform } = watched();
    const { tableId } = await seatedTable(school);
    await db.table.update({ where: { id: tableId }, data: { dueAt: school.clock.now() } });
    await queueMail(platform, { to: "sample@example.org", subject: "Sample", text: "Sample" });
    school.clock.advance(7 * SECOND);

    const lines = await linesOf(platform);
    expect(lines).toContain("fourteen_database_up 1");
    expect(lines).toContain("fourteen_tables_in_play 1");
    expect(lines).toContain("fourteen_overdue_seconds 7");
    expect(lines).toContainEqual(expect.stringMatching(/^fourteen_jobs_queued [1-9]/));
    expect(lines).toContain("fourteen_jobs_failed 0");
  });

  it("still tell of the process when the database is down", async () => {
    const lines = await linesOf(await withoutDatabase());
    expect(lines).toContain("fourteen_database_up 0");
    expect(lines).toContain("fourteen_open_streams 0");
  });
});
