import type { Outputs } from "@/server/api/root";
import { counted, listed } from "@/ui/kit/text/wording";

export type ReviewOutlook = Outputs["students"]["home"]["review"];

/** "2 ideas and 1 decision from your games", or null if nothing is due. */
export function whatIsDue({ ideas, positions }: ReviewOutlook): string | null {
  const parts = [
    ...(ideas > 0 ? [counted(ideas, "idea")] : []),
    ...(positions > 0 ? [`${counted(positions, "decision")} from your games`] : []),
  ];
  return parts.length > 0 ? listed(parts) : null;
}
