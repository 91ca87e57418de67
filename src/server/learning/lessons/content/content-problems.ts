import { parseCard } from "@/engine/card/parse-card";
import { readCardFiles } from "@/server/platform/content/content-folder";
import { readLessons } from "./lessons";

/** Runs every lesson and card through the engine, and lists what it refuses. */
export async function contentProblems(contentDir: string): Promise<string[]> {
  const lessons = await readLessons(contentDir);
  return [...(lessons.ok ? [] : lessons.error), ...(await cardProblems(contentDir))];
}

async function cardProblems(contentDir: string): Promise<string[]> {
  return (await readCardFiles(contentDir)).flatMap(({ slug, text }) => {
    const card = parseCard(text);
    return card.ok ? [] : card.error.map(({ message }) => `cards/${slug}.card: ${message}`);
  });
}
