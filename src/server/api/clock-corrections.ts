import type { ClockCorrection } from "@/server/platform/timekeeper";
import { correctTableTimes } from "@/server/tables/correct-times";
import { reopenTables } from "@/server/tables/idle-tables";

export const CLOCK_CORRECTIONS: ClockCorrection[] = [
  reopenTables,
  correctTableTimes,
  ({ jobs }) => jobs.correctTimes(),
  ({ limits }) => limits.correctTimes(),
];
