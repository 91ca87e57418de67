import type { Rules } from "@/engine/game/rules";
import type { Placing } from "@/engine/real-tiles/event";
import type { GameFacts } from "@/engine/scoring/facts";

export type ScoredGame = { facts: GameFacts; points: number[]; byDirector: boolean };

export type TableRound = {
  round: number;
  table: number;
  names: string[];
  rules: Rules;
  games: (ScoredGame | null)[];
  totals: number[];
};

export type PlacedPlayer = Placing & { name: string; seats: { table: number; wind: string }[] };

export type EventStandings = {
  name: string;
  rounds: number;
  openRound: number | null;
  players: PlacedPlayer[];
};

export function progressOf({
  rounds,
  openRound,
}: Pick<EventStandings, "rounds" | "openRound">): string {
  return openRound === null ? "Finished" : `Round ${openRound} of ${rounds}`;
}

export function roundNumbers(rounds: number): number[] {
  return Array.from({ length: rounds }, (_, index) => index + 1);
}
