import type { ReactNode } from "react";
import type { Pack } from "./pack";

type SheetHeadingProps = { pack: Pack; title: string; detail?: string; aside?: ReactNode };

export function SheetHeading({ pack, title, detail, aside }: SheetHeadingProps): ReactNode {
  const meeting = [`Meeting ${pack.number}`, pack.when].filter(Boolean).join(" · ");
  return (
    <header className="mb-[0.12in] flex flex-wrap items-end gap-x-3 border-b-2 border-black pb-1">
      <div className="min-w-0 grow basis-2/5">
        <h2 className="text-[24pt]">{title}</h2>
        <p className="text-[13pt]">
          {pack.className} · {detail ?? meeting}
        </p>
      </div>
      {aside}
    </header>
  );
}
