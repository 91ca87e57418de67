"use client";

import { useState, type ReactNode } from "react";
import { VARIANTS, type VariantName } from "@/engine/game/variants/variants";
import { setUpSteps, type Equipment } from "@/engine/real-tiles/set-up";
import { Button } from "@/ui/kit/button";
import { Chips, type Chip } from "@/ui/kit/chips";
import { SetUpPicture } from "./set-up-picture";
import { StepCard } from "./step-card";

const EQUIPMENT: Chip<Equipment>[] = [
  { value: "tiles", label: "Tiles" },
  { value: "cards", label: "A deck of cards" },
];

const GAMES: Chip<VariantName>[] = [
  { value: "standard", label: "Four" },
  { value: "three-players", label: "Three" },
  { value: "two-players", label: "Two" },
  { value: "two-rack", label: "Two, with two racks each" },
];

export function SetUpGuide(): ReactNode {
  const [equipment, setEquipment] = useState<Equipment>("tiles");
  const [game, setGame] = useState<VariantName>("standard");
  const [index, setIndex] = useState(0);
  const { rules } = VARIANTS[game];
  const steps = setUpSteps(rules, equipment);
  const step = steps[index];
  if (!step) return null;

  function changeEquipment(next: Equipment): void {
    setEquipment(next);
    setIndex(0);
  }

  return (
    <div className="grid grid-cols-1 gap-5">
      <StepCard
        progress={`Step ${index + 1} of ${steps.length}`}
        title={step.title}
        words={step.words}
        picture={<SetUpPicture key={step.id} step={step.id} rules={rules} equipment={equipment} />}
      >
        <Button
          variant="secondaryOnFelt"
          disabled={index === 0}
          onClick={() => setIndex(index - 1)}
        >
          Back
        </Button>
        <Button variant="primaryOnFelt" onClick={() => setIndex((index + 1) % steps.length)}>
          {index + 1 < steps.length ? "Next step" : "Start again"}
        </Button>
      </StepCard>
      <div className="flex flex-wrap gap-x-8 gap-y-5">
        <Chips
          legend="Playing with"
          chips={EQUIPMENT}
          value={equipment}
          onChange={changeEquipment}
        />
        <Chips legend="Players" chips={GAMES} value={game} onChange={setGame} />
      </div>
    </div>
  );
}
