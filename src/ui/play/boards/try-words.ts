export type TryResult = {
  outcome: "won" | "lost" | "wall" | null;
  line: string | null;
  payment: number | null;
};

export type BoardTry = TryResult & { gameId: string; status: "playing" | "finished" | "left" };

export function describeEnding({ outcome, line, payment }: TryResult): string {
  if (outcome === null) return "Left unfinished";
  if (outcome === "wall") return "Wall game";
  return outcome === "won" ? `Won ${payment} with ${line}` : `Paid ${-(payment ?? 0)} to ${line}`;
}

export function describeTry(attempt: BoardTry): string {
  return attempt.status === "playing" ? "Under way" : describeEnding(attempt);
}
