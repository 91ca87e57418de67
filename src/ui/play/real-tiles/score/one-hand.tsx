"use client";

import { useState, type ReactNode } from "react";
import { participantsOf, seatName, type Rules } from "@/engine/game/rules";
import { rulesForPlayers } from "@/engine/real-tiles/pad";
import { transfers } from "@/engine/real-tiles/settle-up";
import { settle } from "@/engine/scoring/settle";
import { Chips, numberChips } from "@/ui/kit/chips";
import { Changes, Transfers } from "./changes";
import { factsOf, NEW_GAME } from "./game-draft";
import { GameFields } from "./game-fields";

/** Who pays whom for a single hand, with no names to type and nothing saved. */
export function OneHand(): ReactNode {
  const [count, setCount] = useState(4);
  return (
    <div className="grid grid-cols-1 gap-5">
      <Chips
        legend="How many players?"
        chips={numberChips([2, 3, 4, 5])}
        value={count}
        onChange={setCount}
      />
      <Hand key={count} rules={rulesForPlayers(count, {})} />
    </div>
  );
}

function Hand({ rules }: { rules: Rules }): ReactNode {
  const [draft, setDraft] = useState(NEW_GAME);
  const names = participantsOf(rules).map(seatName);
  const facts = factsOf(draft, rules);
  const payments = facts.ok ? settle(rules, facts.value).payments : [];

  return (
    <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-[3fr_2fr]">
      <GameFields rules={rules} names={names} draft={draft} onChange={setDraft} />
      <div role="status" className="grid gap-3 rounded-2xl felt p-5 md:sticky md:top-4">
        <h2 className="text-2xl">Who pays whom</h2>
        {facts.ok ? (
          <>
            <Transfers names={names} transfers={transfers(payments)} />
            <Changes names={names} amounts={payments} forMoney />
            <p className="text-on-felt-soft">A point on the card is a cent.</p>
          </>
        ) : (
          <p>{facts.error}</p>
        )}
      </div>
    </div>
  );
}
