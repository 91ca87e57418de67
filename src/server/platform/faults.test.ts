import { once } from "node:events";
import { simpleParser } from "mailparser";
import { createTransport } from "nodemailer";
import { SMTPServer } from "smtp-server";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { JOBS } from "@/server/api/jobs";
import { createPlatform } from "@/server/api/platform";
import { createTestDatabase, query } from "@/server/testing/database";
import { openSchool } from "@/server/testing/school";
import { createJobLeases } from "./jobs/job-leases";
import { defineJob } from "./jobs/jobs";
import { createMailer, transportUrl } from "./mail/mail";
import { mailJob, queueMail } from "./mail/mail-job";
import { closePlatform } from "./platform";

const { platform, runJobs } = await openSchool();
const { db, pool, jobs, settings, log } = platform;
const PATIENTLY = { timeout: 60_000 };

describe("a job", () => {
  const run = vi.fn();
  const job = defineJob({ name: "sample", data: z.object({}), run });
  const sampleJob = async (sql) => (await pool.query(`${sql} WHERE name = 'sample'`)).rows[0];

  async function sendOne() {
    await jobs.open([...JOBS, job]);
    await sampleJob("DELETE FROM pgboss.job");
    await jobs.send(job, {});
    run.mockReset();
  }

  test("is taken from a dead instance, but not from one that renews it", async () => {
    await sendOne();
    const { id } = await sampleJob("SELECT id FROM pgboss.job");
    const [holder, other] = [createJobLeases(pool), createJobLeases(pool)];
    const letTimePass = () =>
      sampleJob("UPDATE pgboss.job SET state = 'active', started_on = now() - interval '1 minute'");

    await holder.hold(id, async () => {
      await letTimePass();
      for (let beat = 0; beat < 3; beat++) await other.beat();
      await holder.beat();
      await other.beat();
    });
    await runJobs();
    expect(run).not.toHaveBeenCalled();

    await letTimePass();
    await other.beat();
    await runJobs();
    expect(run).toHaveBeenCalledOnce();
  });

  test("is recorded as done although the database was away when it ended", async () => {
    await sendOne();
    const querying = vi.spyOn(pool, "query");
    onTestFinished(() => querying.mockRestore());
    run.mockImplementation(() => void querying.mockRejectedValueOnce(new Error("Away")));
    await runJobs();
    expect(await sampleJob("SELECT state FROM pgboss.job")).toEqual({ state: "completed" });
  });
});

describe("mail", () => {
  test("has one Message-ID however often its job runs", async () => {
    const messageIds = [];
    const server = new SMTPServer({
      authOptional: true,
      disabledCommands: ["STARTTLS"],
      disableReverseLookup: true,
      async onData(stream, _, done) {
        messageIds.push((await simpleParser(stream)).messageId);
        done();
      },
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close());
    const smtpUrl = `smtp://127.0.0.1:${server.server.address().port}`;
    const mailer = createMailer({ ...settings, mail: { ...settings.mail, smtpUrl } }, log);

    const mail = { to: "a@example.org", subject: "Moved", text: "Thursday." };
    await queueMail(platform, mail);
    await queueMail(platform, mail);
    const { rows } = await pool.query("DELETE FROM pgboss.job WHERE name = $1 RETURNING data", [
      mailJob.name,
    ]);
    for (const { data } of [...rows, rows[0]]) {
      await mailJob.run({ ...platform, mailer }, mailJob.data.parse(data));
    }
    expect(messageIds.map((id) => id === messageIds[0])).toEqual([true, false, true]);
  });

  test("has our timeouts, unless its address sets others", () => {
    const { options } = createTransport(
      transportUrl("smtp://a%40b:c@127.0.0.1:1?greetingTimeout=5"),
    );
    expect(options).toMatchObject({ greetingTimeout: 5, socketTimeout: 60_000 });
    expect(options.auth).toEqual({ user: "a@b", pass: "c" });
  });
});

describe.skipIf(settings.database.embedded)("on a PostgreSQL server", () => {
  const cut = (which) =>
    query(
      settings.database.url,
      `SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity
       WHERE datname = current_database() AND ${which}`,
    );

  test("a connection cut in mid-transaction fails only that, and is not kept", async () => {
    const cutShort = db.$transaction(async (tx) => {
      await tx.$executeRaw`SELECT 1`;
      await cut("state = 'idle in transaction'");
    });
    await expect(cutShort).rejects.toThrow();
    await vi.waitFor(() => expect(pool.idleCount).toBe(pool.totalCount), PATIENTLY);
    expect(await db.card.count()).toBeGreaterThan(0);
  });

  test("the server is told to end a transaction whose instance has gone silent", async () => {
    const { rows } = await pool.query("SHOW idle_in_transaction_session_timeout");
    expect(rows).toEqual([{ idle_in_transaction_session_timeout: "30s" }]);
  });

  test("listeners look again once a cut LISTEN connection is back", async () => {
    const listener = vi.fn();
    onTestFinished(platform.notifier.listen("sample", listener));
    expect(await cut("query LIKE 'LISTEN %'")).toHaveLength(1);
    await vi.waitFor(() => expect(listener).toHaveBeenCalled(), PATIENTLY);
  });

  test("instances that start together on a new database all get their queues", async () => {
    const { url, stop } = await createTestDatabase([]);
    const database = { ...settings.database, url };
    const instances = [1, 2, 3, 4].map(() => createPlatform({ ...settings, database }));
    const opened = await Promise.allSettled(instances.map(({ jobs }) => jobs.open(JOBS)));
    await Promise.all(instances.map(closePlatform));
    await stop();
    expect(opened.filter(({ status }) => status === "rejected")).toEqual([]);
  });
});
