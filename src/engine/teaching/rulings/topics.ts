import { MISTAKES, PAYING } from "./endings";
import { CALLING, CHARLESTON, JOKERS } from "./play";
import type { RulingTopic } from "./ruling";
import { AGREED_RULES } from "./table-rules";

export const RULING_TOPICS: readonly RulingTopic[] = [
  JOKERS,
  CALLING,
  MISTAKES,
  PAYING,
  CHARLESTON,
  AGREED_RULES,
];
