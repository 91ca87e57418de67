import clsx from "clsx";
import { Armchair, Bot, UserRound } from "lucide-react";
import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";

type Occupant = NonNullable<Outputs["tables"]["get"]["chairs"][number]["occupant"]>;
type ChairCardProps = { occupant: Occupant | null; inPlay: boolean; children: ReactNode };

export function ChairCard({ occupant, inPlay, children }: ChairCardProps): ReactNode {
  const Vacant = inPlay ? Bot : Armchair;
  return (
    <li
      className={clsx(
        "flex min-w-0 flex-col items-center gap-2 paper-card p-3 text-center sm:p-4",
        occupant?.isYou && "ring-4 ring-brass",
      )}
    >
      <span
        className={clsx(
          "grid size-12 place-items-center rounded-full",
          occupant ? "bg-felt text-on-felt" : "bg-paper-deep text-ink-soft",
        )}
      >
        {occupant ? <UserRound /> : <Vacant />}
      </span>
      <div className="mb-auto max-w-full">
        <p className="text-lg leading-tight font-bold">{occupant?.name ?? "Free seat"}</p>
        <p className="text-ink-soft">{statusOf(occupant, inPlay)}</p>
        <p aria-live="polite" className="rounded-xl bg-brass-wash px-3 font-bold">
          {occupant?.message}
        </p>
      </div>
      {children}
    </li>
  );
}

function statusOf(occupant: Occupant | null, inPlay: boolean): string {
  if (!occupant) return inPlay ? "A bot is playing it" : "Or a bot will play it";
  if (occupant.botStandsIn) return "A bot is standing in";
  if (occupant.isYou) return "You";
  return occupant.away ? "Away" : "Here";
}
