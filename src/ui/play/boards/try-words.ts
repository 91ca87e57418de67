import type { Outputs } from "@/server/api/root";

type TryResult = Pick<BoardTry, "outcome" | "line" | "payment">;

export type BoardTry = Outputs["boards"]["get"]["tries"][number];

export function describeEnding({ outcome, line, payment }: TryResult): string {
  if (outcome === null) return "Left unfinished";
  if (outcome === "wall") return "Wall game";
  return outcome === "won" ? `Won ${payment} with ${line}` : `Paid ${-(payment ?? 0)} to ${line}`;
}

export function describeTry(attempt: BoardTry): string {
  return attempt.status === "playing" ? "Under way" : describeEnding(attempt);
}
