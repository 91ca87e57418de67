import { err, ok, type Result } from "@/engine/result";
import { HAND_SIZE, LARGEST_SET } from "@/engine/tiles/hand";
import { COLORS, type Group, type LineOptions, type Pattern, type Sign } from "./card";
import { quote } from "./quote";
import { isTileSymbol, isVariable, meaningsOf, needsSuit } from "./symbols";

export const SIGNS: ReadonlyMap<string, Sign> = new Map([
  ["+", "+"],
  ["=", "="],
  ["X", "×"],
  ["*", "×"],
  ["×", "×"],
  ["-", "−"],
]);
export const DASHES = /[\p{Dash_Punctuation}−]/gu;
export const TOO_MANY_ALIKE = new RegExp(`(.)\\1{${LARGEST_SET}}`);

/** Reads the first part of a row: "FFF 1111a 222a 3333a or FFF 1111a 222b 3333c". */
export function parsePatterns(text: string, options: LineOptions): Result<Pattern[], string> {
  const alternatives = text.replace(DASHES, "-").split(/\bor\b/i);
  const patterns: Pattern[] = [];
  for (const [index, alternative] of alternatives.entries()) {
    const groups = parseGroups(alternative, options);
    if (!groups.ok) return groups;

    const size = groups.value.reduce((sum, group) => sum + group.symbols.length, 0);
    if (size !== HAND_SIZE) {
      const where = alternatives.length > 1 ? ` in pattern ${index + 1}` : "";
      return err(
        `has ${size} ${size === 1 ? "tile" : "tiles"}${where}. A hand needs ${HAND_SIZE}.`,
      );
    }
    patterns.push({ groups: groups.value });
  }
  return ok(patterns);
}

function parseGroups(text: string, options: LineOptions): Result<Group[], string> {
  const groups: Group[] = [];
  let sign: Sign | null = null;
  for (const word of text.split(/[ ,]/).filter(Boolean)) {
    const nextSign = SIGNS.get(word.toUpperCase());
    if (nextSign) {
      sign = nextSign;
      continue;
    }
    const group = parseGroup(word, sign, options);
    if (!group.ok) return group;
    groups.push(group.value);
    sign = null;
  }
  return ok(groups);
}

function parseGroup(word: string, sign: Sign | null, options: LineOptions): Result<Group, string> {
  const color = COLORS.find((each) => word.toLowerCase().endsWith(each)) ?? null;
  const symbols = (color ? word.slice(0, -1) : word).toUpperCase();
  if (symbols === "") {
    return err(`has the color ${quote(word)} by itself. Join it to its group, as in "111a".`);
  }

  for (const symbol of symbols) {
    if (!isTileSymbol(symbol) && !isVariable(symbol)) {
      return err(
        `has ${quote(word)}, but ${quote(symbol)} is not a tile. Use 0-9, D, F, N, E, W, S, R, G, V, Y or Z, then a color: a, b or c.`,
      );
    }
    if (meaningsOf(symbol, options).length === 0) {
      return err(
        `uses ${symbol} without giving its values. Add an option like "${symbol} = 3 6 9".`,
      );
    }
  }
  if (TOO_MANY_ALIKE.test(symbols)) {
    return err(`has ${quote(word)}, but a set holds ${LARGEST_SET} tiles at most.`);
  }

  const suited = [...symbols].some((symbol) => meaningsOf(symbol, options).some(needsSuit));
  if (suited && !color) {
    return err(`has ${quote(word)} with no color. Numbers and D need a, b or c right after them.`);
  }
  return ok({ symbols, color: suited ? color : null, sign });
}
