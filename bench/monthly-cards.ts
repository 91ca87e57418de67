/**
 * Makes twelve months' cards, then has bots play each on deals that its making never saw.
 * Usage: npm run bench:months -- [YEAR] [GAMES]
 */
import { BALANCE, botWins, makeMonthlyCard } from "@/engine/card/monthly/monthly-card";
import { parseCardOrThrow } from "@/engine/card/parse-card";

const [year = "2026", games = "1500"] = process.argv.slice(2);

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

console.log("| Month | Lines | Rarest line | Commonest line | Allowed | Wall games | Verdict |");
console.log("| --- | --: | --: | --: | --- | --: | --- |");
for (let number = 1; number <= 12; number++) {
  const month = `${year}-${String(number).padStart(2, "0")}`;
  const card = parseCardOrThrow(makeMonthlyCard(month));
  const wins = botWins(card, `independent/${month}`, Number(games));
  const won = wins.reduce((sum, count) => sum + count);
  const [rarest, commonest] = [Math.min(...wins) / won, Math.max(...wins) / won];
  const [least, most] = [BALANCE.least / wins.length, BALANCE.most / wins.length];
  const isBalanced = rarest >= least && commonest <= most;
  if (!isBalanced) process.exitCode = 1;

  const cells = [
    month,
    wins.length,
    percent(rarest),
    percent(commonest),
    `${percent(least)} to ${percent(most)}`,
    percent(1 - won / Number(games)),
    isBalanced ? "balanced" : "NOT BALANCED",
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
console.log(`\n${(process.cpuUsage().user / 1e6).toFixed(0)} seconds of CPU time on one thread.`);
