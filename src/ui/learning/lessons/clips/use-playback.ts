import { useEffect, useState } from "react";
import type { Clip } from "@/engine/teaching/lessons/clip";
import { narrate } from "./narrate";

type ClipPosition = { beat: number; status: "paused" | "playing" | "ended" };

export type ClipPlayback = ClipPosition & {
  play: () => void;
  pause: () => void;
  replay: () => void;
  goTo: (beat: number) => void;
};

export function useClipPlayback(clip: Clip, sound: boolean): ClipPlayback {
  const [position, setPosition] = useState<ClipPosition>({ beat: 0, status: "paused" });
  const lastBeat = clip.length - 1;
  const words = clip[position.beat]?.words;

  // Depends on the whole position, so that starting a beat over says it again.
  useEffect(() => {
    const { beat, status } = position;
    if (status !== "playing" || !words) return;
    return narrate(words, sound, () =>
      setPosition(beat < lastBeat ? { beat: beat + 1, status } : { beat, status: "ended" }),
    );
  }, [position, words, lastBeat, sound]);

  const { beat, status } = position;
  return {
    beat,
    status,
    play: () => setPosition({ beat, status: "playing" }),
    pause: () => setPosition({ beat, status: "paused" }),
    replay: () => setPosition({ beat: 0, status: "playing" }),
    goTo: (wanted) => {
      if (wanted < 0 || wanted > lastBeat) return;
      setPosition({ beat: wanted, status: status === "playing" ? "playing" : "paused" });
    },
  };
}
