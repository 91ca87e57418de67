const BOT_NAMES = ["Plum", "Orchid", "Lotus", "Peony", "Willow"];

/** By its place at the table, so that a bot keeps its name as the deal rotates. */
export function botName(position: number): string {
  return BOT_NAMES[position] ?? "Bot";
}
