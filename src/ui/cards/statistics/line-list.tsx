import type { ReactNode } from "react";
import type { LineForms as Forms } from "@/engine/card/filter-lines";
import { LineForms } from "@/ui/mahjong/card/line-forms";
import { LineView } from "@/ui/mahjong/card/line-view";

export function LineList({ label, lines }: { label: string; lines: readonly Forms[] }): ReactNode {
  return (
    <ul aria-label={label} className="divide-y divide-rule paper-card [--tile-width:2.3rem]">
      {lines.map(({ line, targets }) => (
        <li key={line.id} className="grid grid-cols-1 gap-2.5 px-5 py-4">
          <h3 className="text-lg text-felt">{line.id}</h3>
          <LineView line={line} />
          <LineForms line={line} targets={targets} />
        </li>
      ))}
    </ul>
  );
}
