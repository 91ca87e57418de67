import { MOST_SEATS } from "@/server/people/entitlements/inputs";
import {
  DAYS_TO_PAY_INVOICE,
  RENEWAL_NOTICE_DAYS,
  SEAT_TIERS,
} from "@/server/people/entitlements/plans";
import type { Platform } from "@/server/platform/platform";
import { QUOTE_DAYS } from "./quotes";

export type Offer = {
  /** False in a self-hosted school. */
  isSelling: boolean;
  tiers: readonly { from: number; cents: number }[];
  mostSeats: number;
  quoteDays: number;
  daysToPay: number;
  renewalNoticeDays: number;
};

export function seatOffer({ settings }: Platform): Offer {
  return {
    isSelling: Boolean(settings.billing),
    tiers: SEAT_TIERS,
    mostSeats: MOST_SEATS,
    quoteDays: QUOTE_DAYS,
    daysToPay: DAYS_TO_PAY_INVOICE,
    renewalNoticeDays: RENEWAL_NOTICE_DAYS,
  };
}
