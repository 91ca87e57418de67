import { STACKS_IN_A_WALL, tilesDealtTo } from "@/engine/game/deal";
import { EAST, hasCharleston, isTwoRack, seatsOf, type Rules } from "@/engine/game/rules";
import { fullSet } from "@/engine/tiles/tile-set";

export type Equipment = "tiles" | "cards";

export interface SetUpStep {
  id: "mix" | "east" | "walls" | "break" | "deal" | "last-tiles" | "begin";
  title: string;
  words: string;
}

/** From the box to the first move, with tiles or with a deck of Mah Jongg playing cards. */
export function setUpSteps(rules: Rules, equipment: Equipment): SetUpStep[] {
  const all = fullSet(rules).length;
  const left = seatsOf(rules).reduce((rest, seat) => rest - tilesDealtTo(seat, rules), all);
  const source = equipment === "tiles" ? "wall" : "draw pile";
  return [
    {
      id: "mix",
      title: equipment === "tiles" ? "Mix the tiles" : "Shuffle the deck",
      words: `You need ${all} ${equipment}, with eight Flowers and eight Jokers among them. Put any spares back in the box, and mix the rest well, face down.`,
    },
    {
      id: "east",
      title: "Roll for East",
      words:
        "Everyone rolls two dice, and the highest roll is East, the dealer. After each game the deal moves one seat to the right.",
    },
    ...(equipment === "tiles" ? WALL_STEPS : [PILE_STEP]),
    ...dealingSteps(rules, equipment),
    {
      id: "begin",
      title: "Count, and begin",
      words: `${countsDealt(rules)}, which leaves ${left} in the ${source}. ${firstMove(rules)}`,
    },
  ];
}

const WALL_STEPS: SetUpStep[] = [
  {
    id: "walls",
    title: "Build the walls",
    words: `Build four walls, face down, one on each side of the table. Each is ${STACKS_IN_A_WALL} stacks long and two tiles high.`,
  },
  {
    id: "break",
    title: "Break the wall",
    words:
      "East rolls again, counts that many stacks from the right end of her own wall, and holds them back. They will be the last tiles drawn.",
  },
];

const PILE_STEP: SetUpStep = {
  id: "walls",
  title: "Make a draw pile",
  words:
    "With cards there are no walls to build or break. Put the deck face down in the middle, and leave room beside it to lay every discard face up.",
};

function dealingSteps(rules: Rules, equipment: Equipment): SetUpStep[] {
  const start = equipment === "tiles" ? "Starting at the break" : "From the top of the pile";
  const dealt = tilesDealtTo(EAST + 1, rules);
  const [rounds, odd] = [Math.floor(dealt / 4), dealt % 4];
  return [
    {
      id: "deal",
      title: "Take four at a time",
      words: `${start}, East takes four ${equipment}, and then each player to her right does the same. Go around ${rounds} times, until everyone has ${dealt - odd}.`,
    },
    {
      id: "last-tiles",
      title: `Take the last ${equipment}`,
      words: isTwoRack(rules)
        ? `Each player takes ${odd} more.`
        : `East takes two more. Everyone else takes one, in turn.`,
    },
  ];
}

function countsDealt(rules: Rules): string {
  const [east, others] = [tilesDealtTo(EAST, rules), tilesDealtTo(EAST + 1, rules)];
  return east === others
    ? `Each player has ${east}`
    : `East has ${east} and everyone else ${others}`;
}

function firstMove(rules: Rules): string {
  if (hasCharleston(rules)) return "Next comes the passing, called the Charleston.";
  return `There is no Charleston, so East ${isTwoRack(rules) ? "draws" : "discards"} to start.`;
}
