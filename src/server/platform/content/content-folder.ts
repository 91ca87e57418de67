import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";

export type CardFile = { slug: string; text: string };

/** In order of name, and without the hidden files that editors and systems leave. */
export async function filesIn(folder: string): Promise<string[]> {
  return (await readdir(folder)).filter((name) => !name.startsWith(".")).sort();
}

export async function readCardFiles(contentDir: string): Promise<CardFile[]> {
  const folder = join(contentDir, "cards");
  const files = (await filesIn(folder)).filter((file) => file.endsWith(".card"));
  return Promise.all(
    files.map(async (file) => ({
      slug: basename(file, ".card"),
      text: await readFile(join(folder, file), "utf8"),
    })),
  );
}
