import { Pause } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/ui/kit/button";
import { useSecondsLeft } from "@/ui/kit/use-seconds-left";
import type { CallClock } from "../table-props";

/** The seconds left to call, on the button that stops them. */
export function HoldButton({
  offer,
  onHold,
}: {
  offer: CallClock;
  onHold?: () => void;
}): ReactNode {
  const isHeld = offer === "held";
  return (
    <Button
      variant="secondary"
      size="compact"
      aria-label={isHeld ? "Held: the clock is stopped" : "Hold: stop the clock"}
      aria-disabled={isHeld}
      className="h-13 w-22 flex-none gap-1.5! px-1! aria-disabled:bg-brass-wash"
      onClick={() => isHeld || onHold?.()}
    >
      {isHeld ? <Pause /> : <Countdown key={offer.msLeft} msLeft={offer.msLeft} />}
      {isHeld ? "Held" : "Hold"}
    </Button>
  );
}

function Countdown({ msLeft }: { msLeft: number }): ReactNode {
  const seconds = useSecondsLeft(msLeft);

  return (
    <span className="grid size-8 flex-none place-items-center rounded-full bg-felt-wash text-felt tabular-nums ring-2 ring-felt-light">
      {seconds}
    </span>
  );
}
