import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { LocalDate } from "@/ui/kit/text/local-date";
import { listed } from "@/ui/kit/text/wording";
import { describeGame } from "./hosting/game-plan";

type TableRowProps = Pick<Outputs["tables"]["mine"][number], "rules" | "cardName" | "activeAt"> & {
  title: string;
  /** Null at a solo table. */
  seated: string[] | null;
  children: ReactNode;
};

export function TableRow(props: TableRowProps): ReactNode {
  const { title, rules, cardName, activeAt, seated, children } = props;
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3 px-5 py-4">
      <div className="min-w-0 flex-[1_1_16rem]">
        <h3 className="text-xl">{title}</h3>
        <p>{describeGame(rules, cardName)}</p>
        <p className="text-ink-soft">
          {seated ? (
            listed(seated) || "Nobody is seated yet."
          ) : (
            <>
              Last played <LocalDate iso={activeAt} />
            </>
          )}
        </p>
      </div>
      <div className="flex flex-wrap gap-3">{children}</div>
    </li>
  );
}
