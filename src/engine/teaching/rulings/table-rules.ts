import { TABLE_RULES } from "@/engine/game/variants/variants";
import { ours, table, type RulingTopic } from "./ruling";

export const AGREED_RULES: RulingTopic = {
  title: "Table rules",
  disputes: [
    table("What is a cold wall?", TABLE_RULES.coldWall.summary),
    table("What is a hot wall?", TABLE_RULES.hotWall.summary),
    table(
      "Can we keep the last discard for Mah Jongg only?",
      TABLE_RULES.lastDiscardWinsOnly.summary,
    ),
    table(
      "Can we play with ten jokers, or with blanks?",
      "Some tables add two more jokers, or up to six blanks. The standard set has eight jokers and no blanks.",
    ),
    ours(
      "How do blanks work?",
      `${TABLE_RULES.blanks.summary} You can't pass one, expose one or win with one in your hand.`,
    ),
    table("What is the kitty?", TABLE_RULES.kitty.summary, "wall game"),
    table(
      "What is the pie?",
      `${TABLE_RULES.pie.summary} Once someone has, the winner collects less.`,
      "limit cap",
    ),
    table("Does rolling doubles count?", TABLE_RULES.doubles.summary, "dice"),
    table(
      "Can three players do a Charleston with a ghost?",
      "Yes, if you agree to. Whenever the missing player would pass to you, take three tiles from the wall.",
      "dummy",
    ),
    ours(
      "What happens to the ghost's tiles?",
      "Her packets hold no joker, and what you pass to her is shuffled back into the wall.",
      "dummy three players",
    ),
  ],
};
