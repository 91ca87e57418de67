import { Timer } from "lucide-react";
import type { ReactNode } from "react";
import { useSecondsLeft } from "@/ui/kit/use-seconds-left";

export function TurnClock({ msLeft }: { msLeft: number }): ReactNode {
  const seconds = useSecondsLeft(msLeft);

  return (
    <p
      role="timer"
      className="flex shrink-0 items-center gap-1 rounded-full bg-brass px-2 py-1 font-bold text-ink tabular-nums"
    >
      <Timer className="size-5" /> {seconds}
      <span className="sr-only">seconds until a bot makes this move for you</span>
    </p>
  );
}
