import clsx from "clsx";
import { useState, type ReactNode } from "react";
import type { Advice, Explanation } from "@/engine/coach/advice";
import { chanceInWords } from "@/engine/coach/chance-words";
import type { Move } from "@/engine/game/move";
import { Disclosure } from "@/ui/kit/disclosure";
import { ChoiceList, Suggestion, WhyNot } from "./choice-views";
import { DeadLineList, LineChances } from "./line-chances";
import { OpponentList } from "./opponent-list";

type CoachPanelProps = {
  /** Undefined while the coach is thinking. */
  advice: Advice | undefined;
  /** About the selected tiles. */
  explanation?: Explanation | null;
  /** The players' names, by seat. */
  names?: readonly string[];
  onSuggest?: (move: Move) => void;
};

/**
 * The coach's advice, for a light background: one suggestion, the best lines, and the rest folded.
 */
export function CoachPanel({ advice, explanation, names, onSuggest }: CoachPanelProps): ReactNode {
  // The advice is briefly undefined after each move. The last lines stay meanwhile, so that the
  // panel neither flashes nor loses its scroll position and open sections.
  const [drawn, setDrawn] = useState(advice);
  if (advice && advice !== drawn) setDrawn(advice);
  const suggestion = advice?.choices[0];
  const isSelected = explanation?.choice.grade === "best";

  return (
    <div className="@container grid gap-3 text-ink">
      <div aria-live="polite" className="grid items-start gap-3 empty:hidden @2xl:grid-cols-2">
        {suggestion && (
          <Suggestion choice={suggestion} isSelected={isSelected} onSuggest={onSuggest} />
        )}
        {explanation && !isSelected && <WhyNot explanation={explanation} />}
        {!drawn && <p className="text-ink-soft">The coach is looking at your tiles…</p>}
      </div>
      {drawn && (
        <div
          aria-busy={!advice}
          className={clsx(!advice && "opacity-0 transition-opacity delay-200")}
        >
          <Background advice={drawn} names={names} />
        </div>
      )}
    </div>
  );
}

function Background({ advice, names }: { advice: Advice; names?: readonly string[] }): ReactNode {
  const { chance, lines, choices, opponents, deadLines, note } = advice;
  return (
    <>
      <section aria-label="Your best lines" className="grid gap-2 pb-3 empty:hidden">
        {lines.length > 0 && (
          <>
            <h3 className="text-lg">{headingFor(advice)}</h3>
            <LineChances lines={lines} />
            <p className="leading-snug text-ink-soft">
              Faint tiles are still to come.
              {chance !== null &&
                ` Your chance of winning, with any line: ${chanceInWords(chance)}.`}
            </p>
          </>
        )}
        {lines.length === 0 && chance !== null && (
          <p>No line is within reach now. You can still play well, by throwing safe tiles.</p>
        )}
        {note && <p className="leading-snug text-ink-soft">{note}</p>}
      </section>
      {choices.length > 1 && (
        <Disclosure title="Other choices">
          <ChoiceList choices={choices.slice(1)} />
        </Disclosure>
      )}
      {opponents.length > 0 && (
        <Disclosure title="The other players">
          <OpponentList opponents={opponents} names={names} />
        </Disclosure>
      )}
      {deadLines.length > 0 && (
        <Disclosure title="Lines you can’t make">
          <DeadLineList lines={deadLines} />
        </Disclosure>
      )}
    </>
  );
}

function headingFor({ chance, lines }: Advice): string {
  const heading = chance === null ? "Your hand" : "Your best line";
  return lines.length === 1 ? heading : `${heading}s`;
}
