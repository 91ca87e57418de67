import { MOST_LICENSES } from "@/server/people/entitlements/inputs";
import {
  DAYS_TO_PAY_INVOICE,
  RENEWAL_LETTER_DAYS,
  LICENSE_TIERS,
} from "@/server/people/entitlements/plans";
import type { Platform } from "@/server/platform/platform";
import { QUOTE_DAYS } from "./quotes";

export type LicenseOffer = {
  /** False in a self-hosted school. */
  isSelling: boolean;
  tiers: readonly { from: number; cents: number }[];
  mostLicenses: number;
  quoteDays: number;
  daysToPay: number;
  renewalLetterDays: number;
};

export function licenseOffer({ settings }: Platform): LicenseOffer {
  return {
    isSelling: Boolean(settings.billing),
    tiers: LICENSE_TIERS,
    mostLicenses: MOST_LICENSES,
    quoteDays: QUOTE_DAYS,
    daysToPay: DAYS_TO_PAY_INVOICE,
    renewalLetterDays: RENEWAL_LETTER_DAYS,
  };
}
