import { describe, expect, test } from "vitest";
import { STANDARD_RULES } from "@/engine/game/rules";
import { arrangedDeal, move, testCard as card } from "@/engine/game/testing/positions";
import { randomGame } from "@/engine/game/testing/random-game";
import { randomFrom } from "@/engine/random/random";
import { parseRecord, RECORD_SIZE_LIMIT } from "./parse-record";
import { stateAt } from "./position";
import { makeRecord } from "./record";
import { replayRecord } from "./replay-record";

const everyone = (text) => [0, 1, 2, 3].map((seat) => `${seat} ${text}`);
const CHARLESTON = [
  ...everyone("pass N E W"),
  ...everyone("pass N E W"),
  ...everyone("pass"),
  ...everyone("vote no"),
  ...everyone("courtesy"),
];
const deal = arrangedDeal({
  racks: { 0: "N E W F", 1: "N E W F F F J", 2: "N E W F F", 3: "N E W" },
});

function positionAfter(...moves) {
  const all = [...CHARLESTON, ...moves].map(move);
  return { card: card.text, rules: STANDARD_RULES, deal, moves: all };
}

function recordAfter(...moves) {
  const position = positionAfter(...moves);
  return makeRecord(position, stateAt(card, position).value);
}

function replay(record) {
  const parsed = parseRecord(typeof record === "string" ? record : JSON.stringify(record));
  return parsed.ok ? replayRecord(parsed.value) : parsed;
}

const contested = ["0 discard F", "1 call F F", "2 call F F", "3 skip"];

describe("making a record", () => {
  test("drops skips, keeps the losing call, and gives the winning one its final size", () => {
    const record = recordAfter(...contested, "1 resize F J", "1 resize F F F J");
    expect(record.moves.slice(CHARLESTON.length)).toEqual(
      ["0 discard F", "1 call F F F J", "2 call F F"].map(move),
    );
    expect(record.result).toBeNull();
    expect(replay(record).value.state.players[1].exposures).toEqual([
      { tile: "F", size: 5, jokers: 1 },
    ]);
  });

  test("leaves out a discard that is still on offer, and so any secret answer to it", () => {
    expect(recordAfter("0 discard F", "2 call F F").moves).toEqual(CHARLESTON.map(move));
  });
});

test("a position names its first illegal move", () => {
  expect(stateAt(card, positionAfter("0 draw")).error).toMatchObject({
    code: "draw-twice",
    move: 20,
  });
});

describe("replaying a record", () => {
  const record = recordAfter(...contested);
  const withMoves = (...moves) => ({ ...record, moves: [...CHARLESTON.map(move), ...moves] });

  test("works the result out, whatever the file says", () => {
    const { state } = replay({ ...record, result: { winner: 2 } }).value;
    expect(state.phase).toMatchObject({ kind: "turn", seat: 1 });
  });

  test("is not troubled by a byte-order mark, a CRLF, an unknown field or missing dice", () => {
    const saved = `\uFEFF${JSON.stringify({ ...record, dice: undefined, table: "Tuesday" })}\r\n`;
    expect(replay(saved).value.state).toEqual(replay(record).value.state);
  });

  test.each([
    ["too-large", null, " ".repeat(RECORD_SIZE_LIMIT + 1), "limit"],
    ["not-json", null, JSON.stringify(record).slice(0, -1), "JSON"],
    ["not-a-record", null, "[]", "not a game record"],
    ["not-a-record", null, { ...record, format: "fourteen-game/2" }, "format"],
    ["not-a-record", null, { ...record, rules: { warmWall: true } }, "rules"],
    ["bad-card", null, { ...record, card: "[A]\nFF 111a | X 25" }, "Row 2"],
    ["bad-deal", null, { ...record, wall: record.wall.slice(1) }, "this deal has 3"],
    ["bad-deal", null, { ...record, wall: record.wall.with(7, "0B") }, "wall[7]"],
    ["malformed-move", 20, withMoves(null), "can't be read"],
    ["malformed-move", 20, withMoves({ seat: 0, do: "discard", tile: "1X" }), "a tile"],
    ["malformed-move", 21, withMoves(move("0 discard F"), move("1 skip")), "at do"],
    ["draw-twice", 20, withMoves(move("0 draw"), null), "East starts"],
    ["call-for-pair", 22, withMoves(...[...contested.slice(0, 2), "2 call F"].map(move)), "pair"],
  ])("reports %s at move %s (case %#)", (code, index, damaged, words) => {
    expect(replay(damaged).error).toEqual({
      code,
      move: index,
      reason: expect.stringContaining(words),
    });
  });
});

const JUNK = [null, -1, 4, 0.5, 1e99, "", "J", "__proto__", "claim", [], [[]], {}, true, undefined];

/** Replaces one value, at any depth. */
function damage(value, random) {
  const keys = value && typeof value === "object" ? Object.keys(value) : [];
  if (keys.length === 0 || random.below(8) === 0) return random.pick(JUNK);
  const key = keys.includes("moves") && random.below(3) > 0 ? "moves" : random.pick(keys);
  const copy = Array.isArray(value) ? [...value] : { ...value };
  copy[key] = damage(value[key], random);
  return copy;
}

test("a damaged record is replayed or refused with a reason, and never throws", () => {
  const random = randomFrom("damage");
  const { position, states } = randomGame(card, "sound");
  const sound = makeRecord(position, states.at(-1));
  const codes = new Set();
  for (let round = 0; round < 400; round++) {
    const outcome = replay(JSON.stringify(damage(sound, random)) ?? "");
    if (outcome.ok) continue;
    expect(outcome.error.reason).toMatch(/^[A-Z].*\.$/);
    expect(outcome.error.reason).not.toMatch(/\[object|NaN/);
    codes.add(outcome.error.code);
  }
  expect([...codes]).toEqual(
    expect.arrayContaining(["not-a-record", "bad-deal", "malformed-move", "no-such-seat"]),
  );
});
