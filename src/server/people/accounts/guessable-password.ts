/** What people here reach for first. Longer words come before those that they contain. */
const OBVIOUS_WORDS =
  /p[a@]ssw[o0]rd|fourteen|mah ?jongg?|american|charleston|teacher|student|operator|administrator|admin|welcome|letmein|changeme|iloveyou|sunshine|princess|grandma|abc123/g;

const ROWS = [
  "01234567890",
  "abcdefghijklmnopqrstuvwxyz",
  "qwertyuiop",
  "asdfghjkl",
  "zxcvbnm",
  "1q2w3e4r5t6y7u8i9o0p",
  "1qaz2wsx3edc4rfv",
];
const RUNS = ROWS.flatMap((row) => [row, [...row].reverse().join("")]).join("\n");
const SHORTEST_RUN = 4;
const FEWEST_CHARACTERS = 5;

/** True when little is left once obvious words, runs along the keyboard and repeats are taken out. */
export function isGuessable(password: string): boolean {
  const text = password.toLowerCase().replace(OBVIOUS_WORDS, "");
  const inRun = new Set<number>();
  for (let start = 0; start + SHORTEST_RUN <= text.length; start++) {
    if (!RUNS.includes(text.slice(start, start + SHORTEST_RUN))) continue;
    for (let at = start; at < start + SHORTEST_RUN; at++) inRun.add(at);
  }
  const rest = text.split("").filter((_, at) => !inRun.has(at));
  return new Set(rest).size < FEWEST_CHARACTERS;
}
