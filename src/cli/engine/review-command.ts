import { InvalidArgumentError, type Command } from "commander";
import { chanceInWords } from "@/engine/coach/chance-words";
import { GRADE_WORDS } from "@/engine/coach/grading";
import { reviewGame, type Decision, type Review } from "@/engine/coach/review";
import { seatName, seatsOf, type Seat } from "@/engine/game/rules";
import { skillById } from "@/engine/skills";
import { exposureTiles } from "@/engine/tiles/hand";
import { makeTiles } from "@/engine/tiles/notation";
import { InputError, reportingInputErrors } from "./input-error";
import { jsonOption } from "./options";
import { readRecords, refusalAsText } from "./read-records";

type Options = { seat?: Seat; json?: boolean };

const BARS = "▁▂▃▄▅▆▇█";

export function addReviewCommand(program: Command): void {
  program
    .command("review")
    .description("grade each player's decisions in game records, with the better move and why")
    .argument("<file>", "game records, one a line")
    .option("--seat <number>", "only this seat: East is 0, and turns count up", parseSeat)
    .addOption(jsonOption())
    .action(reportingInputErrors(reviewFile));
}

function parseSeat(text: string): Seat {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a seat's number, such as 0.");
  return Number(text);
}

async function reviewFile(file: string, options: Options): Promise<void> {
  for await (const { game, outcome } of readRecords(file)) {
    if (!outcome.ok) throw new InputError(`Game ${game} is ${refusalAsText(outcome.error)}`);
    const { card, position } = outcome.value;
    const seats = seatsOf(position.rules);
    if (options.seat !== undefined && !seats.includes(options.seat)) {
      throw new InputError(
        `Game ${game} has seats 0 to ${seats.length - 1}, and no seat ${options.seat}.`,
      );
    }
    for (const seat of options.seat === undefined ? seats : [options.seat]) {
      const review = reviewGame(card, position, seat);
      console.log(options.json ? JSON.stringify({ game, ...review }) : reviewAsText(game, review));
    }
  }
}

function reviewAsText(game: number, { seat, decisions, chances, costliest }: Review): string {
  const right = decisions.filter(({ isRight }) => isRight).length;
  const heading = `Game ${game}, ${seatName(seat)}: ${right} of ${decisions.length} decisions were the best or about as good.`;
  const lesser = decisions.filter((each) => !each.isRight && !costliest.includes(each));
  return [
    heading,
    ...chanceRows(chances.map(({ chance }) => chance)),
    ...(costliest.length > 0 ? ["", "  The costliest:", ...costliest.flatMap(decisionRows)] : []),
    ...(lesser.length > 0 ? ["", "  The others, in order:", ...lesser.flatMap(decisionRows)] : []),
    "",
  ].join("\n");
}

function chanceRows(chances: readonly number[]): string[] {
  if (chances.length === 0) return [];
  const bars = chances.map((chance) => BARS[Math.round(chance * (BARS.length - 1))]);
  return [
    `  Chance of winning: ${bars.join("")}  (at best, ${chanceInWords(Math.max(...chances))})`,
  ];
}

function decisionRows({ rack, exposures, wall, choice, best, skills }: Decision): string[] {
  const isCharleston = ["pass", "vote", "courtesy"].includes(choice.move.do);
  const shown = exposures.map((exposure) => `  [${makeTiles(exposureTiles(exposure))}]`).join("");
  return [
    "",
    `  ${isCharleston ? "In the Charleston" : `With ${wall} in the wall`}: ${makeTiles(rack)}${shown}`,
    `    Played: ${choice.action}. ${GRADE_WORDS[choice.grade]}. ${choice.reason}`,
    `    Better: ${best.action}. ${best.reason}`,
    `    Skill:  ${skills.map((id) => skillById(id).title).join("; ")}`,
  ];
}
