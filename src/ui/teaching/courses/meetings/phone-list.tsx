import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";

export type PhoneCall = Outputs["meetings"]["overview"]["toPhone"][number];

export function PhoneList({ calls }: { calls: readonly PhoneCall[] }): ReactNode {
  return (
    <ul aria-label="Phone list" className="divide-y divide-rule">
      {calls.map(({ id, name, phone }) => (
        <li key={id} className="flex min-h-target flex-wrap items-center justify-between gap-x-4">
          <strong className="min-w-0">{name}</strong>
          {phone ? (
            <a href={`tel:${encodeURI(phone.replaceAll(" ", ""))}`} className="lone-link">
              {phone}
            </a>
          ) : (
            <span className="text-ink-soft">No number</span>
          )}
        </li>
      ))}
    </ul>
  );
}
