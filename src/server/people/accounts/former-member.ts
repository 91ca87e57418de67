export const FORMER_MEMBER = "Former member";

/** How the row of a deleted account is known. It keeps its seats, but nothing new is stored of it. */
export const DELETED_ACCOUNT = { isGuest: true, name: FORMER_MEMBER };
