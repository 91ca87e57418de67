export const FEWEST_QUESTIONS = 8;
export const MOST_QUESTIONS = 14;
