import { MISTAKES, PAYING } from "./endings";
import { CALLING, CHARLESTON, JOKERS } from "./play";
import type { Topic } from "./ruling";
import { AGREED_RULES } from "./table-rules";

export const TOPICS: readonly Topic[] = [
  JOKERS,
  CALLING,
  MISTAKES,
  PAYING,
  CHARLESTON,
  AGREED_RULES,
];
