/** `ours` is a table rule that Fourteen picks, where we found no League ruling or sources differ. */
export type Authority = "league" | "table" | "ours";

export interface RulingQuestion {
  question: string;
  answer: string;
  authority: Authority;
  /** Other words that players use for it, for searching. */
  also?: string;
}

export interface RulingTopic {
  title: string;
  disputes: readonly RulingQuestion[];
}

export function league(question: string, answer: string, also?: string): RulingQuestion {
  return { question, answer, authority: "league", also };
}

export function table(question: string, answer: string, also?: string): RulingQuestion {
  return { question, answer, authority: "table", also };
}

export function ours(question: string, answer: string, also?: string): RulingQuestion {
  return { question, answer, authority: "ours", also };
}
