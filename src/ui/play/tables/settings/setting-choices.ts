import type { BotLevel } from "@/engine/bots/choose-move";
import type { Choice } from "@/ui/kit/forms/choices";

export type BotPace = "relaxed" | "brisk" | "instant";
export type CallWindow = "everyone" | "timed";

export type Settings = {
  botLevel: BotLevel;
  botPace: BotPace;
  callWindow: CallWindow;
  turnSeconds: number | null;
  coached: boolean;
  openRacks: boolean;
};

export const BOT_LEVEL_CHOICES: Choice<BotLevel>[] = [
  { value: "beginner", label: "Beginner", detail: "Still learning, and makes mistakes." },
  { value: "club", label: "Club player", detail: "A sound, steady game." },
  { value: "expert", label: "Expert", detail: "Counts the tiles and reads your exposures." },
];

export const BOT_PACE_CHOICES: Choice<BotPace>[] = [
  { value: "relaxed", label: "Relaxed", detail: "Time to see every tile." },
  { value: "brisk", label: "Brisk", detail: "For players who know the game." },
  { value: "instant", label: "Instant", detail: "Straight to your next decision." },
];

export const CALL_WINDOW_CHOICES: Choice<CallWindow>[] = [
  { value: "timed", label: "A few seconds", detail: "Anyone can press Hold to stop the clock." },
  {
    value: "everyone",
    label: "Wait for everyone",
    detail: "No clock. Each player calls it or lets it go.",
  },
];

/** In seconds, with 0 for none. */
export const TURN_TIMER_CHOICES: Choice<string>[] = [
  { value: "0", label: "No timer" },
  { value: "120", label: "Two minutes" },
  { value: "60", label: "One minute" },
  { value: "30", label: "Thirty seconds" },
];
