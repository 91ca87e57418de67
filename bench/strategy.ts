import { writeFileSync } from "node:fs";
import { chooseClubMove } from "@/engine/bots/club";
import { randomFrom } from "@/engine/random/random";
import { format } from "prettier";
import { fourOf, playGame } from "./arena";
import { HOUSE_CARD, STARTER_CARD } from "./cards";
import { HABITS } from "./strategy/habits";
import { SampleTally } from "./strategy/tally";
import { watchGame } from "./strategy/watch";

const FILE = "content/figures.json";
const GAMES = { house: 10_000, starter: 2_000, habit: 2_000 };

const house = new SampleTally();
for (let game = 0; game < GAMES.house; game++) watchGame(HOUSE_CARD, `strategy/${game}`, house);

const starter = new SampleTally();
for (let game = 0; game < GAMES.starter; game++)
  watchGame(STARTER_CARD, `strategy/${game}`, starter);

// Every habit meets the same deals, and takes each seat in turn.
const habit = new SampleTally();
const opponents = fourOf(chooseClubMove);
for (const [name, makePlayer] of Object.entries(HABITS)) {
  for (let game = 0; game < GAMES.habit; game++) {
    const seat = game % opponents.length;
    const player = makePlayer(randomFrom(`habit/${game}`));
    const { winner } = playGame(HOUSE_CARD, `strategy/${game}`, opponents.with(seat, player));
    habit.share("wins", name, winner === seat);
  }
}

const studies = {
  house: { games: GAMES.house, card: HOUSE_CARD.name, figures: house },
  starter: { games: GAMES.starter, card: STARTER_CARD.name, figures: starter },
  habit: { games: GAMES.habit, card: HOUSE_CARD.name, figures: habit },
};
writeFileSync(FILE, await format(JSON.stringify(studies), { parser: "json", printWidth: 100 }));
console.log(`Wrote ${FILE}.`);
