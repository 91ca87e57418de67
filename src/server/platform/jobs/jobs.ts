import type { Platform } from "../platform";
import type { QueuedJob } from "./job-queue";

/** Work done outside any request. It is retried when it throws, so it must be safe to repeat. */
export type Job<Data = unknown> = QueuedJob<Platform, Data>;

export function defineJob<Data>(job: Job<Data>): Job<Data> {
  return job;
}
