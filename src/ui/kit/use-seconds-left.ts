import { useEffect, useState } from "react";

const TICK_MS = 200;

/** Counts down to 0 from `msLeft`, starting when it is given. */
export function useSecondsLeft(msLeft: number): number {
  const [seconds, setSeconds] = useState(inSeconds(msLeft));
  useEffect(() => {
    const end = performance.now() + msLeft;
    const timer = setInterval(() => setSeconds(inSeconds(end - performance.now())), TICK_MS);
    return () => clearInterval(timer);
  }, [msLeft]);
  return seconds;
}

function inSeconds(ms: number): number {
  return Math.max(0, Math.ceil(ms / 1000));
}
