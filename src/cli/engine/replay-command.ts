import type { Command } from "commander";
import { tilesIn } from "@/engine/card/lay-out";
import { resultOf } from "@/engine/game/game";
import { seatName } from "@/engine/game/rules";
import type { WonHand } from "@/engine/game/state";
import { recordedResult } from "@/engine/record/record";
import { makeTiles } from "@/engine/tiles/notation";
import { reportingInputErrors } from "./input-error";
import { jsonOption } from "./options";
import { readRecords, refusalAsText, type ReplayResult } from "./read-records";

const ENDINGS = {
  wall: "a wall game.",
  "dead-hands": "too few hands were left alive, so the game is replayed.",
  "false-mah-jongg": "a false Mah Jongg ended the game.",
};

export function addReplayCommand(program: Command): void {
  program
    .command("replay")
    .description("check game records against the rules, and work out each result")
    .argument("<file>", "game records, one a line")
    .addOption(jsonOption())
    .action(reportingInputErrors(replayFile));
}

async function replayFile(file: string, options: { json?: boolean }): Promise<void> {
  for await (const { game, outcome } of readRecords(file)) {
    if (!outcome.ok) process.exitCode = 1;
    console.log(options.json ? outcomeAsJson(outcome) : `Game ${game}: ${outcomeAsText(outcome)}`);
  }
}

function outcomeAsJson(outcome: ReplayResult): string {
  if (!outcome.ok) {
    const { move, reason, code } = outcome.error;
    return JSON.stringify({ ok: false, move, reason, code });
  }
  const { state } = outcome.value;
  const racks = state.players.map((player) => player.rack);
  return JSON.stringify({ ok: true, racks, result: recordedResult(resultOf(state)) });
}

function outcomeAsText(outcome: ReplayResult): string {
  if (!outcome.ok) return refusalAsText(outcome.error);
  const { state } = outcome.value;
  const result = resultOf(state);
  if (!result) return `legal so far, and unfinished. Tiles in the wall: ${state.wall.length}.`;
  const paid = result.payments.map(
    (amount, seat) => `${seatName(seat)} ${amount > 0 ? "+" : ""}${amount}`,
  );
  const earlier = (result.earlierWins ?? []).flatMap(winAsText);
  const notes = result.notes ?? [];
  if (result.winner !== null)
    return [...earlier, ...winAsText(result), ...notes, paid.join(", ")].join("\n  ");

  const ending = ENDINGS[result.cause ?? "wall"];
  if (result.payments.every((amount) => amount === 0) && earlier.length === 0)
    return `${ending} Nobody pays.`;
  return [ending, ...earlier, ...notes, paid.join(", ")].join("\n  ");
}

function winAsText({ winner, from, line, value, jokerless, groups }: WonHand): string[] {
  const how = from === null ? "self-drawn" : `on ${seatName(from)}'s discard`;
  const hand = groups.map((group) => makeTiles(tilesIn(group)));
  return [
    `${seatName(winner)} wins with ${line} (${value}), ${how}${jokerless ? ", jokerless" : ""}.`,
    hand.join("   "),
  ];
}
