import { useMemo } from "react";
import type { Card } from "@/engine/card/card";
import { parseCardOrThrow } from "@/engine/card/parse-card";
import { rememberLast } from "@/ui/kit/remember-last";

const readCard = rememberLast(parseCardOrThrow);

/** For card text that the server has validated. Wrap a screen that uses it in `DeferLargeCard`. */
export function useCard(text: string): Card {
  return useMemo(() => readCard(text), [text]);
}
