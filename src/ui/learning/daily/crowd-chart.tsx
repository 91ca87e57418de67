import clsx from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import type { QuestionChoice } from "@/engine/teaching/exercises/question";
import type { Outputs } from "@/server/api/root";
import { TileRow } from "@/ui/mahjong/tile-row";

type CrowdChartProps = Pick<NonNullable<Outputs["daily"]["get"]["result"]>, "verdict" | "crowd"> & {
  choices: readonly QuestionChoice[];
};

type AnswerBar = { choice: QuestionChoice; count: number; isRight: boolean; isOwn: boolean };

export function CrowdChart({ choices, verdict, crowd }: CrowdChartProps): ReactNode {
  const { answered, right } = crowd;
  if (answered === 1) {
    return (
      <p className="text-ink-soft">You are the first. Come back later to see what others chose.</p>
    );
  }
  return (
    <div className="grid grid-cols-1 gap-4">
      <p>
        {right} of {answered} players got it right.
      </p>
      <ul className="grid grid-cols-1 gap-3 [--tile-width:2.1rem]">
        {barsOf({ choices, verdict, crowd }).map(({ choice, count, isRight, isOwn }, place) => (
          <li key={place} className="grid gap-1">
            <span className="flex flex-wrap items-center gap-x-3">
              {choice.words ? <b>{choice.words}</b> : <TileRow tiles={choice.tiles} />}
              {isRight && (
                <span className="inline-flex items-center gap-1 text-felt">
                  <Check className="size-5" /> Right
                </span>
              )}
              {isOwn && <span className="text-ink-soft">Your answer</span>}
              <b className="ml-auto tabular-nums">{Math.round((100 * count) / answered)}%</b>
            </span>
            <span aria-hidden className="h-3 overflow-hidden rounded-full bg-paper-deep">
              <span
                className={clsx("block h-full rounded-full", isRight ? "bg-felt-light" : "bg-wood")}
                style={{ width: `${(100 * count) / answered}%` }}
              />
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The most popular first. Two copies of a tile on the rack are one answer. */
function barsOf({ choices, verdict, crowd }: CrowdChartProps): AnswerBar[] {
  const bars = new Map<string, AnswerBar>();
  for (const [place, choice] of choices.entries()) {
    const key = [choice.words, choice.tiles].join();
    const twin = bars.get(key);
    bars.set(key, {
      choice,
      count: (twin?.count ?? 0) + (crowd.picks[place] ?? 0),
      isRight: twin?.isRight || verdict.right.includes(place),
      isOwn: twin?.isOwn || verdict.picked.includes(place),
    });
  }
  return [...bars.values()]
    .filter(({ count, isRight }) => count > 0 || isRight)
    .sort((one, other) => other.count - one.count);
}
