import { FULL_TABLE, seatName } from "@/engine/game/rules";

export function chairName(seat: number): string {
  return seat < FULL_TABLE ? seatName(seat) : "Rotates in";
}
