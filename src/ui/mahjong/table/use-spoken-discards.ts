import { useEffect, useRef } from "react";
import type { GameEvent } from "@/engine/game/events";
import { tileName } from "@/engine/tiles/names";
import { useDisplay } from "../display";
import { say } from "../speech";

/** Names each new discard aloud, if the player has turned that on. */
export function useSpokenDiscards(recent: readonly GameEvent[]): void {
  const { speaksDiscards } = useDisplay().display;
  const newest = recent.findLast((event) => event.kind === "discarded");
  const number = newest?.number ?? 0;
  const name = newest && tileName(newest.tile);
  const heard = useRef(number);

  useEffect(() => {
    if (speaksDiscards && name && number > heard.current) say(name);
    heard.current = number;
  }, [speaksDiscards, name, number]);

  useEffect(() => {
    if (!speaksDiscards) return;
    // Safari keeps a page silent until it has once spoken in answer to a tap.
    const unlock = (): void => say("");
    addEventListener("click", unlock, { once: true });
    return () => removeEventListener("click", unlock);
  }, [speaksDiscards]);
}
