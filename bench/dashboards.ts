/**
 * Opens every dashboard in a usual school, in one ten times its size, and in one of the usual size
 * with ten times the history. It fails if a dashboard's statements grow, or if its time at ten times
 * the size grows faster than its rows.
 * Usage: TEST_DATABASE_URL=postgresql://… npm run bench:dashboards -- [OPENINGS]
 */
import { openCountedSchool } from "@/server/testing/dashboards/counted-school";
import { DASHBOARDS } from "@/server/testing/dashboards/dashboards";
import { fillSchoolToSize, type Size } from "@/server/testing/dashboards/fill";

const SIZES: Size[] = [
  { key: "usual", licenses: 100, students: 10, attempts: 1000 },
  { key: "large", licenses: 1000, students: 100, attempts: 1000 },
  { key: "old", licenses: 100, students: 10, attempts: 10_000 },
];

/** Two runs of the same work differ by about this much. */
const NOISE = 1.25;

type Figures = { rows: number; statements: number; bytes: number; milliseconds: number };
type BySize = [usual: Figures, large: Figures, old: Figures];
type School = { open(name: string): Promise<Figures>; close(): Promise<void> };

async function openFilled(size: Size): Promise<School> {
  const { platform, measure, close } = await openCountedSchool();
  try {
    // Checking the keys of a million rows would take longer than all the rest.
    await platform.pool.query(`ALTER TABLE "Attempt" DISABLE TRIGGER ALL`);
    const people = await fillSchoolToSize(platform, size);
    // As autovacuum leaves a school that has filled up over months.
    await platform.pool.query("VACUUM ANALYZE");
    return { open: (name) => measure(() => DASHBOARDS[name]!(people)), close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** The schools take turns, and each one's best time counts, so that a busy machine skews no ratio. */
async function bestOf(schools: School[], name: string, openings: number): Promise<BySize> {
  const best: Figures[] = [];
  for (let opening = 0; opening < openings; opening++) {
    for (const [place, school] of schools.entries()) {
      const figures = await school.open(name);
      if (figures.milliseconds < (best[place]?.milliseconds ?? Infinity)) best[place] = figures;
    }
  }
  return best as BySize;
}

function verdictOn([usual, large, old]: BySize): string {
  if (Math.max(large.statements, old.statements) > usual.statements) return "More statements";
  const allowed = NOISE * (large.rows / usual.rows);
  return large.milliseconds / usual.milliseconds > allowed ? "Slower" : "Met";
}

function tableRow(name: string, figures: BySize): string {
  const [usual, large] = figures;
  const each = (write: (of: Figures) => string | number): string => figures.map(write).join(" / ");
  const cells = [
    name,
    each(({ statements }) => statements),
    each(({ rows }) => rows),
    each(({ bytes }) => Math.ceil(bytes / 1000)),
    each(({ milliseconds }) => milliseconds.toFixed(1)),
    (large.rows / usual.rows).toFixed(1),
    (large.milliseconds / usual.milliseconds).toFixed(1),
    verdictOn(figures),
  ];
  return `| ${cells.join(" | ")} |`;
}

const openings = Number(process.argv[2] ?? 15);
if (!process.env.TEST_DATABASE_URL || !Number.isInteger(openings) || openings < 2) {
  console.error("Set TEST_DATABASE_URL to a PostgreSQL server, and ask for two openings or more.");
  process.exit(2);
}

const schools: School[] = [];
try {
  for (const size of SIZES) {
    const startedAt = performance.now();
    schools.push(await openFilled(size));
    const seconds = Math.round((performance.now() - startedAt) / 1000);
    console.error(`Filled the ${size.key} school in ${seconds} s.`);
  }
  console.log("Each cell: usual / ten times the size / ten times the history.\n");
  console.log("| Dashboard | Statements | Rows shown | kB read | ms | Rows × | Time × | Verdict |");
  console.log("| --- | --: | --: | --: | --: | --: | --: | --- |");
  for (const name of Object.keys(DASHBOARDS)) {
    const figures = await bestOf(schools, name, openings);
    console.log(tableRow(name, figures));
    if (verdictOn(figures) !== "Met") process.exitCode = 1;
  }
} finally {
  for (const school of schools) await school.close();
}
