import { league, ours, type RulingTopic } from "./ruling";

export const JOKERS: RulingTopic = {
  title: "Jokers",
  disputes: [
    league(
      "Can a joker be used in a pair, or as a single?",
      "No, never. A joker works only in a group of three or more of the same tile.",
      "eyes",
    ),
    league(
      "Can a joker be used in NEWS, a year or 123?",
      "No. Those are single tiles printed side by side, and each must be the real one.",
      "run winds",
    ),
    league(
      "Can a whole group be jokers?",
      "Yes. A hidden group of three or more alike may be all jokers. To call a discard, every tile that you add may be a joker.",
      "pung kong natural",
    ),
    league(
      "Can a joker stand for a flower?",
      "Yes, in a group of three or more flowers. Not in a pair of them.",
    ),
    league(
      "Can I call a discarded joker?",
      "No. A discarded joker is gone for good, even for Mah Jongg.",
      "thrown pick up dead",
    ),
    league(
      "When can I exchange a tile for a joker?",
      "On your own turn, after you have drawn or exposed. Hand over the tile that the joker stands for. Any exposure will do, even your own, and there is no limit in a turn.",
      "swap redeem trade",
    ),
    league(
      "Must I exchange for a joker when I can?",
      "No. It is always your choice.",
      "swap redeem trade",
    ),
    league(
      "Can I take a joker from a dead hand?",
      "Yes, from her earlier, valid exposures. The exposure that made the hand dead goes back among her hidden tiles, with its jokers.",
      "exchange",
    ),
  ],
};

export const CHARLESTON: RulingTopic = {
  title: "Deal and Charleston",
  disputes: [
    league(
      "Who deals?",
      "Everyone rolls two dice, and whoever rolls highest starts as East. After every game the deal moves to the right, whoever won.",
      "dealer next",
    ),
    league(
      "East was dealt Mah Jongg. Can she declare?",
      "Yes, at once. Otherwise nobody declares until the Charleston is over.",
      "heavenly hand",
    ),
    league(
      "Can we skip the first Charleston?",
      "No. With four players, everyone passes three tiles right, across and left.",
      "order",
    ),
    league(
      "Who can stop the second Charleston?",
      "Any one player, before it starts. Once it has begun it is finished: left, across, right.",
      "optional",
    ),
    ours(
      "When do we ask about a second Charleston?",
      "After everyone has seen the tiles from the first left.",
      "stop",
    ),
    league(
      "When can I pass blind?",
      "Only on the first left and the last right. You may pass along one, two or three tiles without looking at them.",
      "steal Charleston",
    ),
    ours("What if all four pass three tiles blind?", "No tiles move on that pass.", "Charleston"),
    league(
      "Is there a courtesy pass after a stopped Charleston?",
      "Yes, always. Trade up to three tiles with the player opposite. The smaller number wins, and it may be zero.",
      "optional across",
    ),
    league("Can I pass a joker?", "No, not in any pass.", "Charleston courtesy"),
    league("Is there a Charleston with three players?", "No, and no courtesy pass either."),
  ],
};

export const CALLING: RulingTopic = {
  title: "Calling",
  disputes: [
    league(
      "Which discard can I call?",
      "Only the newest one, and never your own.",
      "earlier old take back",
    ),
    league(
      "Two players want the same discard. Who gets it?",
      "Mah Jongg beats an exposure. If both want it for the same reason, it goes to the one whose turn comes sooner after the thrower.",
      "call both priority",
    ),
    league(
      "When is it too late to call a discard?",
      "Once the next player has racked her tile, discarded, declared Mah Jongg or started a joker exchange.",
      "window racking",
    ),
    league(
      "Can I call a tile for a pair or a single?",
      "Only if it gives you Mah Jongg. Any other call must complete a group of three to six of the same tile, which you show.",
      "NEWS year discard",
    ),
    league(
      "Can I call a flower?",
      "Yes, like any other tile. All eight flowers count as the same tile, so five of them need no joker.",
      "quint discard",
    ),
    league(
      "Do I draw after calling, or after a kong?",
      "No. The called tile is your draw, and a kong earns no extra tile. Discard, and play goes on to your right.",
      "pick replacement turn",
    ),
    league(
      "Can I change an exposure?",
      "Only one that you have just made. You may add to it or take from it until you discard or exchange for a joker. After that its size is fixed.",
      "pung kong resize",
    ),
    league(
      "Can I expose two pairs as a kong?",
      "No. Pairs that are printed apart are not a kong. Each exposure must be one whole group of your line.",
    ),
    league(
      "Can I call a tile for a concealed hand?",
      "Only the tile that gives you Mah Jongg. A concealed line allows no exposure before that.",
      "closed discard",
    ),
    ours(
      "Can the very last discard be called?",
      "Yes, for Mah Jongg or for an exposure. If nobody takes it, it is a wall game and nobody pays.",
      "final tile",
    ),
    league(
      "Which dragon goes with which suit?",
      "Red goes with Craks, Green with Bams, and Soap with Dots. As a zero, Soap has no suit.",
      "white matching",
    ),
  ],
};
