import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { ButtonLink } from "@/ui/kit/button";
import { counted, listed } from "@/ui/kit/text/wording";
import { TileBack } from "@/ui/mahjong/tile/tile";

export type TableSummary = Outputs["classes"]["overview"]["tables"][number];

export function TableList({ tables }: { tables: TableSummary[] }): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-4 md:grid-cols-2">
      {tables.map(({ id, name, seats, seated, inPlay }) => (
        <li
          key={id}
          className="grid content-between gap-4 rounded-2xl border-4 border-wood felt p-5"
        >
          <div className="flex items-start justify-between gap-4">
            <div className="min-w-0">
              <h3 className="text-2xl">{name}</h3>
              <p className="font-bold text-brass">
                {inPlay ? "A game is under way" : `${counted(seats - seated.length, "seat")} free`}
              </p>
              <p className="text-on-felt-soft">
                {listed(seated.map((person) => person.name)) || "Nobody is seated yet."}
              </p>
            </div>
            <div className="flex gap-px pt-1 [--tile-width:1.4rem]">
              <TileBack />
              <TileBack />
              <TileBack />
            </div>
          </div>
          <ButtonLink href={`/tables/${id}`} variant="primaryOnFelt">
            Go to {name}
          </ButtonLink>
        </li>
      ))}
    </ul>
  );
}
