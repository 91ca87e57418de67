import { Hand, Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/ui/kit/button";
import type { RoomTable } from "./use-room";

type HelpQueueProps = {
  tables: readonly RoomTable[];
  onOpen: (tableId: string, position: number) => void;
};

/** Raised hands in the order that they went up, and then whoever has kept a table waiting. */
export function HelpQueue({ tables, onOpen }: HelpQueueProps): ReactNode {
  if (tables.length === 0) return null;
  const seats = tables.flatMap((table) => table.seats.map((seat) => ({ ...seat, table })));
  const raised = seats
    .filter(({ handRaisedAt }) => handRaisedAt)
    .sort((one, other) => String(one.handRaisedAt).localeCompare(String(other.handRaisedAt)));
  const stuck = seats.filter(({ handRaisedAt, stuckMinutes }) => !handRaisedAt && stuckMinutes > 0);

  return (
    <div
      role="group"
      aria-label="Who needs you"
      aria-live="polite"
      className="flex min-h-target flex-wrap items-center gap-2"
    >
      {raised.length + stuck.length === 0 && (
        <p className="text-ink-soft">
          No hands are up. Tap a seat to point at a tile, swap seats or take one.
        </p>
      )}
      {[...raised, ...stuck].map(({ table, position, name, handRaisedAt, away }) => (
        <Button
          key={`${table.id} ${position}`}
          variant="primaryOnFelt"
          size="compact"
          onClick={() => onOpen(table.id, position)}
        >
          {handRaisedAt ? <Hand /> : <Hourglass />} {name} {troubleOf(handRaisedAt, away)} at{" "}
          {table.name}
        </Button>
      ))}
    </div>
  );
}

function troubleOf(handRaisedAt: string | null, away: boolean): string {
  if (handRaisedAt) return "has a hand up";
  return away ? "is away" : "is stuck";
}
