import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { finish } from "@/engine/steps";
import { cardFrom, houseCard, referenceCard, starterCard } from "@/engine/testing/cards";
import { randomCards } from "../testing/random-cards";
import { checkingDraft, checkLine, repeatsIn } from "./check-draft";
import { BLANK_LINE, blankDraft, draftOf, draftSchema, joinDrafts } from "./draft";
import { typedPatterns, variableParts, withNextColor } from "./typed-line";
import { writeRow } from "./write-card";

const cardOfDraft = (draft) => finish(checkingDraft(draft));

const line = (typed, more = {}) => ({ ...BLANK_LINE, typed, ...more });
const draftWith = (...lines) => ({ ...blankDraft("Sample"), sections: [{ name: "Runs", lines }] });
const tap = (typed, place) => withNextColor(typed, typedPatterns(typed).flat()[place]);

/** Without the values of letters that a line never uses, which the editor drops. */
const meaningOf = ({ lines }) =>
  lines.map(({ options, ...rest }) => ({ ...rest, slide: options.slide }));

describe("a line typed as it is printed", () => {
  it.each([
    ["ff 1111 2222 3333", "FF 1111a 2222a 3333a | X 25"],
    ["FF 1111+6666=7777", "FF 1111a + 6666a = 7777a | X 25"],
    ["FF 7777 – 2222 = 5555", "FF 7777a − 2222a = 5555a | X 25"],
    ["FF 2222 x 3333 = 6666", "FF 2222a × 3333a = 6666a | X 25"],
    ["NNN EEEE WWWW SSS -or- NNNN EEE WWW SSSS", "NNN EEEE WWWW SSS or NNNN EEE WWW SSSS | X 25"],
    ["FF 1111 2222 3333 (Any 1 suit)", "FF 1111a 2222a 3333a | X 25   (Any 1 suit)"],
    ["FF 1111a 2222b 3333c", "FF 1111a 2222b 3333c | X 25"],
  ])("%s", (typed, row) => {
    expect(writeRow(line(typed)).value).toBe(row);
  });

  it("takes its colors from taps, which go round", () => {
    const typed = line("FF 1111 2222 3333");
    expect(writeRow(tap(tap(tap(typed, 2), 3), 3)).value).toBe("FF 1111a 2222b 3333c | X 25");
    expect(writeRow(tap(tap(tap(typed, 1), 1), 1))).toEqual(writeRow(typed));
  });

  it("keeps groups of one tile alike, and leaves its other groups as printed", () => {
    const typed = line("33 66 99 3333 3333", {
      colors: [..."aaabc"],
      choices: { 3333: [..."369"] },
    });
    expect(variableParts(typed)).toEqual(["33", "66", "99", "3333"]);
    expect(writeRow(typed).value).toBe("33a 66a 99a YYYYb YYYYc | X 25 | Y = 3 6 9");
  });

  it("makes groups of different tiles differ, and colors none that has no suit", () => {
    const choices = { NNNN: [..."NEWS"], SSSS: [..."NEWS"], DDD: [..."RG0"] };
    const typed = line("FFF NNNN SSSS DDD", { choices, concealed: true, value: "40" });
    expect(writeRow(typed).value).toBe(
      "FFF YYYY ZZZZ VVV | C 40 | Y = N E W S; Z = N E W S; V = R G 0",
    );
    expect(checkLine(typed).value.targets).toHaveLength(18);
  });

  it.each([
    [line("FF 1111 2222 333"), "It has 13 tiles"],
    [line("FF 1111 2222 3333 or FF"), "Way 2 has 2 tiles"],
    [line("FF 2O27 2222 3333"), "the number 0"],
    [line("FF 1111 2222 333|"), `"|" isn't a tile`],
    [line("FFFFFFF 111 2222"), "6 tiles at most"],
    [line("FF YYYY 2222 3333"), "Choose what Y may be"],
    [line("FF 1111 2222 3333", { choices: { 1111: [] } }), "Choose what 1111 may be"],
    [line("FF 1111 2222 3333", { value: "" }), "whole number"],
    [line("NN NN NN 1111 2222"), "It can never be made"],
  ])("says what is wrong, case %#", (typed, cause) => {
    expect(checkLine(typed).error).toContain(cause);
  });
});

