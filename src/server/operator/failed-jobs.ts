import type { Actor } from "@/server/accounts/actor";
import { audit } from "@/server/audit/audit";
import { readPage, type Paged } from "@/server/lists/paging";
import { found } from "@/server/platform/errors";
import type { FailedJob } from "@/server/platform/job-queue";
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
