import clsx from "clsx";
import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Example } from "@/engine/teaching/articles/article";
import { signed } from "@/ui/kit/text/wording";
import { LaidOutHand } from "@/ui/mahjong/card/laid-out-hand";
import { LineView } from "@/ui/mahjong/card/line-view";
import { TileRow } from "@/ui/mahjong/tile-row";

export function ExampleView({ example }: { example: Example }): ReactNode {
  const { caption, lines = [], laidOut, rows, finding, payments } = example;
  return (
    <figure className="my-2 break-inside-avoid overflow-hidden paper-card">
      {lines.map((line, place) => (
        <div key={place} className="border-rule px-4 py-3 not-first:border-t">
          <LineView line={line} />
        </div>
      ))}
      <div className="flex flex-wrap justify-center gap-x-7 gap-y-4 felt px-3 py-5 [--tile-width:2.1rem] [print-color-adjust:exact] sm:[--tile-width:2.3rem]">
        {laidOut && <LaidOutHand groups={laidOut} className="basis-full justify-center" />}
        {rows.map(({ label, groups }, place) => (
          <div key={place} className="grid content-start justify-items-center gap-1.5">
            <div className="flex flex-wrap justify-center gap-x-2.5 gap-y-2">
              {groups.map((tiles, group) => (
                <TileRow key={group} tiles={tiles} className="justify-center" />
              ))}
            </div>
            {label && <p className="text-center text-on-felt-soft">{label}</p>}
          </div>
        ))}
      </div>
      {payments && <Payments payments={payments} />}
      <figcaption className="grid gap-1 px-4 py-3">
        {finding && <Finding {...finding} />}
        <span className="text-ink-soft">{caption}</span>
      </figcaption>
    </figure>
  );
}

function Finding({ isYes, words }: NonNullable<Example["finding"]>): ReactNode {
  const Icon = isYes ? Check : X;
  return (
    <span className={clsx("flex gap-2 font-bold", isYes ? "text-felt" : "text-accent-deep")}>
      <Icon className="mt-0.5 size-5 shrink-0" /> {words}
    </span>
  );
}

function Payments({ payments }: { payments: NonNullable<Example["payments"]> }): ReactNode {
  return (
    <dl className="flex border-b border-rule text-center">
      {payments.map(({ seat, amount }) => (
        <div key={seat} className={clsx("flex-1 py-2", amount > 0 && "bg-brass-wash")}>
          <dt className="text-ink-soft">{seat}</dt>
          <dd className="text-xl font-bold tabular-nums">{signed(amount)}</dd>
        </div>
      ))}
    </dl>
  );
}
