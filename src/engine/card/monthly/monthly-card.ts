import { randomFrom } from "@/engine/random/random";
import { playBatch } from "@/engine/simulation/simulate";
import type { Card } from "../card";
import { parseCardOrThrow } from "../parse-card";
import { drawCandidates, type CandidateLine } from "./candidates";
import { monthlyCardName, slugOfMonth, type Month } from "./month";

/** A balanced card's lines each win between these multiples of an even share. */
export const BALANCE = { least: 1 / 4, most: 3 } as const;

/** Narrower than `BALANCE`, to leave room for the luck of a short trial. */
const AIM = { least: 0.42, most: 2.2 } as const;
const GAMES_A_ROUND = 600;
const DROPPED_A_ROUND = 6;
const USUAL_LINES = 24;
const FEWEST_LINES = 20;
const FEWEST_IN_A_SECTION = 2;

/** A line with its wins so far, and the wins that an even share would have given it. */
interface Entrant extends CandidateLine {
  readonly wins: number;
  readonly due: number;
}

/** Gives the wins of each of the card's lines, in its order. */
export type WinCounter = (card: Card, seed: string) => number[];

export function botWins(card: Card, seed: string, count = GAMES_A_ROUND): number[] {
  const { tally } = playBatch(card, { seed, level: "club", first: 0, count, keepRecords: false });
  return card.lines.map(({ id }) => tally.wins[id] ?? 0);
}

/**
 * The text of a month's card. Bots play rounds on too many lines, and after each round the lines
 * that are farthest from an even share of the wins are dropped.
 */
export function makeMonthlyCard(month: Month, trial: WinCounter = botWins): string {
  const seed = slugOfMonth(month);
  let field: Entrant[] = drawCandidates(randomFrom(seed)).map((each) => ({
    ...each,
    wins: 0,
    due: 0,
  }));
  for (let round = 1; ; round++) {
    const wins = trial(cardOf(month, field), `${seed}/${round}`);
    const share = wins.reduce((sum, count) => sum + count) / field.length;
    field = field.map((each, place) => ({
      ...each,
      wins: each.wins + wins[place]!,
      due: each.due + share,
    }));

    field = thinned(field);
    if (isSettled(field)) return cardOf(month, field).text;
  }
}

function thinned(field: readonly Entrant[]): Entrant[] {
  let kept = [...field];
  for (let dropped = 0; dropped < DROPPED_A_ROUND && !isSettled(kept); dropped++) {
    const oddness = strengthsOf(kept).map((strength) => Math.abs(Math.log(strength)));
    const spare = kept
      .map((entrant, place) => ({ entrant, oddness: oddness[place]! }))
      .filter(
        ({ entrant }) =>
          kept.filter(({ section }) => section === entrant.section).length > FEWEST_IN_A_SECTION,
      );
    const oddest = spare.reduce((one, other) => (other.oddness > one.oddness ? other : one));
    kept = kept.filter((entrant) => entrant !== oddest.entrant);
  }
  return kept;
}

/** Each line's wins as a multiple of the average among these lines. */
function strengthsOf(field: readonly Entrant[]): number[] {
  // Half a win keeps the logarithm of a line that has never won finite.
  const rates = field.map(({ wins, due }) => (wins + 0.5) / due);
  const average = rates.reduce((sum, rate) => sum + rate) / rates.length;
  return rates.map((rate) => rate / average);
}

function isSettled(field: readonly Entrant[]): boolean {
  const isEven = strengthsOf(field).every((each) => each >= AIM.least && each <= AIM.most);
  return field.length <= (isEven ? USUAL_LINES : FEWEST_LINES);
}

function cardOf(month: Month, field: readonly CandidateLine[]): Card {
  const rows = field.flatMap(({ section, row }, place) =>
    section === field[place - 1]?.section ? [row] : ["", `[${section}]`, row],
  );
  return parseCardOrThrow(
    [
      `Name: ${monthlyCardName(month)}`,
      "About: Fresh hands to keep you reading the card. Bots tried them first, and we kept those that win about equally often.",
      ...rows,
      "",
    ].join("\n"),
  );
}
