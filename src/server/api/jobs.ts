import { monthlyCardJob } from "@/server/cards/monthly";
import { deleteDemosJob } from "@/server/demo/delete-demos";
import { reconcileJob, reconcilePayerJob } from "@/server/billing/reconcile";
import { renewalOrdersJob, restoreRenewalOrderJob } from "@/server/billing/renewal-orders";
import { botGamesJob } from "@/server/hand-statistics/hand-statistics";
import type { Job } from "@/server/platform/jobs";
import { mailJob } from "@/server/platform/mail-job";
import { pruneExpiredJob } from "@/server/privacy/prune-expired";
import { studyGameJob } from "@/server/study/study-games";
import { closeIdleTablesJob } from "@/server/tables/idle-tables";

export const JOBS: Job[] = [
  // One a line.
  mailJob,
  monthlyCardJob,
  botGamesJob,
  studyGameJob,
  reconcileJob,
  reconcilePayerJob,
  renewalOrdersJob,
  restoreRenewalOrderJob,
  deleteDemosJob,
  pruneExpiredJob,
  closeIdleTablesJob,
];
