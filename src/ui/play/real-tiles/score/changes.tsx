import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import type { Pad, PadGame } from "@/engine/real-tiles/pad";
import type { Transfer } from "@/engine/real-tiles/settle-up";
import { dollars } from "@/ui/kit/text/money";
import { gain } from "./score-words";

type ChangesProps = { names: readonly string[]; amounts: readonly number[]; forMoney: boolean };

/** What each player gained or lost in one game. */
export function Changes({ names, amounts, forMoney }: ChangesProps): ReactNode {
  return (
    <ul className="flex flex-wrap gap-x-5 gap-y-1">
      {amounts.map((amount, index) => (
        <li key={index} className="min-w-0 wrap-anywhere">
          {names[index]} <b className="whitespace-nowrap tabular-nums">{gain(amount, forMoney)}</b>
        </li>
      ))}
    </ul>
  );
}

export function GameChanges({
  pad,
  game: { changes, toKitty },
}: {
  pad: Pad;
  game: PadGame;
}): ReactNode {
  const amounts = toKitty === 0 ? changes : [...changes, toKitty];
  return <Changes names={[...pad.players, "Kitty"]} amounts={amounts} forMoney={pad.forMoney} />;
}

type TransfersProps = { names: readonly string[]; transfers: readonly Transfer[] };

export function Transfers({ names, transfers }: TransfersProps): ReactNode {
  if (transfers.length === 0) return <p>Nobody owes anything.</p>;
  return (
    <ul className="grid gap-2 text-lg">
      {transfers.map(({ from, to, amount }) => (
        <li key={`${from}/${to}`} className="flex items-center gap-2">
          <ArrowRight className="size-5 shrink-0" />
          <span className="min-w-0 wrap-anywhere">
            {names[from]} pays {names[to]} <b className="tabular-nums">{dollars(amount)}</b>
          </span>
        </li>
      ))}
    </ul>
  );
}
