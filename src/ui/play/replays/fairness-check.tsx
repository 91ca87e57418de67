"use client";

import { CircleCheck, CircleX } from "lucide-react";
import type { ReactNode } from "react";
import { seatName, type Rules } from "@/engine/game/rules";
import type { Deal } from "@/engine/game/state";
import { checkDeal } from "@/engine/record/replay/fairness";
import { Notice } from "@/ui/kit/notice";
import { Loading } from "@/ui/kit/states";
import { useHydrated } from "@/ui/kit/use-hydrated";
import { TileRow } from "@/ui/mahjong/tile-row";

type FairnessCheckProps = { seed: string; hash: string; rules: Rules; deal: Deal };

export function FairnessCheck({ seed, hash, rules, deal }: FairnessCheckProps): ReactNode {
  // A check run by the server would prove nothing, so it runs in the browser.
  if (!useHydrated()) return <Loading>Shuffling the tiles again…</Loading>;
  const { hashMatches, racksMatch, wallMatches, rebuilt } = checkDeal(seed, hash, rules, deal);

  return (
    <>
      {hashMatches && racksMatch && wallMatches ? (
        <Notice tone="success">
          <b>Yes, it was fair.</b> Your browser has just shuffled the tiles again, and got the very
          same game. Every tile had its place before the first move was made.
        </Notice>
      ) : (
        <Notice tone="problem">
          <b>This deal does not check out.</b> Shuffling again gave something else, as marked below.
        </Notice>
      )}
      <ol className="grid grid-cols-1 gap-6 paper-card p-5 [--tile-width:1.85rem]">
        <Check passed={hashMatches} claim="The seed fits the fingerprint shown at the deal">
          <Code label="The seed, a secret until the game ended" value={seed} />
          <Code label="Its fingerprint (a SHA-256 hash), as the table showed it" value={hash} />
        </Check>
        <Check passed={racksMatch} claim="The seed gives the racks that were dealt">
          {rebuilt.racks.map((rack, seat) => (
            <p key={seat} className="flex flex-wrap items-center gap-x-3">
              <span className="w-14">{seatName(seat)}</span>
              <TileRow tiles={rack} />
            </p>
          ))}
        </Check>
        <Check passed={wallMatches} claim="The seed gives the wall, in the order it was drawn">
          <TileRow tiles={rebuilt.wall} />
        </Check>
      </ol>
    </>
  );
}

type CheckProps = { passed: boolean; claim: string; children: ReactNode };

function Check({ passed, claim, children }: CheckProps): ReactNode {
  return (
    <li className="grid grid-cols-1 gap-2">
      <h2 className="flex gap-2 text-xl">
        {passed ? (
          <CircleCheck role="img" aria-label="True:" className="mt-0.5 shrink-0 text-felt" />
        ) : (
          <CircleX role="img" aria-label="False:" className="mt-0.5 shrink-0 text-accent" />
        )}
        {claim}
      </h2>
      {children}
    </li>
  );
}

function Code({ label, value }: { label: string; value: string }): ReactNode {
  return (
    <p>
      <span className="block text-ink-soft">{label}</span>
      <code className="break-all">{value}</code>
    </p>
  );
}
