import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { err, ok, type Result } from "@/engine/result";
import { LESSON_SLUGS, type LessonSlug } from "@/engine/skills";
import type { Lesson } from "@/engine/teaching/lessons/lesson";
import { filesIn } from "@/server/platform/content/content-folder";
import { processWide } from "@/server/platform/process-wide";
import type { Settings } from "@/server/platform/settings";
import { parseLessonFile } from "./lesson-file";

export type ShippedLesson = Lesson & { slug: LessonSlug };

type Parsed = Result<Lesson, string[]>;

const lastParsed = new Map<string, { text: string; parsed: Parsed }>();

/** Checking a lesson plays every game in it, which is too slow to repeat for each page in dev. */
function parseIfChanged(file: string, text: string): Parsed {
  const last = lastParsed.get(file);
  if (last?.text === text) return last.parsed;
  const parsed = parseLessonFile(file, text);
  lastParsed.set(file, { text, parsed });
  return parsed;
}

/** The lessons that have been written, in teaching order, or all that is wrong with them. */
export async function readLessons(contentDir: string): Promise<Result<ShippedLesson[], string[]>> {
  const folder = join(contentDir, "lessons");
  const unread = new Set(await filesIn(folder));
  const lessons: ShippedLesson[] = [];
  const problems: string[] = [];

  for (const slug of LESSON_SLUGS) {
    const file = `${slug}.yaml`;
    if (!unread.delete(file)) continue;
    const parsed = parseIfChanged(`lessons/${file}`, await readFile(join(folder, file), "utf8"));
    if (parsed.ok) lessons.push({ slug, ...parsed.value });
    else problems.push(...parsed.error);
  }
  for (const file of unread) {
    problems.push(
      `lessons/${file}: A lesson's file is SLUG.yaml, with one of these slugs: ${LESSON_SLUGS.join(", ")}.`,
    );
  }
  return problems.length > 0 ? err(problems) : ok(lessons);
}

const lessonsByFolder = processWide("lessons", () => new Map<string, ShippedLesson[]>());

/** Read once, except under `npm run dev`, where an author sees each edit on reloading the page. */
export async function shippedLessons({ contentDir }: Settings): Promise<ShippedLesson[]> {
  const known = lessonsByFolder.get(contentDir);
  if (known && process.env.NODE_ENV !== "development") return known;
  const lessons = await readLessons(contentDir);
  if (!lessons.ok) throw new Error(lessons.error.join("\n"));
  lessonsByFolder.set(contentDir, lessons.value);
  return lessons.value;
}
