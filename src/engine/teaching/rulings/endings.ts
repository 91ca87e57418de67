import { ruleOnMisnamedDiscard, ruleOnWrongTileCount } from "@/engine/game/rulings";
import { WRONG_CHALLENGE_COST } from "@/engine/scoring/facts";
import { league, ours, type RulingTopic } from "./ruling";

const WIN_ON_A_DISCARD = { value: 25, winner: 0, from: 1, jokerless: false };

export const MISTAKES: RulingTopic = {
  title: "Mistakes",
  disputes: [
    league(
      "When is a hand dead?",
      "When its exposures fit no line on the card, or every line that they fit needs tiles that are visibly gone. Only discards and exposures count as evidence.",
      "challenge",
    ),
    league("Can I call my own hand dead?", "No. Only another player who is still in the game can."),
    league(
      "Does a dead player still pay?",
      "Yes. She stops drawing and discarding, and pays the winner like anyone else.",
    ),
    league(
      "I called a hand dead, and it wasn't. What happens?",
      `A wrong challenge costs you ${WRONG_CHALLENGE_COST}. In a tournament it may cost you your own hand instead.`,
      "penalty",
    ),
    league(
      "How many dead hands end the game?",
      "Three, and then the game is played again. It goes on as long as two hands are alive.",
    ),
    league(
      "Someone has too many or too few tiles before the first discard. What now?",
      ruleOnWrongTileCount(false).reason,
      "wrong count misdeal 12 15",
    ),
    league(
      "Someone has too many or too few tiles during play. What now?",
      ruleOnWrongTileCount(true).reason,
      "wrong count 12 15",
    ),
    league(
      "A discard was given the wrong name. What now?",
      ruleOnMisnamedDiscard(null).reason,
      "misnamed miscalled",
    ),
    league(
      "Someone called Mah Jongg on a misnamed discard. Who pays?",
      ruleOnMisnamedDiscard(WIN_ON_A_DISCARD).reason,
      "miscalled",
    ),
    league(
      "I said Mah Jongg by mistake. Can I take it back?",
      "Yes, with no penalty, as long as nobody has shown any tiles. Once yours are shown the hand is dead, unless you called a discard and can make a valid exposure of it.",
      "false error",
    ),
    league(
      "Players threw in their hands after a false Mah Jongg. What now?",
      "They are out as well, and so is anyone who showed her tiles. If that leaves just one hand standing, the game is over. Its owner collects twice the value of the line that was claimed, from the mistaken player and nobody else.",
      "error mistake",
    ),
  ],
};

export const PAYING: RulingTopic = {
  title: "Paying",
  disputes: [
    league(
      "Who pays for a win on a discard?",
      "The thrower pays twice the hand's value, and the others pay its value.",
      "double score",
    ),
    league(
      "Who pays for a self-drawn win?",
      "Everyone pays twice the hand's value.",
      "picked wall double score",
    ),
    league(
      "Is a win by joker exchange self-drawn?",
      "Yes, if the exchange completes the hand, and it makes no difference that the turn began with a call. East is paid the same way if she wins before anything has been thrown.",
      "swap picked pay",
    ),
    ours(
      "I exchanged a joker earlier in my winning turn. Is that self-drawn?",
      "Yes. Any exchange in that turn is enough.",
      "swap picked pay",
    ),
    league(
      "When is a hand jokerless?",
      "When no joker is among its 14 tiles at the end, even if one was there earlier. Every payment is then doubled, except in Singles and Pairs.",
      "bonus",
    ),
    league(
      "Is a Singles and Pairs hand doubled for having no jokers?",
      "No. It could never have held one, so there is no jokerless double.",
      "bonus",
    ),
    ours("My hand fits two lines. Which is paid?", "The one that pays more, with bonuses counted."),
    ours("How do three players pay?", "The same as four do. The empty seat pays nothing."),
    league(
      "How do five play?",
      "The fifth is the bettor. Once the passing is done she picks a player in secret, and wins or loses whatever that player does. East sits out the next game.",
      "betting",
    ),
  ],
};
