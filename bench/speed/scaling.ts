import { compile } from "@/engine/analysis/compile";
import { awayByTarget } from "@/engine/analysis/matcher";
import type { Card } from "@/engine/card/card";
import { drawCandidates } from "@/engine/card/monthly/candidates";
import { CARD_LIMITS, parseCardOrThrow } from "@/engine/card/parse-card";
import { randomFrom } from "@/engine/random/random";
import { REFERENCE_CARD } from "../cards";
import { expertDecisions, expertViews, selfPlay } from "./play";
import { RACKS } from "./ranking";
import { microsecondsEach, report, type Work } from "./timing";

const TIMES = 10;
const SAMPLED_GAMES = 3;

const WORKS: Record<string, (card: Card) => Work> = {
  "ranking a rack": (card) => () =>
    RACKS.map((rack) => awayByTarget(card, { rack, exposures: [] })).length,
  "a club game": (card) => selfPlay(card, "club"),
  "an expert's decision": (card) => expertDecisions(card, expertViews(card, SAMPLED_GAMES)),
};

export function reportScaling(): void {
  const rows = drawnRows();
  const tenth = rows.filter((_, place) => place % TIMES === 0);
  compare("A tenth of a drawn card, and all of it", cardOf(tenth), cardOf(rows));
  compare("The reference card, and ten copies of it", REFERENCE_CARD, repeated(REFERENCE_CARD));
}

function compare(title: string, small: Card, large: Card): void {
  const [few, many] = [small, large].map((card) => compile(card).targets.length);
  console.log(`${title}: ${few} and ${many} targets.`);
  for (const [name, workOn] of Object.entries(WORKS)) {
    const [cheap, dear] = microsecondsEach([workOn(small), workOn(large)]);
    report(`  The cost of ${name}`, dear! / cheap!, "times as much");
  }
}

/** As many different lines as a card may have, from the makers of the monthly card. */
function drawnRows(): string[] {
  const random = randomFrom("scaling");
  const rows = new Set<string>();
  while (rows.size < CARD_LIMITS.lines) {
    for (const { row } of drawCandidates(random)) rows.add(row);
  }
  return [...rows].slice(0, CARD_LIMITS.lines);
}

function cardOf(rows: readonly string[]): Card {
  return parseCardOrThrow(["[Drawn]", ...rows].join("\n"));
}

/** The hardest case: ten times as many targets are near any hand. No card file may be this long. */
function repeated(card: Card): Card {
  const sections = Array.from({ length: TIMES }, (_, copy) => ({
    name: `Copy ${copy}`,
    lines: card.lines.map((line) => ({ ...structuredClone(line), id: `${line.id} (${copy})` })),
  }));
  return { ...card, sections, lines: sections.flatMap(({ lines }) => lines) };
}
