import { plainAway } from "@/engine/analysis/testing/plain-matcher";
import { candidateTargets } from "@/engine/card/expand";
import { isAboutAsGood } from "@/engine/coach/grading";
import { judgedView } from "@/engine/coach/seat-analysis";
import { assessHand } from "@/engine/judgment/assess-hand";
import { rankChoices } from "@/engine/judgment/rank-choices";
import {
  LEARNER_SEAT,
  refusalOf,
  trialTable,
  tryMoves,
  turnOf,
} from "@/engine/teaching/exercises/generators/trial-table";
import { cardOf } from "@/engine/teaching/exercises/one-line";
import { tileName } from "@/engine/tiles/names";
import { sortTiles } from "@/engine/tiles/sort";

/*
 * Second opinions. Each works out which choices are right from what the student is shown, by another
 * method than its drill took: the slow matcher, or moves played in a game.
 */

const tilesIn = (row) => row.groups.flat().filter(Boolean);
const hidden = (rack) => ({ rack, exposures: [] });
const lineOn = (card, shown) => card.lines.find(({ id }) => id === shown.id);

function exposureFrom(tiles) {
  const jokers = tiles.filter((tile) => tile === "J").length;
  return { tile: tiles.find((tile) => tile !== "J"), size: tiles.length, jokers };
}

/** The card's own line, kept to the sides of its "or" that the learner is shown. */
function asShown(card, shown) {
  const line = lineOn(card, shown);
  const printed = shown.patterns.map((pattern) => JSON.stringify(pattern));
  const isShown = ({ pattern }) => printed.includes(JSON.stringify(line.patterns[pattern]));
  return { ...line, targets: line.targets.filter(isShown) };
}

const makes = (line, hand) => line.targets.some((target) => plainAway(line, target, hand) === 0);

function openTo(line, exposures) {
  return line.targets.filter((target) => plainAway(line, target, { rack: [], exposures }) !== null);
}

const DRAGONS = { Bams: "GD", Craks: "RD", Dots: "WD" };
const FAMILIES = { Bam: /^\dB/, Crak: /^\dC/, Dot: /^\dD/, dragon: /^[RGW]D/, wind: /^[NEWS]$/ };

function namesTheTile({ question: { prompt, rows } }, { words, tiles: [tile] }) {
  const [shown] = rows.flatMap(tilesIn);
  if (prompt.startsWith("What is")) return words === tileName(shown);
  if (prompt.startsWith("Which suit")) return DRAGONS[words] === shown;
  if (prompt.startsWith("Tap the dragon")) return DRAGONS[rows[0].label] === tile;
  if (prompt.startsWith("Tap every")) return FAMILIES[prompt.slice(10, -1)].test(tile);
  return (
    prompt.replace(/^Tap (the|a) |( wind)?\.$/g, "").toLowerCase() === tileName(tile).toLowerCase()
  );
}

function isTheError({ question }, choice, card) {
  const line = asShown(card, question.line);
  const groups = question.choices.filter(({ words }) => !words);
  const isWhole = makes(line, hidden(groups.flatMap(({ tiles }) => tiles)));
  if (choice.words || isWhole) return Boolean(choice.words) && isWhole;
  return [...candidateTargets(question.line)].some((target) => {
    const rest = [...target.tiles];
    return groups.every((group) => {
      const wanted = rest.splice(0, group.tiles.length);
      const takesJokers = wanted.length > 2 && new Set(wanted).size === 1;
      const fits = (tile, place) => tile === wanted[place] || (tile === "J" && takesJokers);
      return group === choice || group.tiles.every(fits);
    });
  });
}

function answersTheCall({ question }, { words, tiles }, card) {
  if (question.prompt === "Who gets the tile?") {
    const order = ["East", "South", "West", "North"];
    const thrower = order.indexOf(question.situation.match(/(\w+) throws/)[1]);
    const rank = ([, seat, how]) =>
      (how === "for" ? 0 : 4) + ((order.indexOf(seat) - thrower + 4) % 4);
    const calls = [...question.situation.matchAll(/(\w+) calls it (for|to)/g)];
    return words === calls.sort((one, other) => rank(one) - rank(other))[0][1];
  }
  const line = asShown(card, question.line);
  if (!words) return openTo(line, [exposureFrom(tiles)]).length > 0;

  const [rack, [discard]] = question.rows.map(tilesIn);
  const wins = discard !== "J" && makes(line, hidden([...rack, discard]));
  const usable = rack.filter((tile) => tile === discard || tile === "J").length;
  const fits = ([tile, size]) => tile === discard && size <= usable + 1;
  const shows = !line.concealed && line.targets.some(({ sets }) => sets.some(fits));
  if (wins) return words.includes("Mah Jongg");
  return words.includes(shows ? "show a group" : "let it go");
}

