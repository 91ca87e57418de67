import type { Actor } from "@/server/platform/actor";
import { audit } from "@/server/platform/audit";
import { found } from "@/server/platform/errors";
import type { FailedJob } from "@/server/platform/jobs/job-queue";
import { readPage, type Paged } from "@/server/platform/lists/paging";
import type { Platform } from "@/server/platform/platform";

export function failedJobs({ jobs }: Platform, page: number): Promise<Paged<FailedJob>> {
  return readPage(page, (range) => jobs.failed(range));
}

export async function retryJob(platform: Platform, actor: Actor, jobId: string): Promise<void> {
  const [failed] = await platform.jobs.failed({ id: jobId });
  const { name } = found(failed, "failed job");
  await platform.jobs.retry(name, jobId);
  await audit(platform, platform.db, actor, `Retried the job ${name} (${jobId})`);
}
