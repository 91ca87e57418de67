import { expect, it } from "vitest";
import { findRulings } from "./find-rulings";

it.each([
  ["can you use a joker in a pair", "Can a joker be used in a pair", "league"],
  ["too late to call", "When is it too late", "league"],
  ["blind pass", "When can I pass blind", "league"],
  ["swap jokers", "exchange", "league"],
  ["KITY", "kitty", "table"],
  ["hand fits two lines", "fits two lines", "ours"],
])("puts the ruling for “%s” first", (query, question, authority) => {
  expect(findRulings(query)[0]).toMatchObject({
    question: expect.stringContaining(question),
    authority,
  });
});

it("finds nothing for words that no ruling has", () => {
  expect(findRulings("zebra")).toEqual([]);
});
