import type { ClockCorrection } from "@/server/platform/jobs/timekeeper";
import { reopenTables } from "@/server/play/tables/lifecycle/idle-tables";
import { correctTableTimes } from "@/server/play/tables/moves/correct-times";

export const CLOCK_CORRECTIONS: ClockCorrection[] = [
  reopenTables,
  correctTableTimes,
  ({ jobs }) => jobs.correctTimes(),
  ({ limits }) => limits.correctTimes(),
];
