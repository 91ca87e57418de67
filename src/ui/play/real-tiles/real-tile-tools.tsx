"use client";

import { CircleOff, Dices, Repeat, Scale, ScanSearch } from "lucide-react";
import type { ReactNode } from "react";
import { CharlestonGuide } from "./charleston-guide";
import { DeadHandJudge } from "./dead-hand-judge";
import { RackHelper } from "./rack-helper";
import { RulingSearch } from "./ruling-search";
import { SetUpGuide } from "./set-up-guide";
import { ToolTabs } from "./tool-tabs";
import { useChosenCard, type CardText } from "./use-chosen-card";

export function RealTileTools({ usualCard }: { usualCard: CardText }): ReactNode {
  const { card, chooser } = useChosenCard(usualCard);
  const rack = (
    <>
      {chooser}
      <RackHelper card={card} />
    </>
  );
  const dead = (
    <>
      {chooser}
      <DeadHandJudge card={card} />
    </>
  );
  return (
    <ToolTabs
      tools={[
        { id: "set-up", label: "Set up", Icon: Dices, panel: <SetUpGuide /> },
        { id: "charleston", label: "Charleston", Icon: Repeat, panel: <CharlestonGuide /> },
        { id: "rulings", label: "Rulings", Icon: Scale, panel: <RulingSearch /> },
        { id: "rack", label: "Rack helper", Icon: ScanSearch, panel: rack },
        { id: "dead-hand", label: "Dead hand?", Icon: CircleOff, panel: dead },
      ]}
    />
  );
}