describe("a draft", () => {
  it("warns of a line that another already has, however it is printed", () => {
    const draft = draftWith(
      line("FF 4444 5555 6666"),
      line("FF 1111 2222 3333", { slide: 1 }),
      line("3333 2222 1111 FF", { slide: 1, colors: [..."bbb"] }),
      line("FF 1111 2222 3333", { colors: [..."aabc"] }),
      line("FF 11"),
    );
    expect(repeatsIn(draft)).toEqual([["Runs, line 2", null, "Runs, line 2", null, null]]);
  });

  it("names everything that is unfinished at once, and skips blank lines", () => {
    const draft = draftWith(line("FF"), BLANK_LINE, line("FF 1111 2222 3333", { value: "x" }));
    draft.sections.push(
      { name: " runs", lines: [line("FF 1111 2222 3333")] },
      blankDraft().sections[0],
    );
    expect(cardOfDraft({ ...draft, name: " " }).error).toEqual([
      "Give the card a name.",
      "Runs, line 1: It has 2 tiles. A hand needs 14.",
      expect.stringMatching(/^Runs, line 3: Its value/),
      expect.stringMatching(/^Section 2: Another section/),
    ]);
    expect(cardOfDraft(draftWith(BLANK_LINE, line("NN NN NN 1111 2222"))).error).toEqual([
      expect.stringMatching(/^Runs, line 2: It can never be made/),
    ]);
  });

  it("takes an imported card's lines into the sections of the same names", () => {
    const more = cardFrom(
      "Name: Other\n[RUNS]\nFF 1111a 2222b 3333c | X 30\n[Winds]\nNNN EEEE WWW SSSS | X 25",
    );
    const { value } = cardOfDraft(
      joinDrafts(draftWith(line("FF 1111 2222 3333"), BLANK_LINE), draftOf(more)),
    );
    expect([value.name, ...value.lines.map(({ id }) => id)]).toEqual([
      "Sample",
      "Runs #1",
      "Runs #2",
      "Winds #1",
    ]);
  });

  it("is refused past 300 lines, or when it is huge", () => {
    const section = { name: "Runs", lines: new Array(151).fill(BLANK_LINE) };
    expect(
      draftSchema.safeParse({ ...blankDraft(), sections: [section, section] }).error.message,
    ).toContain("300 lines");
    expect(draftSchema.safeParse(blankDraft("x".repeat(1e6))).error.message).toContain("too large");
  });
});

describe("opening a card in the editor and saving it", () => {
  function expectUnchanged(card) {
    const saved = cardOfDraft(draftSchema.parse({ ...draftOf(card), name: "Sample" }));
    expect(meaningOf(saved.value)).toEqual(meaningOf(card));
  }

  it("changes none of our cards", () => {
    for (const card of [starterCard, houseCard, referenceCard]) expectUnchanged(card);
  });

  it("changes no other card", () => {
    fc.assert(fc.property(randomCards, expectUnchanged), { seed: 14, numRuns: 60 });
  });
});

it("lets nothing typed in a name or a note become a row of its own", () => {
  const scrap = fc.oneof(
    fc.constantFrom(..."|;()[]#\n\r\0 ", "Name:", "NNN EEEE WWW SSSS | X 25"),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const words = fc.array(scrap, { maxLength: 6 }).map((scraps) => `a${scraps.join("")}`);
  const property = fc.property(words, words, words, (name, section, note) => {
    const sections = [{ name: section, lines: [line("FF 1111 2222 3333", { note })] }];
    const { value } = cardOfDraft(draftSchema.parse({ name, year: name, about: name, sections }));
    expect(value.lines).toMatchObject([{ value: 25, targets: { length: 3 } }]);
  });
  fc.assert(property, { seed: 14, numRuns: 400 });
});

it("answers any keystrokes with a line or a reason", () => {
  const keys = fc.constantFrom(
    ..."0123FDNYabx+-=()|#[ ",
    " or ",
    "111 ",
    "FFFF ",
    "__proto__",
    "constructor",
  );
  const property = fc.property(fc.array(keys, { maxLength: 14, size: "max" }), (typed) => {
    const checked = checkLine(line(typed.join("")));
    if (checked.ok) expect(checked.value.targets[0].tiles).toHaveLength(14);
    else expect(checked.error).toMatch(/^(?!Row).*\.$/);
  });
  fc.assert(property, { seed: 14, numRuns: 1000 });
});
