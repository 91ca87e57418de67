import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { err, ok, type Result } from "@/engine/result";
import { LESSON_SLUGS } from "@/engine/skills";
import { playSchema, type NamedPlay } from "@/engine/teaching/library/play";
import { filesIn } from "@/server/platform/content/content-folder";
import { parseYamlFile } from "@/server/platform/content/yaml-file";
import { processWide } from "@/server/platform/process-wide";
import type { Settings } from "@/server/platform/settings";

export type ShippedPlay = NamedPlay & { slug: string };

const FILE_NAME = /^([a-z\d-]{1,64})\.yaml$/;

/** Each problem names the file and the place: `plays/switching-lines.yaml: clip[0].scene: …`. */
export function parsePlayFile(file: string, text: string): Result<ShippedPlay, string[]> {
  const at = `plays/${file}`;
  const slug = FILE_NAME.exec(file)?.[1];
  if (!slug)
    return err([`${at}: A play's file is SLUG.yaml, in small letters, digits and hyphens.`]);
  const play = parseYamlFile({ file: at, text }, playSchema, "the play");
  return play.ok ? ok({ slug, ...play.value }) : play;
}

/** The plays that the engine accepts, in the order of their lessons, and what it refuses. */
export async function readPlays(
  contentDir: string,
): Promise<{ plays: ShippedPlay[]; problems: string[] }> {
  const folder = join(contentDir, "plays");
  const plays: ShippedPlay[] = [];
  const problems: string[] = [];
  for (const file of await filesIn(folder)) {
    const play = parsePlayFile(file, await readFile(join(folder, file), "utf8"));
    if (play.ok) plays.push(play.value);
    else problems.push(...play.error);
  }
  plays.sort((one, other) => LESSON_SLUGS.indexOf(one.lesson) - LESSON_SLUGS.indexOf(other.lesson));
  return { plays, problems };
}

const playsByFolder = processWide("plays", () => new Map<string, ShippedPlay[]>());

/** Read once, because checking a play replays every game in it. */
export async function shippedPlays({ contentDir }: Settings): Promise<ShippedPlay[]> {
  const known = playsByFolder.get(contentDir);
  if (known) return known;
  const { plays, problems } = await readPlays(contentDir);
  if (problems.length > 0) throw new Error(problems.join("\n"));
  playsByFolder.set(contentDir, plays);
  return plays;
}
