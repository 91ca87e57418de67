import { useMemo } from "react";
import type { Card } from "@/engine/card/card";
import { parseCardOrThrow } from "@/engine/card/parse-card";
import { rememberLast } from "@/ui/platform/remember-last";

const readCard = rememberLast(parseCardOrThrow);

/** For the text of a card that the server has already read. A screen that uses it goes in `OnCard`. */
export function useCard(text: string): Card {
  return useMemo(() => readCard(text), [text]);
}
