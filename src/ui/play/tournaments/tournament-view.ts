import type { Outputs } from "@/server/api/root";

export type ScoredGame = NonNullable<TableRound["games"][number]>;

export type TableRound = NonNullable<Outputs["tournaments"]["table"]["card"]>;

export type PlacedPlayer = TournamentStandings["players"][number];

export type TournamentStandings = Outputs["tournaments"]["standings"];

export function progressOf({
  rounds,
  openRound,
}: Pick<TournamentStandings, "rounds" | "openRound">): string {
  return openRound === null ? "Finished" : `Round ${openRound} of ${rounds}`;
}

export function roundNumbers(rounds: number): number[] {
  return Array.from({ length: rounds }, (_, index) => index + 1);
}
