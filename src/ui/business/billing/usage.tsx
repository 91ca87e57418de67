import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { BarChart } from "@/ui/kit/charts";

type UsageProps = Pick<Outputs["billing"]["mine"], "usage">;

export function Usage({ usage }: UsageProps): ReactNode {
  const figures = usage.map(({ label, used, allowed }) => ({
    label,
    value: used / allowed,
    text: `${used} of ${allowed}`,
  }));
  return (
    <div className="paper-card p-5">
      <BarChart label="What you have used" figures={figures} most={1} />
    </div>
  );
}
