import { err, type Result } from "@/engine/result";
import { MOST_BYTES, TOO_LARGE } from "./inputs";
import type { Sheet } from "./sheet";
import { sheetOfText } from "./text-sheet";
import { sheetOfWorkbook } from "./workbook";

const WHAT_TO_DO =
  "In your spreadsheet, save it as “CSV UTF-8” or as an Excel workbook (.xlsx), or copy its rows and paste them in.";

export async function sheetOfFile(name: string, bytes: Uint8Array): Promise<Result<Sheet, string>> {
  if (bytes.length > MOST_BYTES) return err(TOO_LARGE);
  if (/\.xlsx$/i.test(name)) return sheetOfWorkbook(bytes);

  const [otherKind] = /\.(xls|numbers|ods|docx?|rtf|pages|pdf)$/i.exec(name) ?? [];
  if (otherKind) return err(`We can't read ${otherKind} files. ${WHAT_TO_DO}`);

  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return err(`That file isn't UTF-8 text, so its names could come out wrong. ${WHAT_TO_DO}`);
  }
  return sheetOfText(text);
}
