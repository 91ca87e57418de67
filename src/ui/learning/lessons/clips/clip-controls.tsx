import {
  ChevronLeft,
  ChevronRight,
  Pause,
  Play,
  RotateCcw,
  Volume2,
  VolumeX,
  type LucideIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/ui/kit/button";
import type { ClipPlayback } from "./use-playback";

type ClipControlsProps = {
  playback: ClipPlayback;
  beats: number;
  sound: boolean;
  onSound: (sound: boolean) => void;
};

export function ClipControls({ playback, beats, sound, onSound }: ClipControlsProps): ReactNode {
  const { beat, status, goTo } = playback;
  const main = {
    paused: { Icon: Play, label: "Play", onClick: playback.play },
    playing: { Icon: Pause, label: "Pause", onClick: playback.pause },
    ended: { Icon: Play, label: "Replay", onClick: playback.replay },
  }[status];

  return (
    <div className="flex flex-wrap items-center justify-center gap-1.5 bg-felt-deep px-2 py-3 lg:gap-3">
      <Control Icon={RotateCcw} label="Start over" onClick={playback.replay} />
      <Control Icon={ChevronLeft} label="Back" off={beat === 0} onClick={() => goTo(beat - 1)} />
      <Button
        variant={status === "ended" ? "secondaryOnFelt" : "primaryOnFelt"}
        size="compact"
        className="min-w-23! max-lg:px-1 md:min-w-26! lg:min-w-36!"
        onClick={main.onClick}
      >
        <main.Icon className="size-5 fill-current" /> {main.label}
      </Button>
      <Control
        Icon={ChevronRight}
        label="Forward"
        off={beat === beats - 1}
        onClick={() => goTo(beat + 1)}
      />
      <Control
        Icon={sound ? Volume2 : VolumeX}
        label={sound ? "Sound on" : "Sound off"}
        onClick={() => onSound(!sound)}
      />
    </div>
  );
}

type ControlProps = { Icon: LucideIcon; label: string; off?: boolean; onClick: () => void };

/** Never truly disabled, which would drop the keyboard's focus at either end of the clip. */
function Control({ Icon, label, off, onClick }: ControlProps): ReactNode {
  return (
    <Button
      variant="secondaryOnFelt"
      size="compact"
      className="aria-disabled:cursor-not-allowed aria-disabled:opacity-45 max-lg:px-2"
      aria-disabled={off}
      onClick={onClick}
    >
      <Icon /> <span className="max-md:sr-only">{label}</span>
    </Button>
  );
}
