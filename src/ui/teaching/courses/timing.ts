type Timed = { minutes: number };

export function minutesOf(blocks: readonly Timed[]): number {
  return blocks.reduce((sum, { minutes }) => sum + minutes, 0);
}

/** How far into its meeting a block begins, as hours and minutes: 1:05. */
export function startOfBlock(blocks: readonly Timed[], place: number): string {
  return withColon(minutesOf(blocks.slice(0, place)));
}

/** 65 is 1:05, whether it counts minutes or seconds. */
export function withColon(count: number): string {
  return `${Math.floor(count / 60)}:${String(count % 60).padStart(2, "0")}`;
}
