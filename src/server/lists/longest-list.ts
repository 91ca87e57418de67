/** For a list that is not paged, and that nothing else bounds. Put what matters most first. */
export const LONGEST_LIST = 500;
