import type { BotLevel } from "@/engine/bots/choose-move";
import type { Outputs } from "@/server/api/root";
import type { ChoiceOption } from "@/ui/kit/forms/choices";

export type BotPace = TableSettings["botPace"];
type CallWindow = TableSettings["callWindow"];

type Table = Outputs["tables"]["get"];

export type TableSettings = Pick<Table, Table["openSettings"][number]>;

export const BOT_LEVEL_CHOICES: ChoiceOption<BotLevel>[] = [
  { value: "beginner", label: "Beginner", detail: "Still learning, and makes mistakes." },
  { value: "club", label: "Club player", detail: "A sound, steady game." },
  { value: "expert", label: "Expert", detail: "Counts the tiles and reads your exposures." },
];

export const BOT_PACE_CHOICES: ChoiceOption<BotPace>[] = [
  { value: "relaxed", label: "Relaxed", detail: "Time to see every tile." },
  { value: "brisk", label: "Brisk", detail: "For players who know the game." },
  { value: "instant", label: "Instant", detail: "Straight to your next decision." },
];

export const CALL_WINDOW_CHOICES: ChoiceOption<CallWindow>[] = [
  { value: "timed", label: "A few seconds", detail: "Anyone can press Hold to stop the clock." },
  {
    value: "everyone",
    label: "Wait for everyone",
    detail: "No clock. Each player calls it or lets it go.",
  },
];

/** In seconds, with 0 for none. */
export const TURN_TIMER_CHOICES: ChoiceOption<string>[] = [
  { value: "0", label: "No timer" },
  { value: "120", label: "Two minutes" },
  { value: "60", label: "One minute" },
  { value: "30", label: "Thirty seconds" },
];
