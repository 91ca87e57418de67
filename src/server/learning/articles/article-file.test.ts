import { describe, expect, it } from "vitest";
import { parseArticle, parsePage } from "./article-file";
import { readSources } from "./sources";

const sources = {
  ...(await readSources("content")),
  studies: {
    sample: {
      games: 1200,
      card: "Sample Card",
      figures: {
        wins: {
          unit: "percent",
          rows: { rare: { mean: 3.14, margin: 0.5 }, common: { mean: 41.6, margin: 2.25 } },
        },
      },
    },
  },
};

const fence = (kind, body) => `\`\`\`${kind}\n${body}\n\`\`\``;

const FRONT = `---
title: Is this a sample?
description: A sample.
topic: The rules
order: 1
lesson: jokers
cover: J J J
reviewed: 2026-12-25
---`;
const TILES = fence("tiles", "caption: A pung.\ngroups: [{ tiles: 5D 5D J, is: pung }]");
const TRY = fence("try", "kind: count-copies\ntile: F");
const CHART = fence("chart", "title: Wins\nof: sample/wins");

const textOf = (...blocks) => [FRONT, "Yes, it is.", ...blocks].join("\n\n");
const parse = (text) => parseArticle("sample.md", text, sources);
const articleWith = (...blocks) => parse(textOf(...blocks, TILES, TRY));

describe("the format", () => {
  it("turns Markdown into plain data", () => {
    const { value } = articleWith(
      "## East's turn",
      "**League rule:** Draw, _then_\n[throw](/rules) & name it.",
      "1. One\n2. Two",
      "| A | B |\n| - | - |\n| `1` | 2 |",
    );
    expect(value.blocks.slice(1, 5)).toEqual([
      { kind: "heading", level: 2, id: "easts-turn", text: "East's turn" },
      {
        kind: "paragraph",
        mark: "League rule",
        words: [
          " Draw, ",
          { kind: "em", words: ["then"] },
          " ",
          { kind: "link", href: "/rules", words: ["throw"] },
          " & name it.",
        ],
      },
      { kind: "list", ordered: true, items: [["One"], ["Two"]] },
      { kind: "table", headings: ["A", "B"], rows: [[[{ kind: "code", words: ["1"] }], ["2"]]] },
    ]);
    expect(value.links).toEqual([{ row: 15, href: "/rules" }]);
  });

  it("reads a file saved on Windows like any other", () => {
    const text = textOf(TILES, TRY);
    const saved = parse(`\uFEFF${text.replaceAll("\n", "\r\n")}`);
    expect(saved.ok).toBe(true);
    expect(saved).toEqual(parse(text));
  });

  it("fills in figures, and says where a chart's come from", () => {
    const { value } = articleWith(
      "{sample/wins/rare} or {sample/wins/common} of {sample/games}",
      CHART,
    );
    const [, sentence, chart] = value.blocks;
    expect(sentence.words).toEqual(["3.1% or 42% of 1,200"]);
    expect(chart.bars.map(({ label, text }) => `${label} ${text}`)).toEqual([
      "common 41.6% ± 2.3",
      "rare 3.1% ± 0.5",
    ]);
    expect(chart.source).toMatch(/Bots played.*1,200 deals on our Sample Card.*bench:strategy/);
  });

  it.each([
    ["<script>alert(1)</script>", `sample.md:13: An article can't hold Markdown's "html".`],
    ["Some <b>bold</b>", `A sentence can't hold Markdown's "html".`],
    ["# Title", "A heading begins with ## or ###."],
    ["## Same\n\n## Same", "sample.md:15: Two headings would both be linked as #same."],
    [fence("movie", "x: 1"), "A fenced block is one of: tiles, hand"],
    ["{sample/wins/other}", 'There is no figure "sample/wins/other".'],
    ["{sample/wins/rare}", "An article that quotes a figure needs a chart"],
    [fence("chart", "title: Wins\nof: sample/wins\nrows: [other: Other]"), 'no row "other"'],
    [TRY, "An article has exactly one thing to try."],
  ])("refuses %j", (block, problem) => {
    expect(articleWith(block).error.join("\n")).toContain(problem);
  });

  it("refuses an article that lacks a part", () => {
    expect(parse("Yes.").error[0]).toContain("Begin with front matter");
    expect(parse(textOf(TILES, TRY).replace("jokers", "poker")).error[0]).toContain("lesson:");
    expect(parse(`${FRONT}\n\n## First`).error).toEqual([
      "sample.md: An article opens with a paragraph that answers its title.",
      "sample.md: An article shows tiles at least once.",
      "sample.md: An article has exactly one thing to try.",
    ]);
  });

  it("refuses a rule that does not say whose it is", () => {
    const text = `---\ntitle: Rules\ndescription: Rules.\nreviewed: 2026-12-25\n---
### Marked\n\n**Table rule:** One.\n\n### Bare\n\nTwo.`;
    expect(parsePage("rules.md", text, sources).error).toEqual([
      'rules.md: "Bare" does not say whose rule it is.',
    ]);
  });
});

