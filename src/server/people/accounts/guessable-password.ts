import type { ZxcvbnFactory } from "@zxcvbn-ts/core";

declare module "@/server/platform/worker/worker" {
  interface Tasks {
    isGuessable: typeof isGuessable;
  }
}

/**
 * Words that people at this school are likely to choose, beside the passwords that are common
 * everywhere.
 */
const SCHOOL_WORDS = [
  "fourteen",
  "mahjongg",
  "mahjong",
  "mah jongg",
  "charleston",
  "american",
  "teacher",
  "student",
  "operator",
];

/** zxcvbn calls 10^8 guesses safe, but counts that many for any three parts, however obvious. */
const FEWEST_GUESSES = 2e8;

/** The cost of a check grows faster than the length. */
const CHARACTERS_READ = 64;

let estimator: Promise<ZxcvbnFactory> | undefined;

/** A worker task, because its word lists take a quarter of a second to load. */
export async function isGuessable(password: string): Promise<boolean> {
  estimator ??= loadEstimator();
  return (await estimator).check(password).guesses < FEWEST_GUESSES;
}

async function loadEstimator(): Promise<ZxcvbnFactory> {
  const { ZxcvbnFactory } = await import("@zxcvbn-ts/core");
  const { adjacencyGraphs, dictionary } = await import("@zxcvbn-ts/language-common");
  return new ZxcvbnFactory({
    dictionary: { ...dictionary, school: SCHOOL_WORDS },
    graphs: adjacencyGraphs,
    maxLength: CHARACTERS_READ,
  });
}
