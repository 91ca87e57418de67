import { ok, type Result } from "@/engine/result";
import type { StudentDetails } from "@/server/people/accounts/newcomers";
import type { Layout } from "./layout";
import { peopleIn } from "./parse-roster";
import { previewSheet, type SheetPreview } from "./preview";
import { sheetOfFile } from "./roster-file";
import { sheetOfText } from "./text-sheet";

declare module "@/server/platform/worker/worker" {
  interface Tasks {
    readRoster: typeof readRoster;
  }
}

/** What was pasted or the file that was chosen, with the teacher's corrections if there are any. */
export type RosterSource = {
  text?: string;
  file?: { name: string; base64: string };
  layout?: Layout;
};

type RosterResult = { preview: SheetPreview; people: Result<StudentDetails[], string> };

/** Runs in the worker, and keeps the sheet there: it can be far larger than the list in it. */
export async function readRoster({
  text = "",
  file,
  layout,
}: RosterSource): Promise<Result<RosterResult, string>> {
  const sheet = file
    ? await sheetOfFile(file.name, Buffer.from(file.base64, "base64"))
    : sheetOfText(text);
  if (!sheet.ok) return sheet;
  return ok({ preview: previewSheet(sheet.value, layout), people: peopleIn(sheet.value, layout) });
}
