import type { Line } from "./card";
import { targetKey } from "./expand";

const keysOfLines = new WeakMap<Line, ReadonlySet<string>>();

function keysOf(line: Line): ReadonlySet<string> {
  let keys = keysOfLines.get(line);
  if (!keys) {
    keys = new Set(line.targets.map(targetKey));
    keysOfLines.set(line, keys);
  }
  return keys;
}

/** Whether every way to make `line` also makes `other`, however the two are printed. */
export function isCoveredBy(line: Line, other: Line): boolean {
  const theirs = keysOf(other);
  for (const key of keysOf(line)) if (!theirs.has(key)) return false;
  return true;
}

/** For each line, another that already has all its hands, or null. Of two alike, the later repeats. */
export function repeatsOf(lines: readonly Line[]): (Line | null)[] {
  return lines.map(
    (line, place) =>
      lines.find(
        (other, otherPlace) =>
          isCoveredBy(line, other) && (otherPlace < place || !isCoveredBy(other, line)),
      ) ?? null,
  );
}
