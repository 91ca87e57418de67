import { describe, expect, it } from "vitest";
import { seedHash } from "@/engine/random/random";
import { playBotGame } from "@/engine/simulation/simulate";
import { starterCard } from "@/engine/testing/cards";
import { longRecord } from "@/engine/testing/long-record";
import { stateAt } from "../position";
import { makeRecord } from "../record";
import { decisionAt, decisionsOf, occasionOf } from "./decisions";
import { checkDeal } from "./fairness";
import { readRecordFile } from "./record-file";
import { stepBefore, stepsOf } from "./steps";
import { tallyMoves, wordMove } from "./tally";

const SEED = "a sample replay";
const { position, state } = playBotGame(starterCard, SEED, "club");
const { rules, deal, moves } = position;
const steps = stepsOf(starterCard, position);
const decisions = decisionsOf(starterCard, position, 1);

describe("a replay's steps", () => {
  it("run from the deal to the end, each where its moves lead", () => {
    expect(steps[0].state.players.map(({ rack }) => rack)).toEqual(deal.racks);
    expect(steps.at(-1).state).toEqual(state);
    const middle = steps[20];
    const cut = { ...position, moves: moves.slice(0, middle.moveCount) };
    expect(stateAt(starterCard, cut).value).toEqual(middle.state);
  });

  it("take a whole pass at once, and never wait on a draw", () => {
    expect(steps[1].moveCount).toBe(4);
    expect(steps.map((step) => step.state.phase.kind)).not.toContain("draw");
  });

  it("stop at every decision, with the tiles that the player held", () => {
    for (const { moveIndex, view } of decisions) {
      const { prompt, players } = steps[stepBefore(steps, moveIndex)].state;
      expect([prompt, players[1].rack]).toEqual([view.prompt, view.rack]);
    }
  });
});

describe("a seat's decisions", () => {
  it("hold every discard, and no tile that the player could only let go", () => {
    const count = (list, kind) => list.filter((move) => move.do === kind).length;
    const ownMoves = moves.filter(({ seat }) => seat === 1);
    const played = decisions.map((decision) => decision.played);
    expect(count(played, "discard")).toBe(count(ownMoves, "discard"));
    expect(count(played, "skip")).toBeLessThan(count(ownMoves, "skip"));
    expect(count(played, "draw")).toBe(0);
  });

  it("are named by their place in the game, and found again by their index", () => {
    const [, secondTurn] = decisions.filter(({ played }) => played.do === "discard");
    expect(occasionOf(decisions[0].view)).toBe("The first right pass");
    expect(occasionOf(secondTurn.view)).toBe("Turn 2");
    expect(decisionAt(starterCard, position, secondTurn.moveIndex)).toEqual(secondTurn);
    expect(decisionAt(starterCard, position, moves.length)).toBeNull();
  });

  it("tally as one move, in whatever order the tiles were picked", () => {
    const pass = (...tiles) => wordMove(decisions[0].view, { do: "pass", tiles });
    const tally = tallyMoves([pass("N", "E", "W"), pass("1B", "N", "9D"), pass("9D", "1B", "N")]);
    expect(tally.map(({ count }) => count)).toEqual([2, 1]);
  });
});

describe("checking a deal", () => {
  const verdict = (hash, dealt) => {
    const { hashMatches, racksMatch, wallMatches } = checkDeal(SEED, hash, rules, dealt);
    return [hashMatches, racksMatch, wallMatches];
  };

  it("passes an honest one, and names the part that was changed", () => {
    const hash = seedHash(SEED);
    expect(verdict(hash, deal)).toEqual([true, true, true]);
    expect(verdict(seedHash("another"), deal)).toEqual([false, true, true]);
    expect(verdict(hash, { ...deal, racks: deal.racks.toReversed() })).toEqual([true, false, true]);
    expect(verdict(hash, { ...deal, wall: deal.wall.toReversed() })).toEqual([true, true, false]);
  });
});

describe("a record file", () => {
  const record = makeRecord(position, state);
  const line = JSON.stringify(record);
  const endings = (text) => readRecordFile(text).value.map((replay) => replay.state.phase);

  it("reads the same however it was saved", () => {
    expect(endings(`\uFEFF${line}\r\n\r\n${line}\r\n`)).toEqual([state.phase, state.phase]);
    expect(endings(JSON.stringify(record, null, 2))).toEqual([state.phase]);
  });

  it("may hold a game of 2,000 moves", () => {
    const [ending] = endings(JSON.stringify(longRecord(starterCard, "a long game", 2000)));
    expect(ending.kind).toBe("over");
  });

  it.each([
    ["empty", " \n", /is empty/],
    ["cut short", line.slice(0, -40), /not a whole JSON object/],
    ["too large", line.padEnd(1_000_001), /limit of 1 MB/],
    ["too many games", `${line}\n`.repeat(21), /21 games, and the limit is 20/],
    [
      "a game that is drawn out",
      JSON.stringify(longRecord(starterCard, "a long game", 2001)),
      /2,001 moves, and the limit is 2,000/,
    ],
    [
      "wrong in its second game",
      `${line}\n${JSON.stringify({ ...record, moves: [{ seat: 0, do: "draw" }] })}`,
      /^Game 2: Move 1 can't be played/,
    ],
  ])("is refused when it is %s", (_, text, cause) => {
    expect(readRecordFile(text).error).toMatch(cause);
  });
});
