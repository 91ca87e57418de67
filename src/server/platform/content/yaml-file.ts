import { parse } from "yaml";
import { z } from "zod";
import { err, ok, type Result } from "@/engine/result";

/** Each problem names the file and the place, or else the `whole`: `a.yaml: clip[0].scene: …`. */
export function parseYamlFile<Value>(
  { file, text }: { file: string; text: string },
  schema: z.ZodType<Value>,
  whole: string,
): Result<Value, string[]> {
  let data: unknown;
  try {
    data = parse(text);
  } catch (error) {
    return err([`${file}: ${(error as Error).message}`]);
  }

  const parsed = schema.safeParse(data);
  if (parsed.success) return ok(parsed.data);
  return err(
    parsed.error.issues.map(
      ({ path, message }) => `${file}: ${z.core.toDotPath(path) || whole}: ${message}`,
    ),
  );
}
