import { isSet } from "@/engine/card/card";
import { checkWin } from "@/engine/game/endings/winning";
import { EAST } from "@/engine/game/rules";
import { amountOwed } from "@/engine/scoring/payments";
import { JOKER, type Tile } from "@/engine/tiles/tile";
import { amountChoices } from "../authored/paying";
import { tilesChoice } from "../choices";
import { makeExercise, needed, wrong, type Mark } from "../exercise";
import { aTile, lookalikesOf, theTile } from "../tile-facts";
import { handOf, lastTile, pickSample, rowShortOf, type Generator } from "./line-sample";
import { LEARNER_SEAT } from "./trial-table";

const ENDINGS = [
  {
    from: LEARNER_SEAT,
    story: "You threw the winning tile.",
    rule: "Whoever throws the winning tile pays double the line's value.",
  },
  {
    from: LEARNER_SEAT + 1,
    story: "Another player threw the winning tile.",
    rule: "Only the thrower pays double. The others pay the line's value.",
  },
  {
    from: null,
    story: "She drew the winning tile herself.",
    rule: "When the winner draws her own winning tile, everyone pays double.",
  },
];

export const whatDoIPay: Generator = (card, random) => {
  const sample = pickSample(card, random, (groups) => groups.some(isSet));
  if (!sample) return null;
  const { value } = sample.line;
  const { from, story, rule } = random.pick(ENDINGS);
  const jokerless = random.below(3) === 0;
  const owed = amountOwed(LEARNER_SEAT, { value, winner: EAST, from, jokerless });
  const withJoker = jokerless ? null : random.pick(sample.groups.filter(isSet));
  const groups = sample.groups.map((group) =>
    group === withJoker ? group.tiles.with(-1, JOKER) : [...group.tiles],
  );
  const explanation = `${rule}${jokerless ? " A hand with no joker doubles the payment." : ""} So you pay ${owed}.`;
  return makeExercise({
    skill: "winning-and-paying",
    situation: `East wins with a line worth ${value}. ${story}`,
    rows: [{ label: `East's hand, with ${jokerless ? "no jokers" : "one joker"}`, groups }],
    prompt: "How much do you pay her?",
    input: "options",
    choices: amountChoices(sample.line, owed, explanation),
    explanation,
  });
};

export const whichTileWins: Generator = (card, random) => {
  const sample = pickSample(card, random, () => true);
  if (!sample) return null;
  const group = random.pick(sample.groups);
  const wanted = lastTile(group);
  const row = rowShortOf(sample, [group]);
  const explanation =
    "All 14 tiles must match the line. A joker can finish a group of three or more of the same tile, but never a pair or a single.";
  const markOf = (tile: Tile): Mark => {
    const refusal = checkWin(sample.card, handOf(row, [tile]));
    if (!refusal)
      return needed("missed-one", `You would win with ${theTile(tile)} too. ${explanation}`);
    return wrong(
      refusal.code,
      `You wouldn't win with ${theTile(tile)}: that place is for ${aTile(wanted)}. ${explanation}`,
    );
  };
  const tiles = new Set<Tile>([wanted, JOKER, ...lookalikesOf(wanted).slice(0, 2)]);
  return makeExercise({
    skill: "winning-and-paying",
    situation: "You are playing this line, and need just one more tile.",
    line: sample.line,
    rows: [row],
    prompt: "Tap each tile that would give you Mah Jongg if you drew it.",
    input: "tiles",
    several: true,
    choices: random.shuffle([...tiles]).map((tile) => tilesChoice([tile], markOf(tile))),
    explanation,
  });
};
