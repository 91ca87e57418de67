import { Pause, Play, ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/ui/kit/button";

type ReplayControlsProps = {
  /** Counted from 0, which is the deal. */
  step: number;
  lastStep: number;
  caption: string;
  isPlaying: boolean;
  onStep: (step: number) => void;
  onPlay: (isPlaying: boolean) => void;
};

export function ReplayControls(props: ReplayControlsProps): ReactNode {
  const { step, lastStep, caption, isPlaying, onStep, onPlay } = props;
  return (
    <div
      role="group"
      aria-label="Replay"
      className="flex flex-wrap items-center gap-x-4 paper-card px-3 py-1.5"
    >
      <p className="flex min-h-[2.5em] flex-[1_1_16em] items-center leading-tight font-bold">
        {caption}
      </p>
      <div className="flex flex-[2_1_19em] items-center gap-1.5">
        <Button
          variant="secondary"
          size="compact"
          aria-label="Step back"
          disabled={step === 0}
          onClick={() => onStep(step - 1)}
        >
          <ChevronLeft />
        </Button>
        <Button
          size="compact"
          aria-label={isPlaying ? "Pause" : "Play"}
          onClick={() => onPlay(!isPlaying)}
        >
          {isPlaying ? <Pause /> : <Play />}
        </Button>
        <Button
          variant="secondary"
          size="compact"
          aria-label="Step forward"
          disabled={step === lastStep}
          onClick={() => onStep(step + 1)}
        >
          <ChevronRight />
        </Button>
        <input
          type="range"
          aria-label="Point in the game"
          aria-valuetext={`Step ${step} of ${lastStep}`}
          min={0}
          max={lastStep}
          value={step}
          onChange={({ target }) => onStep(target.valueAsNumber)}
          className="ml-1.5 h-target min-w-0 flex-1 cursor-pointer accent-felt"
        />
      </div>
    </div>
  );
}
