import type { ReactNode } from "react";
import type { Dice } from "@/engine/game/state";
import { Die } from "@/ui/mahjong/die";

export function DicePair({ dice }: { dice: Dice }): ReactNode {
  return (
    <span role="img" aria-label={`East rolled ${dice.join(" and ")}.`} className="flex gap-1.5">
      {dice.map((face, index) => (
        <Die key={index} face={face} className="size-8 first:-rotate-6 last:rotate-6" />
      ))}
    </span>
  );
}
