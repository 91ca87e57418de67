import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Notice } from "@/ui/kit/notice";

export function DiskWarning({ space }: { space: Outputs["operator"]["diskSpace"] }): ReactNode {
  if (!space || space.state === "enough") return null;
  return (
    <Notice tone="problem">
      {space.state === "full"
        ? "The school’s disk is full, so people’s work can’t be saved. Free some space on it, and the school will go on by itself."
        : `The school’s disk has only ${Math.floor(space.freeBytes / 1_000_000)} MB left. Free some space on it soon: when it is full, games will stop.`}
    </Notice>
  );
}
