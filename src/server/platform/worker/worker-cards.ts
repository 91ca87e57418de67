import { LRUCache } from "lru-cache";
import type { Card } from "@/engine/card/card";
import { parseCardOrThrow } from "@/engine/card/parse-card";

/** By their text. One card's tasks follow one another, and each would otherwise compile it again. */
export const workerCards = new LRUCache<string, Card>({ max: 8, memoMethod: parseCardOrThrow });
