import type { Card } from "@/engine/card/card";
import { parseCardOrThrow } from "@/engine/card/parse-card";

const TEXT = `
[Practice]
NEWS FFF 333a 8888a      | X 25
NEWS 2029a 111b 666b     | X 30
2030a FFF 444b 7777b     | X 25
2028a NNN SSS 5555b      | X 25
FF 222a 333a 444a EEE    | X 25 | slide
333a 4444a 55b 666c FF   | X 30 | slide
11a 444a 777b 999b FFF   | C 35
FF 222a 555b 888c WWW    | C 35
`;

/** Lines to ask about when the learner's own card has none of the right kind, such as a year. */
export const PRACTICE_CARD: Card = parseCardOrThrow(TEXT);