function tradesForAJoker({ question }, { tiles }, card) {
  const exposures = question.rows.flatMap(({ groups }) => groups.map(exposureFrom));
  const table = trialTable(turnOf(LEARNER_SEAT), {
    0: { exposures },
    [LEARNER_SEAT]: { rack: tiles },
  });
  const trade = (exposure) => ({ seat: LEARNER_SEAT, do: "exchange", owner: 0, exposure });
  return exposures.some(
    ({ tile }, place) => tile === tiles[0] && !refusalOf(card, table, trade(place)),
  );
}

function judgesTheHand({ question: { line, rows } }, { words }, card) {
  const exposures = rows.slice(0, -1).map((row) => exposureFrom(tilesIn(row)));
  const hand = { rack: tilesIn(rows.at(-1)), exposures };
  const lines = line ? [asShown(card, line)] : card.lines;
  return words.startsWith("Yes") === lines.some((each) => makes(each, hand));
}

/** Plays the ending out in a game. The learner sits South. */
function paymentsFor({ situation, line, rows }, card) {
  if (situation.startsWith("The wall is empty")) return [0, 0, 0, 0];
  const winner = situation.startsWith("You win") ? LEARNER_SEAT : 0;
  const hand = tilesIn(rows[0]);
  const only = cardOf(lineOn(card, line));
  const from = [/East threw|East's discard/, /You threw/, /Another player threw/].findIndex(
    (words) => words.test(situation),
  );
  const [tile, ...rack] = hand;
  const played =
    from < 0
      ? tryMoves(only, trialTable(turnOf(winner), { [winner]: { rack: hand } }), [
          { seat: winner, do: "declare" },
        ])
      : tryMoves(only, trialTable(turnOf(from), { [from]: { rack: [tile] }, [winner]: { rack } }), [
          { seat: from, do: "discard", tile },
          ...[0, 1, 2, 3]
            .filter((seat) => seat !== from)
            .map((seat) => ({ seat, do: seat === winner ? "claim" : "skip" })),
        ]);
  return played.value.phase.result.payments;
}

function isSafe({ question: { rows } }, { tiles: [tile] }, card) {
  const inSight = rows.flatMap(tilesIn);
  const count = (tiles, wanted) => tiles.filter((each) => each === wanted).length;
  const canBeMade = ({ exact }) =>
    exact.every((each) => count(exact, each) + count(inSight, each) <= (each === "F" ? 8 : 4));
  return rows.every(({ groups }) => {
    const exposures = groups.map(exposureFrom);
    const away = (line, target, rack) => plainAway(line, target, { rack, exposures });
    return card.lines.every((line) =>
      openTo(line, exposures)
        .filter(canBeMade)
        .every((target) => away(line, target, [tile]) === away(line, target, [])),
    );
  });
}

const eachChoice = (isRight) => (drill, card) =>
  drill.question.choices.map((choice) => isRight(drill, choice, card));

/** For each kind whose choices are right or wrong one by one, which of them are right. */
export const RIGHT_CHOICES = {
  "name-the-tile": eachChoice(namesTheTile),
  "joker-or-no-joker": eachChoice(
    (_, { tiles }) => tiles.length > 2 && new Set(tiles.filter((tile) => tile !== "J")).size === 1,
  ),
  "spot-the-error": eachChoice(isTheError),
  "find-the-line": eachChoice(({ question }, { line }, card) =>
    makes(lineOn(card, line), hidden(tilesIn(question.rows[0]))),
  ),
  "can-i-call": eachChoice(answersTheCall),
  "spot-the-exchange": eachChoice(tradesForAJoker),
  "is-this-mah-jongg": eachChoice(judgesTheHand),
  "who-pays": ({ question }, card) => {
    const amount = Math.abs(paymentsFor(question, card)[LEARNER_SEAT]);
    return question.choices.map(({ words }) => Number(words) === amount);
  },
  "choose-a-direction": ({ question, view }, card) => {
    const { lines } = assessHand(card, judgedView(view));
    const chanceOf = ({ id }) => lines.find(({ line }) => line === id).chance;
    return question.choices.map(({ line }) => chanceOf(line) > lines[0].chance / 2);
  },
  "what-would-you-throw": ({ question, view }, card) => {
    const ranked = rankChoices(card, judgedView(view));
    const throwOf = (tile) => ranked.find(({ move }) => move.tile === tile);
    return question.choices.map(({ tiles }) => isAboutAsGood(throwOf(tiles[0]), ranked[0]));
  },
  "read-the-exposures": eachChoice(
    ({ question }, { line }, card) =>
      openTo(lineOn(card, line), question.rows[0].groups.map(exposureFrom)).length > 0,
  ),
  "the-safe-tile": eachChoice(isSafe),
};

/** For the kinds whose tiles are right only together, whether these tiles are. */
export const RIGHT_TOGETHER = {
  "build-this-line": ({ question }, tiles, card) =>
    makes(asShown(card, question.line), hidden([...tilesIn(question.rows[0]), ...tiles])),
  "pass-three": ({ view }, tiles, card) =>
    sortTiles(rankChoices(card, judgedView(view))[0].move.tiles).join() === sortTiles(tiles).join(),
};
