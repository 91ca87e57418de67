"use client";

import type { ReactNode } from "react";
import { Choices } from "@/ui/kit/forms/choices";
import { ProblemNotice } from "@/ui/kit/notice";
import { useHydrated } from "@/ui/kit/use-hydrated";
import { useDisplay } from "./display";
import { say } from "./speech";

const LAYOUTS = [
  { value: "round", label: "Round the table", detail: "Everyone sits where she really would." },
  { value: "list", label: "Simple list", detail: "Players in a list, and bigger tiles for you." },
  { value: "leftHanded", label: "Left-handed", detail: "The main button and card on the left." },
] as const;

const TILE_SIZES = [
  { value: "standard", label: "Standard" },
  { value: "large", label: "Large" },
  { value: "largest", label: "Largest" },
] as const;

const TILE_SETS = [
  { value: "classic", label: "Classic", detail: "Ivory, with the traditional pictures." },
  { value: "contrast", label: "High contrast", detail: "White, with big, dark numbers." },
] as const;

const DISCARDS = [
  { value: "written", label: "Written" },
  { value: "spoken", label: "Written and spoken" },
] as const;

/** Every choice takes effect at once. */
export function DisplayChoices(): ReactNode {
  const { display, change } = useDisplay();
  // A choice made before hydration would look selected, and be lost.
  const isHydrated = useHydrated();
  return (
    <fieldset
      disabled={!isHydrated}
      className="grid min-w-0 grid-cols-[repeat(auto-fit,minmax(min(15em,100%),1fr))] items-start gap-5"
    >
      <Choices
        legend="Layout"
        choices={LAYOUTS}
        defaultValue={display.tableLayout}
        onChange={(tableLayout) => change({ tableLayout })}
      />
      <TileSizeChoices />
      <Choices
        legend="Tiles"
        choices={TILE_SETS}
        defaultValue={display.tileSet}
        onChange={(tileSet) => change({ tileSet })}
      />
      <Choices
        legend="Discards"
        choices={DISCARDS}
        defaultValue={display.speaksDiscards ? "spoken" : "written"}
        onChange={(how) => {
          change({ speaksDiscards: how === "spoken" });
          if (how === "spoken") say("Discards will sound like this: 5 Bam.");
        }}
      />
      <SavingNote />
    </fieldset>
  );
}

export function TileSizeChoices(): ReactNode {
  const { display, change } = useDisplay();
  return (
    <Choices
      legend="Size of tiles and words"
      choices={TILE_SIZES}
      defaultValue={display.tileSize}
      onChange={(tileSize) => change({ tileSize })}
    />
  );
}

const SAVING = {
  idle: "Your choices are saved as you make them.",
  pending: "Saving…",
  success: "Saved.",
  error: "That change was not saved, so it lasts only for this visit.",
};

export function SavingNote(): ReactNode {
  const { saving, problem } = useDisplay();
  return (
    <div className="col-span-full grid gap-2">
      <p role="status" className="text-ink-soft">
        {SAVING[saving]}
      </p>
      <ProblemNotice problem={problem} />
    </div>
  );
}
