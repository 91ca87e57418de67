import clsx from "clsx";
import { Pause, Play, RotateCcw } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { Button } from "@/ui/kit/button";
import { withColon } from "../timing";

const TICK_MS = 250;

type TimerProps = { minutes: number; isRunning: boolean; onRunning: (isRunning: boolean) => void };

/** Counts one block down, and then quietly counts how far over it has run. */
export function Timer({ minutes, isRunning, onRunning }: TimerProps): ReactNode {
  const [elapsedMs, setElapsedMs] = useState(0);
  useEffect(() => {
    if (!isRunning) return;
    // Read from the clock, because a browser slows the ticks of a window that is out of view.
    let last = Date.now();
    const ticks = setInterval(() => {
      const passed = Date.now() - last;
      last += passed;
      setElapsedMs((before) => before + passed);
    }, TICK_MS);
    return () => clearInterval(ticks);
  }, [isRunning]);

  const left = minutes * 60 - Math.floor(elapsedMs / 1000);
  return (
    <div className="flex items-center gap-2">
      <p
        role="timer"
        className={clsx(
          "rounded-xl px-3 text-3xl font-bold tabular-nums sm:text-4xl",
          left < 0 && "bg-brass text-ink",
        )}
      >
        {withColon(Math.abs(left))}
        {left < 0 && <span className="text-xl"> over</span>}
      </p>
      <Button
        variant="secondaryOnFelt"
        size="compact"
        aria-label={isRunning ? "Pause the timer" : "Start the timer"}
        onClick={() => onRunning(!isRunning)}
      >
        {isRunning ? <Pause /> : <Play />}
      </Button>
      <Button
        variant="secondaryOnFelt"
        size="compact"
        aria-label="Reset the timer"
        onClick={() => setElapsedMs(0)}
      >
        <RotateCcw />
      </Button>
    </div>
  );
}
