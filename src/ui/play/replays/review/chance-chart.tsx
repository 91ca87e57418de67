import type { ReactNode } from "react";
import { chanceInWords } from "@/engine/coach/chance-words";

type ChanceChartProps = {
  chances: readonly { index: number; chance: number }[];
  /** The decisions to number, by their `index`. */
  marked: readonly number[];
};

const CEILINGS = [0.2, 0.4, 0.6, 0.8];

/** The chance of winning after each decision. It needs two of them to draw a line. */
export function ChanceChart({ chances, marked }: ChanceChartProps): ReactNode {
  const values = chances.map(({ chance }) => chance);
  const peak = Math.max(...values);
  const top = CEILINGS.find((ceiling) => peak <= ceiling) ?? 1;
  const points = chances.map(({ index, chance }, place) => ({
    number: marked.indexOf(index) + 1,
    x: (100 * place) / (chances.length - 1),
    y: 100 * (1 - chance / top),
  }));
  const marks = points.filter(({ number }) => number > 0);
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");

  return (
    <figure className="grid gap-4 paper-card p-4 pt-8 pr-7 sm:p-8">
      <div aria-hidden className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-4 text-ink-soft">
        <div className="-my-3 flex flex-col justify-between text-right tabular-nums">
          {[top, top / 2, 0].map((share) => (
            <span key={share}>{Math.round(100 * share)}%</span>
          ))}
        </div>
        <div className="relative h-48 sm:h-56">
          <svg
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            className="absolute size-full overflow-visible *:[vector-effect:non-scaling-stroke]"
          >
            <polygon points={`0,100 ${line} 100,100`} className="fill-felt-wash" />
            <path d="M0 0H100M0 50H100M0 100H100" className="stroke-rule" />
            <path
              d={marks.map(({ x }) => `M${x} 0V100`).join("")}
              strokeDasharray="4 4"
              className="stroke-accent"
            />
            <polyline
              points={line}
              strokeWidth={3}
              strokeLinejoin="round"
              className="fill-none stroke-felt"
            />
          </svg>
          {/* Each number has a height of its own, so that neighbors never cover one another. */}
          {marks.map(({ number, x }) => (
            <span
              key={number}
              className="absolute -translate-1/2"
              style={{ left: `${x}%`, top: `${2 * (number - 1)}rem` }}
            >
              <DecisionNumber number={number} />
            </span>
          ))}
        </div>
        <p className="col-start-2 flex justify-between gap-4">
          <span>First decision</span>
          <span>Last</span>
        </p>
      </div>
      <figcaption>
        The chance of winning, as far as this seat could tell: {chanceInWords(values[0] ?? 0)} at
        first, {chanceInWords(peak)} at best, and {chanceInWords(values.at(-1) ?? 0)} at the end.
        {marked.length > 0 && " The numbers mark the decisions below."}
      </figcaption>
    </figure>
  );
}

export function DecisionNumber({ number }: { number: number }): ReactNode {
  return (
    <b className="grid size-7 shrink-0 place-items-center rounded-full bg-accent font-sans text-base text-white ring-2 ring-ivory">
      {number}
    </b>
  );
}
