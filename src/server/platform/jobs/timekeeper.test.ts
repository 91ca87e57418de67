import { describe, expect, it } from "vitest";
import { CLOCK_CORRECTIONS } from "@/server/api/clock-corrections";
import { JOBS } from "@/server/api/jobs";
import { closeIdleTablesJob } from "@/server/play/tables/lifecycle/idle-tables";
import { AWAY_AFTER } from "@/server/play/tables/moves/timing";
import { hostedTable, soloTable } from "@/server/play/tables/testing/own-tables";
import { openSchool } from "@/server/testing/school";
import { DAY, HOUR, MINUTE, SECOND } from "../clock";
import { queueMail } from "../mail/mail-job";
import { createTimekeeper, TICKS_BETWEEN_SCHEDULES } from "./timekeeper";

const school = await openSchool();
const { platform, clock } = school;

/** An instance that has just started. It gives the function that runs it for some seconds. */
async function startInstance(jobs = [closeIdleTablesJob]) {
  const tick = createTimekeeper(platform, { jobs, corrections: CLOCK_CORRECTIONS });
  await tick();
  return async function run(seconds = 1) {
    for (let second = 0; second < seconds; second++) {
      clock.advance(SECOND);
      await tick();
    }
  };
}

describe("scheduled jobs", () => {
  const DAILY = ["delete-demo-classes", "prune-expired", "reconcile-billing"];
  const daily = JOBS.filter(({ name }) => DAILY.includes(name));

  async function takeSent() {
    const { rows } = await platform.pool.query(
      "DELETE FROM pgboss.job WHERE name = ANY($1) RETURNING name",
      [DAILY],
    );
    return rows.map(({ name }) => name).sort();
  }

  it("run at the start when they are overdue, once for all the nights and instances", async () => {
    await startInstance(daily);
    await takeSent();

    clock.advance(3 * DAY);
    await Promise.all([startInstance(daily), startInstance(daily)]);
    expect(await takeSent()).toEqual(DAILY);

    clock.advance(2 * HOUR);
    await startInstance(daily);
    expect(await takeSent()).toEqual([]);
  });

  it("run when a computer wakes from a night's sleep", async () => {
    const run = await startInstance(daily);
    clock.advance(DAY);
    await run(TICKS_BETWEEN_SCHEDULES);
    expect(await takeSent()).toEqual(DAILY);
  });

  it("do not wait for a day that a wrong clock has already seen", async () => {
    clock.advance(9 * DAY);
    await startInstance(daily);
    clock.advance(-9 * DAY);
    await startInstance(daily);
    await takeSent();

    clock.advance(DAY);
    await startInstance(daily);
    expect(await takeSent()).toEqual(DAILY);
  });
});

describe("a clock that is set back an hour", () => {
  it.each(["running", "stopped"])("holds up no bot, if the school was %s", async (state) => {
    const run = await startInstance();
    const table = await soloTable(school, { botPace: "relaxed" });
    const { view } = await table.playUntil(({ view }) => view.ask === "turn");
    await table.send(table.player, { do: "discard", tile: view.rack.find((tile) => tile !== "J") });
    const before = await table.stored();

    clock.advance(-HOUR);
    await (state === "running" ? run() : startInstance());
    await table.wait(2 * SECOND);
    expect((await table.stored()).moveCount).toBeGreaterThan(before.moveCount);
  });

  it("shows nobody as present who has gone", async () => {
    const run = await startInstance();
    const { host, tableFor } = await hostedTable(school);
    clock.advance(-HOUR);
    await run();
    clock.advance(AWAY_AFTER + SECOND);
    expect((await tableFor(host)).chairs[1].occupant.away).toBe(true);
  });

  // The queue and the rate limits read the system's clock, so their rows are moved instead.
  it("holds up no letter", async () => {
    await queueMail(platform, { to: "sample@example.org", subject: "Moved", text: "Thursday." });
    await platform.pool.query(`
      UPDATE pgboss.job SET created_on = now() + '1 hour', start_after = now() + '1 hour'
      WHERE state = 'created'`);
    await startInstance();
    await school.runJobs();
    expect(school.mailbox.unread).toMatchObject([{ subject: "Moved" }]);
  });

  it("locks nobody out for longer than the limit says", async () => {
    await platform.limits.spend("guessesAtAccount", "sample", 10);
    await platform.db.rateLimit.updateMany({
      data: { expire: new Date(Date.now() + HOUR + 15 * MINUTE) },
    });
    await startInstance();
    await expect(platform.limits.spend("guessesAtAccount", "sample")).rejects.toThrow("15 minutes");
  });
});

describe("a clock that is briefly nine days ahead", () => {
  it("leaves a hosted table as it was, and one that its host closed, closed", async () => {
    const run = await startInstance();
    const { host, deal, tableFor, stored } = await hostedTable(school);
    const putAway = await hostedTable(school);
    await deal();
    const before = await stored();

    clock.advance(9 * DAY);
    await putAway.host.api.hosting.close({ tableId: putAway.tableId });
    await run(TICKS_BETWEEN_SCHEDULES);
    await school.runJobs();
    expect((await tableFor(host)).isClosed).toBe(true);

    clock.advance(-9 * DAY);
    await run();
    expect((await tableFor(host)).isClosed).toBe(false);
    expect(await stored()).toEqual(before);
    expect((await putAway.tableFor(putAway.host)).isClosed).toBe(true);
  });

  it("never closes a table at which someone is sitting", async () => {
    const run = await startInstance();
    const { host, tableId, tableFor } = await hostedTable(school);
    await school.runJobs();

    clock.advance(9 * DAY);
    await run();
    await school.runJobs();
    const views = (await host.api.tables.watch({ tableId }))[Symbol.asyncIterator]();
    await views.next();
    await views.return();
    await run(TICKS_BETWEEN_SCHEDULES);
    await school.runJobs();
    expect((await tableFor(host)).isClosed).toBe(false);
  });
});
