export const DISCOUNT_PERCENT = 10;
export const COMMISSION_PERCENT = 25;
export const LINK_LASTS_DAYS = 60;
export const PENDING_DAYS = 30;
export const MINIMUM_PAYOUT_CENTS = 2500;
