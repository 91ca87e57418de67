import { isNode, LineCounter, parseDocument, type Document } from "yaml";
import { z } from "zod";
import { err, type Result } from "@/engine/result";
import { parseLesson, type Lesson } from "@/engine/teaching/lessons/lesson";

/** Each problem names the file, the line and the place: `tiles.yaml:12: steps[0].title: …`. */
export function parseLessonFile(file: string, text: string): Result<Lesson, string[]> {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const at = (offset: number): string => `${file}:${lineCounter.linePos(offset).line}`;

  if (document.errors.length > 0) {
    return err(document.errors.map(({ pos, message }) => `${at(pos[0])}: ${message}`));
  }
  let data: unknown;
  try {
    data = document.toJS();
  } catch (error) {
    // An alias with no anchor is found only now.
    return err([`${file}: ${(error as Error).message}`]);
  }

  const lesson = parseLesson(data);
  if (lesson.ok) return lesson;
  return err(
    lesson.error.map(
      ({ path, message }) => `${at(offsetOf(document, path))}: ${placeName(path)}: ${message}`,
    ),
  );
}

/** Where the value stands in the file or, if it is missing, where whatever lacks it does. */
function offsetOf(document: Document, path: PropertyKey[]): number {
  if (path.length === 0) return 0;
  const node = document.getIn(path, true);
  return isNode(node) && node.range ? node.range[0] : offsetOf(document, path.slice(0, -1));
}

function placeName(path: PropertyKey[]): string {
  return z.core.toDotPath(path) || "the lesson";
}
