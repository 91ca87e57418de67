"use client";

import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { ActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";
import { saveFile } from "@/ui/platform/save-file";

const EXPORTS = [
  { what: "students", label: "Students" },
  { what: "skills", label: "Class map" },
  { what: "homework", label: "Homework" },
] as const;

export function Exports({ classId }: { classId: string }): ReactNode {
  const api = useTRPCClient();
  return (
    <div className="flex flex-wrap gap-3">
      {EXPORTS.map(({ what, label }) => (
        <ActionButton
          key={what}
          variant="secondary"
          perform={async () => {
            const { fileName, csv } = await api.progress.export.query({ classId, what });
            saveFile(fileName, csv);
          }}
        >
          <Download /> {label} (CSV)
        </ActionButton>
      ))}
    </div>
  );
}
