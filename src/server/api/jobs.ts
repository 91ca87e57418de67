import { monthlyCardJob } from "@/server/cards/monthly";
import { deleteDemosJob } from "@/server/demo/delete-demos";
import { reconcileJob, reconcilePayerJob } from "@/server/billing/reconcile";
import { renewalOrdersJob, restoreRenewalOrderJob } from "@/server/billing/renewal-orders";
import { botGamesJob } from "@/server/hand-statistics/hand-statistics";
import type { Job } from "@/server/platform/jobs";
import { mailJob } from "@/server/platform/mail-job";
import { pruneExpiredJob } from "@/server/privacy/prune-expired";
import { studyNewGamesJob, studyOldGamesJob } from "@/server/study/study-jobs";
import { closeIdleTablesJob } from "@/server/tables/idle-tables";

export const JOBS: Job[] = [
  // One a line.
  mailJob,
  monthlyCardJob,
  botGamesJob,
  studyNewGamesJob,
  studyOldGamesJob,
  reconcileJob,
  reconcilePayerJob,
  renewalOrdersJob,
  restoreRenewalOrderJob,
  deleteDemosJob,
  pruneExpiredJob,
  closeIdleTablesJob,
];
