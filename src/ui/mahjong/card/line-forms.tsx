"use client";

import { ChevronDown, ChevronUp } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Line, Target } from "@/engine/card/card";
import { Button } from "@/ui/kit/button";
import { LineExample } from "./line-example";
import { TargetTiles } from "./target-tiles";

const FORMS_AT_A_TIME = 12;

type LineFormsProps = { line: Line; targets?: readonly Target[]; name?: string };

/** One way to make a line, which opens into every way. */
export function LineForms({
  line,
  targets = line.targets,
  name = line.id,
}: LineFormsProps): ReactNode {
  const [shown, setShown] = useState(0);
  const isOpen = shown > 0;
  const rest = targets.length - shown;

  return (
    <div className="grid grid-cols-1 gap-3">
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <LineExample line={line} targets={targets} />
        {targets.length > 1 && (
          <Button
            variant="secondary"
            size="compact"
            className="print:hidden"
            aria-expanded={isOpen}
            onClick={() => setShown(isOpen ? 0 : FORMS_AT_A_TIME)}
          >
            All {targets.length.toLocaleString("en-US")} ways
            <span className="sr-only"> to make {name}</span>
            {isOpen ? <ChevronUp /> : <ChevronDown />}
          </Button>
        )}
      </div>
      {isOpen && (
        <div className="grid grid-cols-1 justify-items-start gap-4 rounded-xl bg-paper-deep p-3 print:hidden">
          {targets.slice(0, shown).map((target, index) => (
            <TargetTiles key={index} line={line} target={target} label={`Way ${index + 1}`} />
          ))}
          {rest > 0 && (
            <Button variant="secondary" onClick={() => setShown(shown + FORMS_AT_A_TIME)}>
              Show {Math.min(rest, FORMS_AT_A_TIME)} more
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
