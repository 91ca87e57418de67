/** The rack helper's card may be private, so signing out removes it from the device. */
export const KEPT_CARD_KEY = "fourteen.rack-helper-card";
