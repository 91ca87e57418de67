import { rulesConflict, type Rules } from "@/engine/game/rules";
import {
  TABLE_RULE_NAMES,
  TABLE_RULES,
  VARIANTS,
  type VariantName,
} from "@/engine/game/variants/variants";
import type { Random } from "@/engine/random/random";

/** A variant with about a quarter of the table rules that can join it, at varied settings. */
export function randomRules(variant: VariantName, random: Random): Rules {
  let { rules } = VARIANTS[variant];
  for (const name of random.shuffle(TABLE_RULE_NAMES)) {
    const added = { ...rules, ...TABLE_RULES[name].on };
    if (random.below(4) === 0 && !rulesConflict(added)) rules = added;
  }
  const players = rules.seats + Number(rules.bettor);
  return {
    ...rules,
    blanks: rules.blanks && 1 + random.below(6),
    wrongChallenge: rules.realTable ? random.pick(["pay", "dead"] as const) : "pay",
    kitty: rules.kitty && { stake: 10, pot: 40 * random.below(3) },
    pie: rules.pie && { size: 100, left: Array.from({ length: players }, () => random.below(150)) },
  };
}
