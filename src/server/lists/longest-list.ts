/**
 * For a list that is not paged, and that nothing else bounds. Put what matters most first, and
 * never look for one thing in a list that has been cut.
 */
export const LONGEST_LIST = 500;
