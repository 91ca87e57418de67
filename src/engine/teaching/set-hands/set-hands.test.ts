import { describe, expect, it } from "vitest";
import { awayByLine } from "@/engine/analysis/away";
import { dealProblem } from "@/engine/game/deal";
import { randomFrom } from "@/engine/random/random";
import { stateAt } from "@/engine/record/position";
import { houseCard, starterCard } from "@/engine/testing/cards";
import { tiles } from "@/engine/tiles/notation";
import { sortTiles } from "@/engine/tiles/sort";
import { legalMoves } from "@/engine/view/legal-moves";
import { seatView } from "@/engine/view/seat-view";
import { arrange } from "./arrange";
import { buildHand } from "./build";
import { atFirstChoice } from "./first-choice";
import { pullListOf } from "./pull-list";
import { makeRequest, parseRequest } from "./request";

const stateOf = (card, opening) => stateAt(card, { ...opening, card: card.text }).value;

describe("a hand built with tiles", () => {
  const south = tiles("J J J J J J J J 1B 2B 3B 4B 5B");
  const placed = { racks: [tiles("F F"), south, [], []], firstDraws: tiles("N RD") };

  it.each([true, false])(
    "keeps the arranged tiles in place, with a Charleston: %s",
    (withCharleston) => {
      const { value: opening } = arrange({ ...placed, withCharleston }, randomFrom("arranged"));
      const { phase, players, wall } = stateOf(starterCard, opening);

      expect(dealProblem(opening.deal, opening.rules)).toBeNull();
      expect(phase).toMatchObject(withCharleston ? { kind: "pass" } : { kind: "turn", seat: 0 });
      expect(sortTiles(players[1].rack)).toEqual(south);
      expect(wall.slice(0, 2)).toEqual(["N", "RD"]);
    },
  );

  it.each([
    [["5B 5B 5B", "5B"], "5B", "One set has 4 of the 5 Bam, and this hand uses 5."],
    [["BL", ""], "", "One set has 0 of the Blank, and this hand uses 1."],
    [
      ["", "F F F F F F F F 1B 2B 3B 4B 5B 6B"],
      "",
      "South starts with 13 tiles, and you have placed 14.",
    ],
  ])("refuses what one set can't supply: %j", (racks, draws, error) => {
    const wanted = { racks: [...racks.map(tiles), [], []], firstDraws: tiles(draws) };
    expect(arrange({ ...wanted, withCharleston: true }, randomFrom("x"))).toEqual({
      ok: false,
      error,
    });
  });
});

describe("a sentence", () => {
  it.each([
    [
      "South is three away from a Runs line, and an exchange comes up early",
      [1, 3, "Runs", "exchange"],
    ],
    [
      "  EAST: 2 tiles away from winds & dragons; draws a joker!",
      [0, 2, "Winds and Dragons", "joker"],
    ],
    ["north is a tile short of a run and can call", [3, 1, "Runs", "call"]],
    ["West is three away from Threes, with a joker exchange", [2, 3, "Threes", "exchange"]],
    ["West is three away and can swap for a joker", [2, 3, null, "exchange"]],
    ["South’s four from Mah Jongg", [1, 4, null, null]],
  ])("reads %j", (sentence, [seat, away, section, early]) => {
    expect(parseRequest(houseCard, sentence).value).toEqual({ seat, away, section, early });
  });

  it.each([
    ["Three away from Runs", /one seat/],
    ["East and West are two away", /one seat/],
    ["South is close to Runs", /how many tiles/],
    ["South is 9 away", /one to six/],
    ["South is two away from a Lucky line", /no such section. It has Evens/],
    ["South is two away, with a call and a joker", /one thing/],
  ])("says what is wrong with %j", (sentence, problem) => {
    expect(parseRequest(houseCard, sentence).error).toMatch(problem);
  });

  it("reads back whatever it writes", () => {
    for (const card of [starterCard, houseCard]) {
      for (const { name: section } of card.sections) {
        const request = { seat: 2, away: 3, section, early: "call" };
        expect(parseRequest(card, makeRequest(request)).value).toEqual(request);
      }
    }
  });
});

describe("a hand that the teacher asks for", () => {
  const requests = [starterCard, houseCard].flatMap((card) =>
    card.sections.flatMap(({ name: section }, at) =>
      [null, "exchange", "call", "joker"].map((early, turn) => ({
        card,
        request: { section, early, seat: (at + turn) % 4, away: 1 + ((at + 2 * turn) % 6) },
      })),
    ),
  );
  const impossible = ["Concealed call", "Singles and Pairs call", "Singles and Pairs joker"];

  it.each(requests)("$request", ({ card, request }) => {
    const { seat, away, section, early } = request;
    const built = buildHand(card, request, randomFrom(makeRequest(request)));
    if (impossible.includes(`${section} ${early}`)) {
      return expect(built.error).toMatch(`No line in ${section}`);
    }
    expect(built.error).toBeUndefined();

    const state = stateOf(card, built.value.opening);
    const aways = awayByLine(card, state.players[seat]);
    expect(Math.min(...aways.filter((_, at) => card.lines[at].section === section))).toBe(away);
    expect(Math.min(...aways)).toBe(away);

    const view = seatView(atFirstChoice(card, built.value.opening).state, seat);
    const { exchanges, calls, canClaim } = legalMoves(card, view);
    if (early === "exchange") expect(exchanges).not.toEqual([]);
    if (early === "call") expect(calls.length > 0 || canClaim).toBe(true);
    if (early === "joker") expect(view.arrived).toEqual(["J"]);

    const { seats, discards, firstDraws, restOfWall } = pullListOf(state);
    const pulled = seats.flatMap(({ rack, exposures }) => [...rack, ...exposures.flat()]);
    expect(pulled.length + discards.length + firstDraws.length + restOfWall).toBe(152);
  });
});
