import { describe, expect, test } from "vitest";
import * as z from "zod";
import { email, line, optionalLine } from "@/server/platform/procedures/inputs";
import { placeIssues, readForm, requirementsOf } from "./read-form";

function read(input, text) {
  const result = readForm(z.object({ input }), text === undefined ? {} : { input: text });
  return result.success ? result.data.input : result.error.issues[0].message;
}

describe("reading a form", () => {
  test.each([
    ["a line", line("a name", 9), "  Ann  Lee ", "Ann Lee"],
    ["a number", z.int(), "12", 12],
    ["a ticked box", z.boolean(), "on", true],
    ["an unticked box, despite a default", z.boolean().default(true), false, false],
    ["one tick of a list", z.array(z.enum(["a", "b"])), "a", ["a"]],
    ["no ticks of a list", z.array(z.enum(["a", "b"])), undefined, []],
    ["a field that is not shown", optionalLine("a note", 9).optional(), undefined, undefined],
  ])("gives the value of %s", (_, input, text, value) => {
    expect(read(input, text)).toEqual(value);
  });

  test.each([
    ["empty text, so that a note can be cleared", optionalLine("a note", 9).optional(), ""],
    ["null", z.int().nullish(), null],
    ["nothing", email.optional(), undefined],
    ["its default", z.int().default(3), 3],
  ])("takes an empty box for %s", (_, input, value) => {
    expect(read(input, "")).toBe(value);
    expect(requirementsOf(z.object({ input }))).toEqual({ input: { required: false } });
  });

  test.each([
    [line("your name", 9), "Please type your name."],
    [line("your name", 9).optional().nonoptional(), "Please type your name."],
    [email, "Please type an e-mail address."],
    [z.iso.date(), "Please fill this in."],
    [z.string().min(1), "Please fill this in."],
    [z.int(), "Please type a number."],
    [z.enum(["a"]), "Please choose one."],
  ])("asks in plain words for what is required (%#)", (input, words) => {
    expect(read(input, "")).toBe(words);
    expect(requirementsOf(z.object({ input }))).toEqual({ input: { required: true } });
  });

  test.each([
    [z.int(), "1.5", "Please type a whole number."],
    [z.int().min(1), "0", "Please make this at least 1."],
    [z.int().max(5000), "5001", "Please make this no more than 5,000."],
    [z.string().max(2), "abc", "Please type no more than 2 characters."],
    [z.array(z.string()).min(1), undefined, "Please choose at least 1."],
    [z.url(), "abc", "That doesn’t look right. Please check it."],
  ])("has plain words for a rule with none of its own (%#)", (input, text, words) => {
    expect(read(input, text)).toBe(words);
  });
});

test("an issue goes to the field that it names, and the rest to the whole form", () => {
  const issues = [
    { path: ["proof", "code"], message: "Wrong code." },
    { path: ["code"], message: "One error is enough." },
    { path: ["times", 2], message: "No such time." },
    { path: ["classId"], message: "No such class." },
    { path: [], message: "Try later." },
  ];
  expect(placeIssues(issues, ["code", "times"])).toEqual({
    fieldErrors: { code: ["Wrong code."], times: ["No such time."] },
    formErrors: ["No such class.", "Try later."],
  });
});