describe("the engine's check", () => {
  const line = "caption: Sample.\nline: starter Odds 2";
  const tiles = "tiles: 1B 1B 1B 3B 3B J 5C 5C 7D 7D 7D 9D 9D 9D";
  const rack = "rack: 1B 1B 1B 3B 3B J 5C 7D 7D 7D 9D 9D N";
  const TRUE = {
    tiles: "caption: Sample.\ngroups: [{ tiles: 5D 5D, is: pair }]",
    hand: `${line}\n${tiles}\nwins: true`,
    rack: `${line}\n${rack}\naway: 2`,
    call: `${line}\n${rack}\ndiscard: 9D\ncall: expose`,
    payment: `${line}\n${tiles}\nwinner: East\nfrom: West\npaid: [120, -30, -60, -30]`,
    exposures: "caption: Sample.\ncard: house\nexposures: [3C 3C J, 9D 9D 9D J]\nfit: 1",
  };

  it.each(Object.entries(TRUE))("accepts a true %s block", (kind, body) => {
    expect(articleWith(fence(kind, body)).error).toBeUndefined();
  });

  it.each([
    ["tiles", "5D 5D", "5D J", "This is not a pair."],
    ["tiles", "5D 5D, is: pair", "5D 5D 5D 5D 5D", "This shows 5 of 5D"],
    ["hand", "5C 5C", "5C J", "This hand does not win."],
    ["hand", "true", "false", "said not to win, but it does"],
    ["hand", "starter Odds 2", "FF 222a 444b 666c 888a | X 25", "is no line of ours"],
    ["rack", "away: 2", "away: 1", "This rack is 2 away, not 1."],
    ["call", "discard: 9D", "discard: 5C", 'The call is "no", not "expose".'],
    ["call", "discard: 9D", "discard: J", 'The call is "no", not "expose".'],
    ["call", "call: expose", "call: win", 'The call is "expose", not "win".'],
    ["payment", "from: West", "from: wall", "The payments are 180, -60, -60, -60."],
    ["payment", "3B J", "3B 3B", "The payments are 240, -60, -120, -60."],
    ["payment", "from: West", "from: West\nrules: { seats: 3 }", "The payments are 90, -30, -60."],
    ["payment", "5C 5C", "5C J", "This hand does not win, so nobody pays"],
    ["payment", "from: West", "from: East", "Nobody wins on her own discard."],
    ["exposures", "fit: 1", "fit: 2", "These fit 1: Threes #3."],
    ["exposures", "card: house", "card: other", "Name one of our cards."],
  ])("refuses a %s block when %j becomes %j", (kind, right, wrong, problem) => {
    const { error } = articleWith(fence(kind, TRUE[kind].replace(right, wrong)));
    expect(error).toEqual([expect.stringContaining(problem)]);
    expect(error[0]).toMatch(/^sample\.md:13: /);
  });

  it("refuses something to try that has no right answer", () => {
    const impossible = fence("try", "kind: tap-tile\ntile: 1B\ntiles: F 2B");
    expect(parse(textOf(TILES, impossible)).error[0]).toContain("None of the choices is a right");
  });
});
