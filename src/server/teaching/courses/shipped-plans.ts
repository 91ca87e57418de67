import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { err, type Result } from "@/engine/result";
import { filesIn } from "@/server/platform/content/content-folder";
import { parseYamlFile } from "@/server/platform/content/yaml-file";
import { processWide } from "@/server/platform/process-wide";
import type { Settings } from "@/server/platform/settings";
import { activitiesOf, showMeetings, type ShownMeeting } from "./activities";
import { coursePlanSchema, type CoursePlanContent } from "./inputs";
import { setHandIdsIn } from "./plan-set-hands";

/** In the order that they are offered. */
export const COURSE_PLAN_SLUGS = [
  "four-weeks",
  "three-meetings",
  "six-meetings",
  "one-evening",
] as const;

export type ShippedCoursePlan = { slug: string; plan: CoursePlanContent };

export type PublicCoursePlan = {
  slug: string;
  title: string;
  about: string;
  meetings: ShownMeeting[];
};

const timedPlanSchema = coursePlanSchema.superRefine(({ meetings }, context) => {
  for (const [index, { minutes, blocks }] of meetings.entries()) {
    const planned = blocks.reduce((sum, block) => sum + block.minutes, 0);
    if (planned === minutes) continue;
    const message = `Its blocks come to ${planned} minutes, but the meeting lasts ${minutes}.`;
    context.addIssue({ code: "custom", path: ["meetings", index], message });
  }
  if (setHandIdsIn(meetings).length > 0) {
    context.addIssue({ code: "custom", message: "A set hand is one teacher's, so it can't ship." });
  }
});

/** Each problem names the file and the place: `plans/four-weeks.yaml: meetings[0].title: …`. */
export function parseCoursePlanFile(
  file: string,
  text: string,
): Result<CoursePlanContent, string[]> {
  return parseYamlFile({ file, text }, timedPlanSchema, "the plan");
}

export async function readCoursePlans(
  contentDir: string,
): Promise<{ plans: ShippedCoursePlan[]; problems: string[] }> {
  const folder = join(contentDir, "plans");
  const unread = new Set(await filesIn(folder));
  const plans: ShippedCoursePlan[] = [];
  const problems: string[] = [];
  for (const slug of COURSE_PLAN_SLUGS) {
    const file = `${slug}.yaml`;
    const plan = unread.delete(file)
      ? parseCoursePlanFile(`plans/${file}`, await readFile(join(folder, file), "utf8"))
      : err([`plans/${file}: The file is missing.`]);
    if (plan.ok) plans.push({ slug, plan: plan.value });
    else problems.push(...plan.error);
  }
  problems.push(...[...unread].map((file) => `plans/${file}: COURSE_PLAN_SLUGS doesn't list it.`));
  return { plans, problems };
}

const plansByFolder = processWide("plans", () => new Map<string, ShippedCoursePlan[]>());

export async function shippedCoursePlans({ contentDir }: Settings): Promise<ShippedCoursePlan[]> {
  const known = plansByFolder.get(contentDir);
  if (known) return known;
  const { plans, problems } = await readCoursePlans(contentDir);
  if (problems.length > 0) throw new Error(problems.join("\n"));
  plansByFolder.set(contentDir, plans);
  return plans;
}

export async function publicCoursePlans(settings: Settings): Promise<PublicCoursePlan[]> {
  const activities = await activitiesOf(settings);
  return (await shippedCoursePlans(settings)).map(({ slug, plan: { title, about, meetings } }) => ({
    slug,
    title,
    about,
    meetings: showMeetings(meetings, activities),
  }));
}
