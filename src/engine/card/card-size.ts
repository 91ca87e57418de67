import { candidateTargets } from "./expand";
import { parseRow } from "./parse-row";

/** A printed card has about 70 lines and 1,500 targets. */
const USUAL_AT_MOST = { lines: 100, candidates: 3000 };

/** Whether a card is much larger than any printed one. It answers quickly for a card of any size. */
export function isLargeCard(text: string): boolean {
  const lines = text
    .split(/\r\n|\r|\n/)
    .map(parseRow)
    .flatMap((row) => (row.ok && row.value.kind === "line" ? row.value.line : []));
  if (lines.length > USUAL_AT_MOST.lines) return true;

  let candidates = 0;
  for (const line of lines) {
    const targets = candidateTargets(line);
    while (!targets.next().done) if (++candidates > USUAL_AT_MOST.candidates) return true;
  }
  return false;
}
