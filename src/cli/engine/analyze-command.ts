import type { Command } from "commander";
import { awayByLine, nearestByLine } from "@/engine/analysis/away";
import type { Card } from "@/engine/card/card";
import { layOutHand, type LaidOutGroup } from "@/engine/card/lay-out";
import { exposureTiles, type Hand } from "@/engine/tiles/hand";
import { makeTiles } from "@/engine/tiles/notation";
import { sortTiles } from "@/engine/tiles/sort";
import { JOKER } from "@/engine/tiles/tile";
import { answerLines } from "./answer-lines";
import { reportingInputErrors } from "./input-error";
import { cardOption, jsonOption } from "./options";
import { loadCard } from "./read-card";
import { handSchema } from "./schemas";

const LINES_SHOWN = 5;

export function addAnalyzeCommand(program: Command): void {
  program
    .command("analyze")
    .description("count the tiles away from each line, for hands on standard input")
    .addOption(cardOption())
    .addOption(jsonOption())
    .addHelpText("after", '\nOne hand a line: {"rack":["F","F","2B","2B","J"],"exposures":[]}')
    .action(reportingInputErrors(analyze));
}

async function analyze(options: { card: string; json?: boolean }): Promise<void> {
  const card = await loadCard(options.card);
  const format = options.json ? awayAsJson : nearestAsText;
  await answerLines(handSchema, (hand) => format(card, hand));
}

function awayAsJson(card: Card, hand: Hand): string {
  const away = awayByLine(card, hand);
  const entries = card.lines.map((line, index) => [line.id, away[index]] as const);
  return JSON.stringify({ away: Object.fromEntries(entries) });
}

function nearestAsText(card: Card, hand: Hand): string {
  const shown = hand.exposures.map((exposure) => `[${makeTiles(exposureTiles(exposure))}]`);
  const heading = [...sortTiles(hand.rack), ...shown].join(" ");

  const nearest = nearestByLine(card, hand);
  const best = card.lines
    .flatMap((line, index) => (nearest[index] ? [{ line, ...nearest[index] }] : []))
    .sort((left, right) => left.away - right.away)
    .slice(0, LINES_SHOWN);
  if (best.length === 0) return `${heading}\n  These exposures fit no line on the card.\n`;

  const width = Math.max(...best.map(({ line }) => line.id.length));
  const rows = best.map(({ line, target, away }) => {
    const groups = layOutHand(line, target, hand).map(groupAsText).join("  ");
    return `  ${String(away).padStart(2)} away  ${line.id.padEnd(width)}  ${groups}`;
  });
  return [heading, ...rows, "  Missing tiles are in parentheses.\n"].join("\n");
}

function groupAsText({ places }: LaidOutGroup): string {
  return places
    .map(({ tile, state }) => ({ held: tile, joker: JOKER, missing: `(${tile})` })[state])
    .join(" ");
}
