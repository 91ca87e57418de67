import { err, ok, type Result } from "@/engine/result";
import type { Steps } from "@/engine/steps";
import type { Card, CardProblem, Line } from "../card";
import { parseCard, parsingCard } from "../parse-card";
import { repeatsOf } from "../repeats";
import type { Draft, DraftLine } from "./draft";
import { lineLabel, writeRow, writeRows } from "./write-card";

/** An edit replaces one line, so the others need not be expanded again at each keystroke. */
const checkedLines = new WeakMap<DraftLine, Result<Line, string>>();

export function checkLine(line: DraftLine): Result<Line, string> {
  let checked = checkedLines.get(line);
  if (!checked) {
    checked = expand(line);
    checkedLines.set(line, checked);
  }
  return checked;
}

function expand(line: DraftLine): Result<Line, string> {
  const row = writeRow(line);
  if (!row.ok) return row;
  const card = parseCard(`[Line]\n${row.value}`);
  return card.ok ? ok(card.value.lines[0]!) : err(aboutTheLine(card.error[0]!));
}

/** The editor has no rows for a message to count. */
function aboutTheLine({ message }: CardProblem): string {
  return message.replace(/^Row \d+/, "It");
}

/** For each section and each of its lines, the name of the line that it repeats, or null. */
export function repeatsIn({ sections }: Draft): (string | null)[][] {
  const labels = new Map<Line, string>();
  const lines = sections.map((section, sectionPlace) =>
    section.lines.map((typed, place) => {
      const checked = checkLine(typed);
      if (!checked.ok) return null;
      labels.set(checked.value, lineLabel(section, sectionPlace, place));
      return checked.value;
    }),
  );
  const finished = [...labels.keys()];
  const repeats = repeatsOf(finished);
  return lines.map((ofSection) =>
    ofSection.map((line) => {
      const repeated = line && repeats[finished.indexOf(line)];
      return repeated ? labels.get(repeated)! : null;
    }),
  );
}

/** The finished card, or all that the author must still do, each naming its line. */
export function* checkingDraft(draft: Draft): Steps<Result<Card, string[]>> {
  const rows = writeRows(draft);
  if (!rows.ok) return rows;
  const card = yield* parsingCard(rows.value.map(({ text }) => `${text}\n`).join(""));
  if (card.ok) return card;
  return err(
    card.error.map((problem) => {
      const label = problem.row && rows.value[problem.row - 1]?.label;
      return label ? `${label}: ${aboutTheLine(problem)}` : problem.message;
    }),
  );
}
