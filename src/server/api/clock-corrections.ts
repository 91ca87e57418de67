import type { ClockCorrection } from "@/server/platform/jobs/timekeeper";
import { correctTableTimes } from "@/server/play/tables/correct-times";
import { reopenTables } from "@/server/play/tables/idle-tables";

export const CLOCK_CORRECTIONS: ClockCorrection[] = [
  reopenTables,
  correctTableTimes,
  ({ jobs }) => jobs.correctTimes(),
  ({ limits }) => limits.correctTimes(),
];
