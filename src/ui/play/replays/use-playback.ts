import { useEffect, useState } from "react";

const STEP_MS = 1500;

export type ReplayPlayback = {
  step: number;
  lastStep: number;
  isPlaying: boolean;
  onStep: (step: number) => void;
  onPlay: (isPlaying: boolean) => void;
};

/** Where a replay stands. Stepping by hand pauses it, and Play at the end starts it over. */
export function useReplayPlayback(firstShown: number, lastStep: number): ReplayPlayback {
  const [step, setStep] = useState(firstShown);
  const [wantsPlay, setWantsPlay] = useState(false);
  const isPlaying = wantsPlay && step < lastStep;

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => setStep(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, step]);

  return {
    step,
    lastStep,
    isPlaying,
    onStep(next) {
      setWantsPlay(false);
      setStep(next);
    },
    onPlay(plays) {
      if (plays && step === lastStep) setStep(0);
      setWantsPlay(plays);
    },
  };
}
