import { rackCounts } from "@/engine/analysis/counts";
import { nearTargets } from "@/engine/analysis/matcher";
import { isWinning } from "@/engine/analysis/winning";
import { startAfresh, traced } from "@/engine/judgment/network/network";
import { LAYERS } from "@/engine/judgment/network/weights";
import type { Rival } from "@/engine/judgment/rivals";
import type { Situation } from "@/engine/judgment/situation";
import {
  CALLS,
  DANGER,
  HOLDS,
  interestOf,
  KEEPS,
  READY,
  threatOf,
  WINS,
} from "@/engine/judgment/threats";
import type { Hand } from "@/engine/tiles/hand";
import { TILES } from "@/engine/tiles/tile";
import type { Hopes } from "./hopes";
import { Blame } from "./learner";

/** Winning tiles are rare, and matter most. */
const DANGER_ERROR = 3;

/** What one player could see of a rival, and the truth. */
export interface RivalLesson {
  readonly situation: Situation;
  readonly rival: Rival;
  readonly hand: Hand;
  readonly hopes: Hopes;
}

/** The fit can see every rack, so each kind of tile is a lesson. */
export function learnRival({ situation, rival, hand, hopes }: RivalLesson): void {
  const { card, unseen, inRack, discardsWin } = situation;
  const kinds = [...unseen.keys()].filter((kind) => unseen[kind]! + inRack[kind]! > 0);
  startAfresh();
  const { result, steps } = traced(() => {
    const threat = threatOf(situation, rival);
    return { threat, interests: kinds.map((kind) => interestOf(situation, threat, kind)) };
  });

  const blame = new Blame(steps);
  const { threat, interests } = result;
  const isReady = nearTargets(card, hand, 0)[0]?.away === 1;
  blame.output(threat.signal, LAYERS.rivalOutputs, READY, threat.ready - Number(isReady));
  blame.output(threat.signal, LAYERS.rivalOutputs, WINS, threat.chance - hopes.chance);

  const held = rackCounts(hand.rack);
  const outputs = LAYERS.rivalTileOutputs;
  for (const [place, { danger, calls, keeps, holds, signal }] of interests.entries()) {
    const kind = kinds[place]!;
    if (danger > 0) {
      const wins = isReady && isWinning(card, { ...hand, rack: [...hand.rack, TILES[kind]!] });
      blame.output(signal, outputs, DANGER, DANGER_ERROR * (danger - discardsWin * Number(wins)));
    }
    if (calls > 0) blame.output(signal, outputs, CALLS, calls - hopes.callable[kind]!);
    blame.output(signal, outputs, KEEPS, keeps - hopes.lacking[kind]!);
    blame.output(signal, outputs, HOLDS, (holds * unseen[kind]! - held[kind]!) / 3);
  }
  blame.finish();
}
