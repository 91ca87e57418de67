"use client";

import clsx from "clsx";
import { ArrowUp } from "lucide-react";
import { useState, type ReactNode } from "react";
import { TILES_IN_A_PASS, type Direction } from "@/engine/game/charleston/charleston-order";
import { CHARLESTON_GUIDE, type GuideStep } from "@/engine/real-tiles/charleston-guide";
import { Button } from "@/ui/kit/button";
import { TileBack } from "@/ui/mahjong/tile/tile";
import { StepCard } from "./step-card";

const COURTESY = CHARLESTON_GUIDE.findIndex(({ kind }) => kind === "courtesy");
const VOTE = CHARLESTON_GUIDE.findIndex(({ kind }) => kind === "vote");

const NEXT_LABELS = {
  pass: "We’ve passed",
  vote: "Go on",
  courtesy: "We’ve passed",
  play: "Next game",
};

const CHAIRS: { direction: Direction; label: string; place: string; turn: string }[] = [
  { direction: "across", label: "Across", place: "col-start-2", turn: "" },
  { direction: "left", label: "Left", place: "col-start-1 row-start-2", turn: "-rotate-45" },
  { direction: "right", label: "Right", place: "col-start-3 row-start-2", turn: "rotate-45" },
];

export function CharlestonGuide(): ReactNode {
  // The steps taken, so that Back retraces a Charleston that was stopped.
  const [visited, setVisited] = useState<number[]>([]);
  const index = visited.at(-1) ?? 0;
  const step = CHARLESTON_GUIDE[index];
  if (!step) return null;
  const goTo = (next: number): void =>
    setVisited(next < CHARLESTON_GUIDE.length ? [...visited, next] : []);

  return (
    <StepCard
      progress={stageOf(index)}
      title={step.title}
      words={step.words}
      picture={<PassPicture step={step} />}
    >
      <Button
        variant="secondaryOnFelt"
        disabled={visited.length === 0}
        onClick={() => setVisited(visited.slice(0, -1))}
      >
        Back
      </Button>
      {step.kind === "vote" && (
        <Button variant="secondaryOnFelt" onClick={() => goTo(COURTESY)}>
          Stop
        </Button>
      )}
      <Button variant="primaryOnFelt" onClick={() => goTo(index + 1)}>
        {NEXT_LABELS[step.kind]}
      </Button>
    </StepCard>
  );
}

function stageOf(index: number): string {
  if (index < VOTE) return `First Charleston, pass ${index + 1} of ${VOTE}`;
  if (index === VOTE) return "The first Charleston is done";
  return index < COURTESY
    ? `Second Charleston, pass ${index - VOTE} of ${VOTE}`
    : "After the Charleston";
}

function PassPicture({ step: { direction, blind } }: { step: GuideStep }): ReactNode {
  const toward = CHAIRS.find((chair) => chair.direction === direction);
  if (!toward) return null;
  return (
    <>
      <div aria-hidden className="grid w-full max-w-xs grid-cols-3 place-items-center gap-2">
        {CHAIRS.map((chair) => (
          <span
            key={chair.label}
            className={clsx(
              "rounded-xl border px-3 py-2 font-bold",
              chair.place,
              chair === toward ? "border-brass bg-brass text-ink" : "border-on-felt-soft/50",
            )}
          >
            {chair.label}
          </span>
        ))}
        <ArrowUp
          className={clsx(
            "col-start-2 row-start-2 size-20 text-brass transition-transform",
            toward.turn,
          )}
        />
        <span className="col-start-2 row-start-3 grid justify-items-center font-bold [--tile-width:1.8rem]">
          <span className="flex gap-px">
            {Array.from({ length: TILES_IN_A_PASS }, (_, index) => (
              <TileBack key={index} />
            ))}
          </span>
          You
        </span>
      </div>
      <p className="text-center">
        Never pass a joker.{" "}
        {blind
          ? "You may pass blind here: send on one, two or three of the tiles coming to you, without looking."
          : "No blind pass here."}
      </p>
    </>
  );
}
