"use client";

import { Download } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { SelectField } from "@/ui/kit/forms/field";
import { PrintButton } from "@/ui/kit/print-button";
import { ActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";
import { saveFile } from "@/ui/platform/save-file";

type ReportToolsProps = Pick<
  Outputs["organizations"]["report"],
  "year" | "years" | "month" | "months"
> & { organizationId: string };

const FILES = [
  { file: "totals", label: "Totals" },
  { file: "people", label: "People" },
  { file: "attendance", label: "Attendance" },
] as const;

export function ReportTools({
  organizationId,
  year,
  years,
  month,
  months,
}: ReportToolsProps): ReactNode {
  const api = useTRPCClient();
  const router = useRouter();

  async function download(file: (typeof FILES)[number]["file"]): Promise<void> {
    const period = { organizationId, year, month: month ?? undefined };
    const { name, text } = await api.organizations.reportFile.query({ ...period, file });
    saveFile(name, text);
  }

  return (
    <div className="flex flex-wrap items-end justify-between gap-4 print:hidden">
      <div key={month ?? year} className="flex flex-wrap gap-3">
        <SelectField
          label="Fiscal year"
          defaultValue={year}
          onChange={({ target }) => router.push(`?year=${target.value}`)}
        >
          {[...new Set([...years, year])].map((each) => (
            <option key={each}>{each}</option>
          ))}
        </SelectField>
        <SelectField
          label="Month"
          defaultValue={month ?? ""}
          onChange={({ target }) =>
            router.push(target.value ? `?month=${target.value}` : `?year=${year}`)
          }
        >
          <option value="">The whole year</option>
          {months.map((each) => (
            <option key={each.month} value={each.month}>
              {each.name}
            </option>
          ))}
        </SelectField>
      </div>
      <div className="flex flex-wrap gap-3">
        {FILES.map(({ file, label }) => (
          <ActionButton
            key={file}
            variant="secondary"
            size="compact"
            perform={() => download(file)}
          >
            <Download /> {label} CSV
          </ActionButton>
        ))}
        <PrintButton />
      </div>
    </div>
  );
}
