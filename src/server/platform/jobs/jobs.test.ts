import { expect, test } from "vitest";
import { z } from "zod";
import { JOBS } from "@/server/api/jobs";
import { openSchool } from "@/server/testing/school";
import { queueMail } from "../mail/mail-job";
import { defineJob } from "./jobs";

const { platform, mailbox, runJobs } = await openSchool();
const letter = (to) => ({ to, subject: "Moved", text: "See you on Thursday." });

test("a notice goes out once if its transaction commits, and never if it doesn't", async () => {
  await platform.db.$transaction((tx) => queueMail(platform, letter("kept@example.org"), tx));
  const undone = platform.db.$transaction(async (tx) => {
    await queueMail(platform, letter("undone@example.org"), tx);
    throw new Error("Undone");
  });
  await expect(undone).rejects.toThrow("Undone");

  await runJobs();
  await runJobs();
  expect(mailbox.unread.map(({ to }) => to)).toEqual(["kept@example.org"]);
});

test("a job that has used up its retries is listed with its cause, and can be run again", async () => {
  let isBroken = true;
  const done = [];
  const job = defineJob({
    name: "sample",
    data: z.object({ count: z.number() }),
    async run(_, { count }) {
      if (isBroken) throw new Error("The printer is out of paper.");
      done.push(count);
    },
  });
  await expect(platform.jobs.send(job, { count: 3 })).rejects.toThrow("is not listed");

  await platform.jobs.open([...JOBS, job]);
  await platform.jobs.send(job, { count: 3 });
  await platform.pool.query("UPDATE pgboss.job SET retry_limit = 0 WHERE name = 'sample'");
  await expect(runJobs()).rejects.toThrow("out of paper");
  const [failure] = await platform.jobs.failed();
  expect(failure).toMatchObject({ name: "sample", problem: "The printer is out of paper." });

  isBroken = false;
  await platform.jobs.retry(failure.name, failure.id);
  await runJobs();
  expect(done).toEqual([3]);
  expect(await platform.jobs.failed()).toEqual([]);
});
