import type { Command } from "commander";
import { chooseMove, type BotLevel } from "@/engine/bots/choose-move";
import { answerLines } from "./answer-lines";
import { reportingInputErrors } from "./input-error";
import { cardOption, levelOption } from "./options";
import { loadCard } from "./read-card";
import { botViewSchema } from "./schemas";

export function addBotCommand(program: Command): void {
  program
    .command("bot")
    .description("answer each seat's view on standard input with a bot's move")
    .addOption(cardOption())
    .addOption(levelOption())
    .action(reportingInputErrors(playSeat));
}

async function playSeat(options: { card: string; level: BotLevel }): Promise<void> {
  const card = await loadCard(options.card);
  await answerLines(botViewSchema, (view) => JSON.stringify(chooseMove(card, view, options.level)));
}
