import { X } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Button } from "@/ui/kit/button";

/** A row of a short list, with a way to take it off. */
export function RemovableRow({
  name,
  ...button
}: { name: string } & ComponentProps<typeof Button>): ReactNode {
  return (
    <li className="flex items-center justify-between gap-3 rounded-xl bg-paper-deep pl-4">
      <span className="min-w-0 py-2">{name}</span>
      <Button variant="quiet" size="compact" aria-label={`Remove ${name}`} {...button}>
        <X />
      </Button>
    </li>
  );
}
