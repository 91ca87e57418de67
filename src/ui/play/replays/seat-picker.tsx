import type { ReactNode } from "react";
import { seatName, seatsOf, type Rules, type Seat } from "@/engine/game/rules";

type SeatPickerProps = {
  label: string;
  rules: Rules;
  players: readonly { name: string }[];
  seat: Seat;
  onSeat: (seat: Seat) => void;
};

export function SeatPicker({ label, rules, players, seat, onSeat }: SeatPickerProps): ReactNode {
  function nameOf(each: Seat): string {
    const wind = seatName(each);
    const name = players[each]?.name ?? wind;
    return name === wind ? wind : `${wind}: ${name}`;
  }

  return (
    <select
      aria-label={label}
      value={seat}
      onChange={({ target }) => onSeat(Number(target.value))}
      className="h-target max-w-[13em] min-w-[5em] truncate rounded-xl border border-rule-strong bg-ivory px-2 font-bold text-ink"
    >
      {seatsOf(rules).map((each) => (
        <option key={each} value={each}>
          {nameOf(each)}
        </option>
      ))}
    </select>
  );
}
